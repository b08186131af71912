/** Reads about hooks and orders for charms. */
import { type CauldronCharmDef, type CharmDef, type CharmPlace, MOST_HOOKS } from '#components/charms/rows.ts';
import { each, has, read } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { charmDef, hungCharms } from '#systems/brewing/index.ts';
import { isPuzzle, shopOf, tuned } from '#systems/core/index.ts';
import { regularOf } from '#systems/regulars/index.ts';
import { hooksEarned, rankNumberOf } from '#systems/renown/index.ts';
import { CHARMS } from './tuning.ts';

/** A charm that hangs always has its hook, as in a save from when hooks opened sooner. */
export function hooksAt(world: World, place: CharmPlace): number {
  if (isPuzzle(world)) return hungCharms(world, place).length;
  const opened = tuned(world, CHARMS[`${place}Hooks`]) + (place === 'cauldron' ? hooksEarned(world) : 0);
  return Math.max(Math.min(MOST_HOOKS, Math.floor(opened)), hungCharms(world, place).length);
}

export const isHung = (world: World, charm: Entity): boolean => has(world, charm, world.components.Hung);

export function hasFreeHook(world: World, place: CharmPlace): boolean {
  return hungCharms(world, place).length < hooksAt(world, place);
}

export function ownsCharm(world: World, id: string): boolean {
  const { Charm } = world.components;
  return each(world, Charm).some((charm) => Charm.id[charm] === id);
}

export function collectionOf(world: World): RowOf<'Collection'> {
  const { Collection } = world.components;
  const shop = shopOf(world);
  return has(world, shop, Collection) ? read(Collection, shop) : { seen: [], owned: [], ranks: [], gifts: [] };
}

export const priceOfCharm = (world: World, { rarity }: CharmDef): number => tuned(world, CHARMS[`${rarity}CharmPrice`]);

/** What the supplier pays for it. */
export function resaleOf(world: World, charm: Entity): number {
  const share = (priceOfCharm(world, charmDef(world, charm)) * tuned(world, CHARMS.charmResale)) / FULL_PERCENT;
  return Math.floor(share + (world.components.Charm.strength[charm] - 1) * tuned(world, CHARMS.resalePerStrength));
}

/** All that drafts and the supplier can offer, each with its chance at this rank. */
export function charmsInTrade(world: World): (CauldronCharmDef & { weight: number })[] {
  const ranksAbove = Math.max(0, rankNumberOf(world) - 2);
  const weightOf = ({ rarity }: CharmDef) =>
    tuned(world, CHARMS[`${rarity}CharmWeight`]) * (rarity === 'rare' ? ranksAbove : 1);
  return [...world.content.charms.values()].flatMap((def) =>
    def.place === 'cauldron' && !def.isFromCellar ? [{ ...def, weight: weightOf(def) }] : [],
  );
}

export function fillsOrder(world: World, charm: Entity, regular: Entity): boolean {
  const { Charm, CharmOrder } = world.components;
  return Charm.id[charm] === CharmOrder.id[regular] && Charm.strength[charm] >= CharmOrder.strength[regular];
}

/** The hung charm of the same kind, whose hook this one would take. */
export function twinOf(world: World, charm: Entity): Entity | undefined {
  const { Charm } = world.components;
  return hungCharms(world).find((other) => other !== charm && Charm.id[other] === Charm.id[charm]);
}

/**
 * What hangs in its place once it is put on this hook, or with null taken down. A hung charm moves, and the others shift.
 * One from the drawer replaces its twin, or else whatever has that hook.
 */
export function rowAfter(world: World, charm: Entity, hook: number | null): Entity[] {
  const row = hungCharms(world, charmDef(world, charm).place);
  const others = row.filter((other) => other !== charm);
  if (hook === null) return others;
  if (row.includes(charm)) return others.toSpliced(hook, 0, charm);
  const twin = twinOf(world, charm);
  return row.toSpliced(twin === undefined ? hook : row.indexOf(twin), 1, charm);
}

export function charmOrderOf(world: World, id: string): RowOf<'CharmOrder'> | null {
  const { CharmOrder } = world.components;
  const regular = regularOf(world, id);
  return regular !== undefined && has(world, regular, CharmOrder) ? read(CharmOrder, regular) : null;
}

/** The oldest that awaits a choice. */
export function draftOf(world: World): RowOf<'CharmDraft'> | null {
  const { CharmDraft } = world.components;
  const draft = each(world, CharmDraft).at(0);
  return draft === undefined || CharmDraft.ids[draft].length === 0 ? null : read(CharmDraft, draft);
}
