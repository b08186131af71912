/** Reads about the caskets of the deep floors, and the charms in them. */
import type { CauldronCharmDef } from '#components/charms/rows.ts';
import { each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { potCharms } from '#systems/brewing/index.ts';
import { cauldronCharm } from '#systems/brewing/rules/index.ts';
import { ownsCharm } from '#systems/charms/index.ts';
import { dayOf, shopOf, tuned } from '#systems/core/index.ts';
import { diceFor, shuffled } from '#systems/core/rules/index.ts';
import { CELLAR } from './tuning.ts';

/** The place in a casket's list of the charm that suits the hooks, so that only the larger caskets are sure of it. */
const PLACE_OF_MATCH = 2;

export function casketRecordOf(world: World): RowOf<'CasketRecord'> {
  const { CasketRecord } = world.components;
  const record = each(world, CasketRecord).at(0);
  return record === undefined ? { count: 0, lastDay: 0 } : read(CasketRecord, record);
}

/** 0 while the caskets are there. */
export function daysUntilCaskets(world: World): number {
  const { count, lastDay } = casketRecordOf(world);
  return count === 0 ? 0 : Math.max(0, lastDay + tuned(world, CELLAR.casketDays) - dayOf(world));
}

/** The cellar's charms that the keeper lacks. Their order changes only once a casket has come home, so no trip rolls it anew. */
export function charmsBelow(world: World): string[] {
  const { content, components } = world;
  const dice = diceFor(`casket ${casketRecordOf(world).count} ${components.Dice.seed[shopOf(world)]}`);
  const all = [...content.charms.keys()].sort().flatMap((id) => cauldronCharm(content, id) ?? []);
  const lacking = shuffled(
    dice,
    all.filter(({ isFromCellar }) => isFromCellar),
  ).filter(({ id }) => !ownsCharm(world, id));
  const builds = potCharms(world).map(({ id }) => cauldronCharm(content, id)?.build);
  const kinOf = ({ build }: CauldronCharmDef) => builds.filter((other) => other === build).length;
  const [first, rest] = [lacking.slice(0, PLACE_OF_MATCH), lacking.slice(PLACE_OF_MATCH)];
  return [...first, ...rest.sort((one, other) => kinOf(other) - kinOf(one))].map(({ id }) => id);
}

/** Empty where there is no casket. */
export function charmsInCasket(world: World, depth: number): string[] {
  const count = world.content.depths.get(String(depth))?.charms ?? 0;
  return count === 0 || daysUntilCaskets(world) > 0 ? [] : charmsBelow(world).slice(0, count);
}

/** The depth that it came from; null if the keeper carries none. */
export function carriedCasket(world: World): number | null {
  const { CarriedCasket } = world.components;
  const run = each(world, CarriedCasket).at(0);
  return run === undefined ? null : CarriedCasket.depth[run];
}
