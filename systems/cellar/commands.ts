/** Whether one of the cellar's commands is legal. */
import { FULL_TILT, SPELL_SLOTS } from '#components/cellar/controls.ts';
import { each, find } from '#components/entities.ts';
import { WORKBENCH_COMMANDS } from '#components/workbench/shapes.ts';
import type { World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import type { CellarCommand, Command, CommandOf } from '#systems/commands.ts';
import { dayOf } from '#systems/core/queries.ts';
import { during, no, type Rules, unless, type Verdict, wholeNumberFrom } from '#systems/core/verdict.ts';
import { heldFor, openErrands } from './errands.ts';
import { isAtLift, isCellarOpen, isDelving, recordOf } from './queries.ts';

const COMMANDS_BELOW: readonly Command['type'][] = [
  'control',
  'leaveCellar',
  'setMode',
  'nameShop',
  ...WORKBENCH_COMMANDS.filter((type) => type !== 'skipToDay'),
];

/** The shop waits while the keeper is below. */
export const refuseWhileBelow = (world: World, { type }: Command): Verdict =>
  unless(!isDelving(world) || COMMANDS_BELOW.includes(type), 'in the cellar');

const below = (world: World) => unless(isDelving(world), 'not in the cellar');

function refuseDescent(world: World, { potions }: CommandOf<'descend'>): Verdict {
  const onRack = rackOf(world).filter((potion) => potions.some((serial) => find(world, serial) === potion));
  return (
    unless(isCellarOpen(world), 'locked') ??
    during(world, 'evening') ??
    unless(recordOf(world).lastRunDay < dayOf(world), 'been down today') ??
    unless(potions.length <= SPELL_SLOTS, 'too many potions') ??
    unless(onRack.length === potions.length, 'gone')
  );
}

function refuseControl(world: World, { moveX, moveZ, aimX, aimZ, slot }: CommandOf<'control'>): Verdict {
  const isTilt = (value: number) => Number.isInteger(value) && Math.abs(value) <= FULL_TILT;
  return (
    below(world) ??
    unless([moveX, moveZ, aimX, aimZ].every(isTilt), 'out of range') ??
    wholeNumberFrom(0, SPELL_SLOTS, slot)
  );
}

function isKeeperDown(world: World): boolean {
  const { Keeper, Fainting, Falling } = world.components;
  return [Fainting, Falling].some((state) => each(world, Keeper, state).length > 0);
}

function refuseErrand(world: World, { id }: CommandOf<'finishErrand'>): Verdict {
  const errand = openErrands(world).find((open) => open.id === id);
  return errand ? unless(heldFor(world, errand).length >= errand.count, 'not on the shelf') : no('gone');
}

export const CELLAR_RULES: Rules<CellarCommand> = {
  descend: refuseDescent,
  control: refuseControl,
  leaveCellar: (world) => below(world) ?? unless(isAtLift(world) && !isKeeperDown(world), 'no lift here'),
  finishErrand: refuseErrand,
  jumpToDepth: (world, { depth }) =>
    during(world, 'evening') ??
    wholeNumberFrom(1, world.content.depths.size, depth) ??
    unless(!isKeeperDown(world), 'no lift here'),
};
