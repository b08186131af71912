/** The shop's standing with a regular. */
import { rowOf } from '#components/core/content.ts';
import { read } from '#components/entities.ts';
import type { CustomerDef } from '#components/orders/rows.ts';
import type { RowOf, World } from '#components/world.ts';
import { questOf, regularOf, type Standing, standingOf } from '#systems/regulars/index.ts';

export interface BondView {
  readonly bond: number;
  readonly standing: Standing;
}

export interface RegularView extends CustomerDef, BondView {
  readonly changes: RowOf<'Regular'>['changes'];
  readonly quest: { readonly title: string; readonly parts: number; readonly endings: readonly string[] } | null;
}

export function bondView(world: World, id: string): BondView | null {
  const regular = regularOf(world, id);
  return regular === undefined
    ? null
    : { bond: world.components.Regular.bond[regular], standing: standingOf(world, id) };
}

/** null for one who has not been met. */
export function regularView(world: World, id: string): RegularView | null {
  const regular = regularOf(world, id);
  if (regular === undefined) return null;
  const { bond, changes, questDone } = read(world.components.Regular, regular);
  const parts = questOf(world, id);
  const endings = parts.slice(0, questDone).map((part) => part.ending);
  return {
    ...rowOf(world.content.customers, id),
    bond,
    standing: standingOf(world, id),
    changes,
    quest: parts.length > 0 ? { title: parts[0].title, parts: parts.length, endings } : null,
  };
}
