/** Changes to towers and threads. Each marks just the towers at which the flow must be worked out again. */
import { attach, childrenOf, despawn, detach, each, has, read, serialOf } from '#components/entities.ts';
import type { HearthEvent, PermanentTowerDef, Socket } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnPermanentTower } from '#prefabs/hearth.ts';
import { energyOf } from './morning-queries.ts';
import { reachOf, threadsOf } from './practice-queries.ts';
import { feedersOf, hearthOf, nextTower, permanentTowersDue, socketOf, towersOf } from './queries.ts';
import { freeSockets, nearestTo, socketsApart } from './rules/mantel.ts';

/** Where new towers gather, so that energy first reads from left to right. */
const HOMES: Readonly<Record<PermanentTowerDef['kind'], Socket>> = {
  source: { column: 1, row: 2 },
  friend: { column: 0, row: 2 },
  sweetheart: { column: 0, row: 2 },
  station: { column: 3, row: 2 },
  hook: { column: 3, row: 3 },
};

const markOutdated = (world: World, tower: Entity) => attach(world, tower, world.components.FlowOutdated, {});

/** Call it when a tower's row, its remedies or the keeper's skills have changed. */
export function rebuildEnergy(world: World, tower: Entity): void {
  const { Energy } = world.components;
  const energy = energyOf(world, tower);
  const isSame = has(world, tower, Energy) && JSON.stringify(read(Energy, tower)) === JSON.stringify(energy);
  if (isSame) return;
  attach(world, tower, Energy, energy);
  markOutdated(world, tower);
}

export function rebuildAllEnergy(world: World): void {
  for (const tower of towersOf(world)) rebuildEnergy(world, tower);
}

/** With null, it cuts the thread. */
export function setThread(world: World, from: Entity, to: Entity | null): void {
  const { Link } = world.components;
  const before = nextTower(world, from);
  if (before === to) return;
  if (before !== null) markOutdated(world, before);
  if (to === null) return detach(world, from, Link);
  attach(world, from, Link, { next: serialOf(world, to) });
  markOutdated(world, to);
}

/** Those that no longer reach, and then the newest towers' if there are too many. */
export function cutOverstretchedThreads(world: World): void {
  const { Link } = world.components;
  for (const from of each(world, Link)) {
    const to = nextTower(world, from) ?? from;
    if (socketsApart(socketOf(world, from), socketOf(world, to)) > reachOf(world)) setThread(world, from, null);
  }
  for (const from of each(world, Link).slice(threadsOf(world))) setThread(world, from, null);
}

/** Today's goes back into the hand, and a habit back into the deck. */
export function takeBackRemedy(world: World, remedy: Entity): void {
  const { Hearth, Remedy } = world.components;
  const hearth = hearthOf(world);
  if (!Remedy.isHabit[remedy]) Hearth.hand[hearth] = [...Hearth.hand[hearth], Remedy.id[remedy]];
  despawn(world, remedy);
}

/** What fed it now feeds what it fed, so a chain outlasts its links. Follow it with `cutOverstretchedThreads`. */
export function removeTower(world: World, tower: Entity): void {
  const next = nextTower(world, tower);
  for (const feeder of feedersOf(world, tower)) setThread(world, feeder, next);
  setThread(world, tower, null);
  for (const remedy of childrenOf(world, tower, world.components.Remedy)) takeBackRemedy(world, remedy);
  despawn(world, tower);
}

export const emptySockets = (world: World): Socket[] =>
  freeSockets(towersOf(world).map((tower) => socketOf(world, tower)));

/** Brings the lasting towers into line with the shop and its friends. A friend who changes rows keeps their tower. */
export function syncPermanentTowers(world: World): void {
  const { PermanentTower } = world.components;
  const due = new Map(
    permanentTowersDue(world).map((permanent) => [keyOf(permanent.def.id, permanent.regular), permanent]),
  );
  for (const tower of each(world, PermanentTower)) {
    const key = keyOf(PermanentTower.id[tower], PermanentTower.regular[tower]);
    const staying = due.get(key);
    due.delete(key);
    if (staying) PermanentTower.id[tower] = staying.def.id;
    else removeTower(world, tower);
  }
  for (const { def, regular } of due.values()) {
    const socket = nearestTo(HOMES[def.kind], emptySockets(world));
    if (socket) spawnPermanentTower(world, socket, { id: def.id, regular });
  }
  cutOverstretchedThreads(world);
  rebuildAllEnergy(world);
}

const keyOf = (id: string, regular: string) => (regular === '' ? id : `regular:${regular}`);

/** Notes that the player has changed the mantel this morning. */
export function noteTending(world: World, event: HearthEvent): void {
  const { Hearth, LaidByHand } = world.components;
  Hearth.isTended[hearthOf(world)] = true;
  if (event.type !== 'hearthArranged') attach(world, hearthOf(world), LaidByHand, {});
  world.events.push(event);
}
