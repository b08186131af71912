/** Equal neighbours in a list of plain data, as one entry with a count. */
export function runsOf<Item>(items: readonly Item[]): { item: Item; times: number }[] {
  const runs: { item: Item; times: number }[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && JSON.stringify(run.item) === JSON.stringify(item)) run.times++;
    else runs.push({ item, times: 1 });
  }
  return runs;
}
