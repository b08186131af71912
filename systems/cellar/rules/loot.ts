/** Draws from the loot sheet, and adds up a haul. */
import type { Find } from '#components/cellar/events.ts';
import type { LootDef } from '#components/cellar/sheets.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { type Dice, pickByWeight } from '#systems/core/rules/index.ts';

/** The id of one of the rows that lie about at this depth; undefined if none does. */
export function drawLoot(dice: Dice, rows: Iterable<LootDef>, depth: number): string | undefined {
  const candidates = [...rows].filter((row) => row.depth <= depth).map(({ id, chance }) => ({ id, weight: chance }));
  return pickByWeight(dice, candidates)?.id;
}

export function drawIngredients(
  dice: Dice,
  sheet: ReadonlyMap<string, LootDef>,
  depth: number,
  count: number,
): string[] {
  const rows = [...sheet.values()].filter(({ kind }) => kind === 'ingredient');
  return Array.from({ length: count }, () => drawLoot(dice, rows, depth) ?? []).flat();
}

export function withFind(haul: readonly Find[], id: string): readonly Find[] {
  if (!haul.some((find) => find.id === id)) return [...haul, { id, count: 1 }];
  return haul.map((find) => (find.id === id ? { id, count: find.count + 1 } : find));
}

/** Keeps a percent of the whole, rounded up, and as near to that of each kind as can be. */
export function shareOut(haul: readonly Find[], percent: number): { kept: readonly Find[]; lost: readonly Find[] } {
  const items = haul.flatMap(({ id, count }) => Array<string>(count).fill(id));
  const keptOf = (count: number) => Math.ceil((count * percent) / FULL_PERCENT);
  const isKept = (index: number) => keptOf(index + 1) > keptOf(index);
  return {
    kept: items.filter((_, index) => isKept(index)).reduce(withFind, []),
    lost: items.filter((_, index) => !isKept(index)).reduce(withFind, []),
  };
}
