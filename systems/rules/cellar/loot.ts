/** Draws from the loot sheet. */
import type { LootDef } from '#components/data/cellar/sheets.ts';
import { type Dice, pickByWeight } from '#rules/random.ts';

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
