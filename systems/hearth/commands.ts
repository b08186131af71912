/** Whether one of the hearth's commands is legal. */
import type { Serial } from '#components/core/serial.ts';
import { each, find, has, holderOf } from '#components/entities.ts';
import { type HearthCommand, MANTEL, type Socket } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import type { PlainRefusalReason } from '#systems/commands.ts';
import { phaseOf, shopOf, tuned } from '#systems/core/queries.ts';
import { no, type Rules, unless, type Verdict, wholeNumberFrom } from '#systems/core/verdict.ts';
import { habitRoomOf, habitsOf, isReviewDue, momentsLeft, remedyDef, usesOf } from './practice.ts';
import {
  isCloseEnoughToCourt,
  isEventTower,
  isHearthAwake,
  isHearthOff,
  nextTower,
  reachOf,
  rowForRegular,
  socketOf,
  threadsOf,
  towerDef,
  towersOf,
} from './queries.ts';
import { wouldCloseRing } from './rules/energy.ts';
import { isSameSocket, socketsApart } from './rules/mantel.ts';

const whenAwake = (world: World) => unless(isHearthAwake(world), 'locked');

/** The day's energy is shared out once, or the same spoon could power one station by day and another by night. */
function inTheMorning(world: World, reason: PlainRefusalReason = 'energy spent'): Verdict {
  return whenAwake(world) ?? unless(phaseOf(world) === 'morning', reason);
}

const byHand = (world: World) => inTheMorning(world) ?? unless(!isHearthOff(world), 'hearth off');

function withEntity(
  world: World,
  name: 'Tower' | 'Remedy',
  serial: Serial,
  rule: (entity: Entity) => Verdict,
): Verdict {
  const entity = find(world, serial, world.components[name]);
  return byHand(world) ?? (entity === undefined ? no('gone') : rule(entity));
}

function refuseLink(world: World, from: Entity, to: Entity): Verdict {
  const { Link } = world.components;
  const hasThread = has(world, from, Link) || each(world, Link).length < threadsOf(world);
  return (
    unless(!wouldCloseRing(from, to, (tower) => nextTower(world, tower as Entity)), 'ring') ??
    unless(socketsApart(socketOf(world, from), socketOf(world, to)) <= reachOf(world), 'out of reach') ??
    unless(hasThread, 'no thread left')
  );
}

function refuseMove(world: World, tower: Entity, socket: Socket): Verdict {
  const isTaken = towersOf(world).some((other) => isSameSocket(socketOf(world, other), socket));
  return (
    unless(!isEventTower(world, tower), 'rooted') ??
    wholeNumberFrom(0, MANTEL.columns - 1, socket.column) ??
    wholeNumberFrom(0, MANTEL.rows - 1, socket.row) ??
    unless(!isTaken, 'socket taken')
  );
}

function refuseRemedy(world: World, id: string, tower: Entity): Verdict {
  if (!world.components.Hearth.hand[shopOf(world)].includes(id)) return no('gone');
  const { type, cost } = remedyDef(world, id);
  return (
    unless(cost <= momentsLeft(world), 'no time left') ??
    unless(type !== 'ease' || towerDef(world, tower).cost > 0, 'nothing to ease')
  );
}

function refuseHabit(world: World, remedy: Entity): Verdict {
  const { Remedy } = world.components;
  return (
    unless(!Remedy.isHabit[remedy], 'habit already') ??
    unless(usesOf(world, Remedy.id[remedy]) >= tuned(world, 'usesForHabit'), 'not practised') ??
    unless(!isEventTower(world, holderOf(world, remedy)), 'only for today') ??
    unless(habitsOf(world).length < habitRoomOf(world), 'too many habits')
  );
}

function refuseSkill(world: World, id: string): Verdict {
  const { Practice } = world.components;
  const known = Practice.skills[shopOf(world)];
  const skill = world.content.skills.get(id);
  if (!skill) return no('gone');
  return (
    unless(!known.includes(id), 'skill known') ??
    unless(skill.requires === '' || known.includes(skill.requires), 'skill missing') ??
    unless(skill.cost <= Practice.paths[shopOf(world)][skill.path], 'too little experience')
  );
}

function refuseSweetheart(world: World, id: string): Verdict {
  const sweetheart = world.components.Hearth.sweetheart[shopOf(world)];
  if (id === '') return unless(sweetheart !== '', 'gone');
  return (
    unless(sweetheart === '', 'sweetheart already') ??
    unless(rowForRegular(world, 'sweetheart', id) !== undefined, 'gone') ??
    unless(isCloseEnoughToCourt(world, id), 'not close enough')
  );
}

export const HEARTH_RULES: Rules<HearthCommand> = {
  linkTowers: (world, { from, to }) =>
    withEntity(world, 'Tower', from, (feeder) =>
      withEntity(world, 'Tower', to, (fed) => refuseLink(world, feeder, fed)),
    ),
  cutThread: (world, { from }) =>
    withEntity(world, 'Tower', from, (tower) => unless(has(world, tower, world.components.Link), 'no thread')),
  moveTower: (world, command) =>
    withEntity(world, 'Tower', command.tower, (tower) => refuseMove(world, tower, command)),
  playRemedy: (world, { id, tower }) => withEntity(world, 'Tower', tower, (found) => refuseRemedy(world, id, found)),
  liftRemedy: (world, { remedy }) => withEntity(world, 'Remedy', remedy, () => null),
  keepHabit: (world, { remedy }) => withEntity(world, 'Remedy', remedy, (found) => refuseHabit(world, found)),
  arrangeHearth: (world) => inTheMorning(world),
  learnSkill: (world, { id }) =>
    whenAwake(world) ?? refuseSkill(world, id) ?? inTheMorning(world, 'skills in the morning'),
  chooseSweetheart: (world, { regular }) =>
    inTheMorning(world, 'only in the morning') ?? refuseSweetheart(world, regular),
  closeReview: (world) => whenAwake(world) ?? unless(isReviewDue(world), 'wrong time of day'),
  switchHearth: () => null,
};
