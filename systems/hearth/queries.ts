/** Reads about the hearth's towers and threads. */
import { rowOf } from '#components/core/content.ts';
import { each, find, has, only, read } from '#components/entities.ts';
import { type EventDef, FULL_GLOOM, type PermanentTowerDef, type Socket } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { isBuilt } from '#systems/buildings/index.ts';
import { isCellarOpen } from '#systems/cellar/index.ts';
import { hasOpened, isSandbox, shopOf, tuned } from '#systems/core/index.ts';
import { isDeskOpen } from '#systems/desk/index.ts';
import { regularOf, standingOf } from '#systems/regulars/index.ts';
import { knows } from '#systems/story/index.ts';
import { HEARTH } from './tuning.ts';

export function isHearthDue(world: World): boolean {
  return (
    hasOpened(world, 'hearth', tuned(world, HEARTH.hearthDay)) && !isSandbox(world) && world.content.towers.size > 0
  );
}

/** From the first morning on which it is due. */
export const isHearthAwake = (world: World): boolean => each(world, world.components.Hearth).length > 0;

/** Only once it is awake. */
export const hearthOf = (world: World): Entity => only(world, world.components.Hearth);

export const isHearthOff = (world: World): boolean => has(world, shopOf(world), world.components.HearthOff);

export const gloomOf = (world: World): number =>
  isHearthAwake(world) ? world.components.Hearth.gloom[hearthOf(world)] : 0;

/** What opening the shop makes of it, with these events left and so many tended or remedies played. */
export function gloomAfter(world: World, left: readonly EventDef[], actsOfCare: number): number {
  const gathered = left.reduce((sum, event) => sum + event.gloom, gloomOf(world));
  return Math.min(FULL_GLOOM, Math.max(0, gathered - actsOfCare * tuned(world, HEARTH.gloomLiftedByCare)));
}

export const towersOf = (world: World): readonly Entity[] => each(world, world.components.Tower);

export const socketOf = (world: World, tower: Entity): Socket => read(world.components.Tower, tower);

export const permanentTowerDef = (world: World, tower: Entity): PermanentTowerDef =>
  rowOf(world.content.towers, world.components.PermanentTower.id[tower]);

export const eventDef = (world: World, tower: Entity): EventDef =>
  rowOf(world.content.events, world.components.EventTower.id[tower]);

export const isEventTower = (world: World, tower: Entity): boolean => has(world, tower, world.components.EventTower);

export const towerDef = (world: World, tower: Entity): PermanentTowerDef | EventDef =>
  isEventTower(world, tower) ? eventDef(world, tower) : permanentTowerDef(world, tower);

export function nextTower(world: World, tower: Entity): Entity | null {
  const { Link } = world.components;
  return has(world, tower, Link) ? (find(world, Link.next[tower]) ?? null) : null;
}

export const feedersOf = (world: World, tower: Entity): Entity[] =>
  each(world, world.components.Link).filter((feeder) => nextTower(world, feeder) === tower);

export const isPowered = (world: World, tower: Entity): boolean => world.components.Flow.short[tower] === 0;

export function poweredStations(world: World): PermanentTowerDef[] {
  return each(world, world.components.PermanentTower)
    .filter((tower) => isPowered(world, tower))
    .map((tower) => permanentTowerDef(world, tower))
    .filter(({ kind }) => kind === 'station');
}

/** The row that makes this regular a friend's or a sweetheart's tower: their own, or else the one that names nobody. */
export function rowForRegular(world: World, kind: 'friend' | 'sweetheart', id: string): PermanentTowerDef | undefined {
  const rows = [...world.content.towers.values()].filter((def) => def.kind === kind);
  return rows.find(({ needs }) => needs.includes(id)) ?? rows.find(({ needs }) => needs.length === 0);
}

export function isFreeToCourt(world: World, id: string): boolean {
  const after = rowForRegular(world, 'sweetheart', id)?.after;
  return after !== undefined && (after === '' || knows(world, after));
}

export function isCloseEnoughToCourt(world: World, id: string): boolean {
  const regular = regularOf(world, id);
  if (regular === undefined || standingOf(world, id) !== 'friend') return false;
  return world.components.Regular.bond[regular] >= tuned(world, HEARTH.sweetheartFrom);
}

/** What a station may need that is no building. */
const PARTS_OF_THE_SHOP: ReadonlyMap<string, (world: World) => boolean> = new Map([
  ['desk', isDeskOpen],
  ['cellar', isCellarOpen],
]);
export const STATION_PARTS = [...PARTS_OF_THE_SHOP.keys()];

function stands(world: World, need: string): boolean {
  return PARTS_OF_THE_SHOP.get(need)?.(world) ?? isBuilt(world, need);
}

export function friendsOf(world: World): string[] {
  const { Regular } = world.components;
  return each(world, Regular)
    .map((regular) => Regular.id[regular])
    .filter((regular) => standingOf(world, regular) === 'friend');
}

export function towerOfRegular(world: World, id: string): Entity | undefined {
  const { PermanentTower } = world.components;
  return each(world, PermanentTower).find((tower) => PermanentTower.regular[tower] === id);
}

/** The sweetheart and a few others. Those who stand there keep their places, and those with a thread come first. */
function friendsOnMantel(world: World, sweetheart: string): string[] {
  const claimOf = (id: string) => {
    const tower = towerOfRegular(world, id);
    return tower === undefined ? 0 : 1 + Number(has(world, tower, world.components.Link));
  };
  const friends = friendsOf(world);
  const others = friends.filter((id) => id !== sweetheart).sort((first, second) => claimOf(second) - claimOf(first));
  return [...friends.filter((id) => id === sweetheart), ...others.slice(0, tuned(world, HEARTH.friendsOnMantel))];
}

/** The lasting towers that the keeper's life now holds, the most needed first. */
export function permanentTowersDue(world: World): { readonly def: PermanentTowerDef; readonly regular: string }[] {
  const sweetheart = world.components.Hearth.sweetheart[hearthOf(world)];
  const ofTheShop = [...world.content.towers.values()]
    .filter(({ kind }) => kind === 'source' || kind === 'station' || kind === 'hook')
    .filter(({ needs }) => needs.length === 0 || needs.some((need) => stands(world, need)))
    .map((def) => ({ def, regular: '' }));
  const ofFriends = friendsOnMantel(world, sweetheart).flatMap((regular) => {
    const asSweetheart = regular === sweetheart ? rowForRegular(world, 'sweetheart', regular) : undefined;
    const def = asSweetheart ?? rowForRegular(world, 'friend', regular);
    return def ? [{ def, regular }] : [];
  });
  return [...ofTheShop, ...ofFriends];
}
