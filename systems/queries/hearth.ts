/** Reads about the hearth's towers and threads. */
import { rowOf } from '#components/data/content.ts';
import { type EventDef, FULL_GLOOM, type MainstayDef, type Socket } from '#components/data/hearth.ts';
import { each, find, has, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isCellarOpen } from './cellar.ts';
import { isDeskOpen } from './desk.ts';
import { perkOf } from './practice.ts';
import { regularOf, standingOf } from './regulars.ts';
import { isBuilt, isSandbox, shopOf, tuned } from './shop.ts';
import { hasOpened } from './workbench.ts';

export function isHearthDue(world: World): boolean {
  return hasOpened(world, 'hearth', tuned(world, 'hearthDay')) && !isSandbox(world) && world.content.towers.size > 0;
}

/** From the first morning on which it is due. */
export const isHearthAwake = (world: World): boolean => has(world, shopOf(world), world.components.Hearth);

export const isHearthOff = (world: World): boolean => has(world, shopOf(world), world.components.HearthOff);

export const gloomOf = (world: World): number =>
  isHearthAwake(world) ? world.components.Hearth.gloom[shopOf(world)] : 0;

/** What opening the shop makes of it, with these events left and so many tended or remedies played. */
export function gloomAfter(world: World, left: readonly EventDef[], actsOfCare: number): number {
  const gathered = left.reduce((sum, event) => sum + event.gloom, gloomOf(world));
  return Math.min(FULL_GLOOM, Math.max(0, gathered - actsOfCare * tuned(world, 'gloomLiftedByCare')));
}

export const towersOf = (world: World): readonly Entity[] => each(world, world.components.Tower);

export const socketOf = (world: World, tower: Entity): Socket => read(world.components.Tower, tower);

export const mainstayDef = (world: World, tower: Entity): MainstayDef =>
  rowOf(world.content.towers, world.components.Mainstay.id[tower]);

export const eventDef = (world: World, tower: Entity): EventDef =>
  rowOf(world.content.events, world.components.Happening.id[tower]);

export const isHappening = (world: World, tower: Entity): boolean => has(world, tower, world.components.Happening);

export const towerDef = (world: World, tower: Entity): MainstayDef | EventDef =>
  isHappening(world, tower) ? eventDef(world, tower) : mainstayDef(world, tower);

export function nextTower(world: World, tower: Entity): Entity | null {
  const { Link } = world.components;
  return has(world, tower, Link) ? (find(world, Link.next[tower]) ?? null) : null;
}

export const feedersOf = (world: World, tower: Entity): Entity[] =>
  each(world, world.components.Link).filter((feeder) => nextTower(world, feeder) === tower);

export const isPowered = (world: World, tower: Entity): boolean => world.components.Flow.short[tower] === 0;

export function poweredStations(world: World): MainstayDef[] {
  return each(world, world.components.Mainstay)
    .filter((tower) => isPowered(world, tower))
    .map((tower) => mainstayDef(world, tower))
    .filter(({ kind }) => kind === 'station');
}

export const threadsOf = (world: World): number => tuned(world, 'threads') + perkOf(world, 'threads');

export const reachOf = (world: World): number => tuned(world, 'threadReach') + perkOf(world, 'reach');

/** The row that makes this regular a friend's or a sweetheart's tower: their own, or else the one that names nobody. */
export function rowForRegular(world: World, kind: 'friend' | 'sweetheart', id: string): MainstayDef | undefined {
  const rows = [...world.content.towers.values()].filter((def) => def.kind === kind);
  return rows.find(({ needs }) => needs.includes(id)) ?? rows.find(({ needs }) => needs.length === 0);
}

export function isCloseEnoughToCourt(world: World, id: string): boolean {
  const regular = regularOf(world, id);
  if (regular === undefined || standingOf(world, id) !== 'friend') return false;
  return world.components.Regular.bond[regular] >= tuned(world, 'sweetheartFrom');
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

/** The lasting towers that the keeper's life now holds, the most needed first. */
export function mainstaysDue(world: World): { readonly def: MainstayDef; readonly regular: string }[] {
  const { Hearth, Regular } = world.components;
  const sweetheart = Hearth.sweetheart[shopOf(world)];
  const ofTheShop = [...world.content.towers.values()]
    .filter(({ kind }) => kind === 'source' || kind === 'station')
    .filter(({ needs }) => needs.length === 0 || needs.some((need) => stands(world, need)))
    .map((def) => ({ def, regular: '' }));
  const ofFriends = each(world, Regular)
    .map((regular) => Regular.id[regular])
    .filter((regular) => standingOf(world, regular) === 'friend')
    .flatMap((regular) => {
      const asSweetheart = regular === sweetheart ? rowForRegular(world, 'sweetheart', regular) : undefined;
      const def = asSweetheart ?? rowForRegular(world, 'friend', regular);
      return def ? [{ def, regular }] : [];
    });
  return [...ofTheShop, ...ofFriends];
}
