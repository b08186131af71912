/** Whether one of the hearth's commands is legal. */
import type { Serial } from '#components/core/serial.ts';
import { each, find, has, holderOf } from '#components/entities.ts';
import { MANTEL, type Socket } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import {
  no,
  phaseOf,
  type PlainRefusalReason,
  tuned,
  unless,
  type Verdict,
  wholeNumberFrom,
} from '#systems/core/index.ts';
import { habitRoomOf, habitsOf, momentsLeft, reachOf, remedyDef, threadsOf, usesOf } from './practice-queries.ts';
import {
  friendsOf,
  hearthOf,
  isCloseEnoughToCourt,
  isEventTower,
  isFreeToCourt,
  isHearthAwake,
  isHearthOff,
  nextTower,
  permanentTowerDef,
  rowForRegular,
  socketOf,
  towerDef,
  towerOfRegular,
  towersOf,
} from './queries.ts';
import { wouldCloseRing } from './rules/energy.ts';
import { isSameSocket, socketsApart } from './rules/mantel.ts';
import { HEARTH } from './tuning.ts';

export const whenAwake = (world: World) => unless(isHearthAwake(world), 'locked');

/** The day's energy is shared out once, or the same energy could power one station by day and another by night. */
export function inTheMorning(world: World, reason: PlainRefusalReason = 'energy spent'): Verdict {
  return whenAwake(world) ?? unless(phaseOf(world) === 'morning', reason);
}

const byHand = (world: World) => inTheMorning(world) ?? unless(!isHearthOff(world), 'hearth off');

export function withEntity(
  world: World,
  name: 'Tower' | 'Remedy',
  serial: Serial,
  rule: (entity: Entity) => Verdict,
): Verdict {
  const entity = find(world, serial, world.components[name]);
  return byHand(world) ?? (entity === undefined ? no('gone') : rule(entity));
}

export function refuseLink(world: World, from: Entity, to: Entity): Verdict {
  const { Link } = world.components;
  const hasThread = has(world, from, Link) || each(world, Link).length < threadsOf(world);
  return (
    unless(!wouldCloseRing(from, to, (tower) => nextTower(world, tower as Entity)), 'ring') ??
    unless(socketsApart(socketOf(world, from), socketOf(world, to)) <= reachOf(world), 'out of reach') ??
    unless(hasThread, 'no thread left')
  );
}

export function refuseTowerMove(world: World, tower: Entity, socket: Socket): Verdict {
  const isTaken = towersOf(world).some((other) => isSameSocket(socketOf(world, other), socket));
  return (
    unless(!isEventTower(world, tower), 'rooted') ??
    wholeNumberFrom(0, MANTEL.columns - 1, socket.column) ??
    wholeNumberFrom(0, MANTEL.rows - 1, socket.row) ??
    unless(!isTaken, 'socket taken')
  );
}

export function refuseRemedy(world: World, id: string, tower: Entity): Verdict {
  if (!world.components.Hearth.hand[hearthOf(world)].includes(id)) return no('gone');
  const { type, cost } = remedyDef(world, id);
  return (
    unless(cost <= momentsLeft(world), 'no time left') ??
    unless(type !== 'ease' || towerDef(world, tower).cost > 0, 'nothing to ease')
  );
}

export function refuseHabit(world: World, remedy: Entity): Verdict {
  const { Remedy } = world.components;
  return (
    unless(!Remedy.isHabit[remedy], 'habit already') ??
    unless(usesOf(world, Remedy.id[remedy]) >= tuned(world, HEARTH.usesForHabit), 'not practised') ??
    unless(!isEventTower(world, holderOf(world, remedy)), 'only for today') ??
    unless(habitsOf(world).length < habitRoomOf(world), 'too many habits')
  );
}

export function refuseSkill(world: World, id: string): Verdict {
  const { Practice } = world.components;
  const known = Practice.skills[hearthOf(world)];
  const skill = world.content.skills.get(id);
  if (!skill) return no('gone');
  return (
    unless(!known.includes(id), 'skill known') ??
    unless(skill.requires === '' || known.includes(skill.requires), 'skill missing') ??
    unless(skill.cost <= Practice.paths[hearthOf(world)][skill.path], 'too little experience')
  );
}

export function refuseSweetheart(world: World, id: string): Verdict {
  const sweetheart = world.components.Hearth.sweetheart[hearthOf(world)];
  if (id === '') return unless(sweetheart !== '', 'gone');
  return (
    unless(sweetheart === '', 'sweetheart already') ??
    unless(isFreeToCourt(world, id), 'gone') ??
    unless(isCloseEnoughToCourt(world, id), 'not close enough')
  );
}

export function refuseSwap(world: World, tower: Entity, id: string): Verdict {
  const isFriends = !isEventTower(world, tower) && permanentTowerDef(world, tower).kind === 'friend';
  const isAway = friendsOf(world).includes(id) && towerOfRegular(world, id) === undefined;
  return unless(isFriends && isAway && rowForRegular(world, 'friend', id) !== undefined, 'not a friend');
}
