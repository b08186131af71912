/** Lists in which an item may come several times and order does not matter, such as hands of ingredients. */

/** Takes out one copy for each of `removed`, where there is one. */
export function without<Item>(items: readonly Item[], removed: readonly Item[]): Item[] {
  const rest = [...items];
  for (const item of removed) {
    const index = rest.indexOf(item);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

/** The copies that both lists have. */
export function shared<Item>(first: readonly Item[], second: readonly Item[]): Item[] {
  return without(first, without(first, second));
}

export function holdsAll<Item>(items: readonly Item[], wanted: readonly Item[]): boolean {
  return without(wanted, items).length === 0;
}

/** The fewest copies that hold any one of the lists. */
export function eitherOf<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return lists.reduce<Item[]>((all, list) => [...all, ...without(list, all)], []);
}
