/** Whether one of the panel's commands is legal. */
import { RESOURCES } from '#components/core/content.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import { find } from '#components/entities.ts';
import { ESSENTIAL_SYSTEMS, LARGEST_GRANT, type Part, PARTS } from '#components/workbench/shapes.ts';
import type { World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { type CommandOf, type ItemKind, MAX_BALANCE } from '#systems/commands.ts';
import { isBuilt, tuned } from '#systems/core/queries.ts';
import { no, unless, type Verdict, wholeNumberFrom } from '#systems/core/verdict.ts';
import { TUNING } from '#systems/tuning.ts';
import { isUnlockedEarly, stockholderOf } from './queries.ts';
import { flawInEdit } from './validate-edit.ts';

const wouldBreak = (cause: string | null): Verdict => (cause === null ? null : { reason: 'would break', cause });

export function refuseTune({ key, value }: CommandOf<'tune'>): Verdict {
  const { min, max, step } = TUNING[key];
  if (Number.isInteger(step)) return wholeNumberFrom(min, max, value);
  return unless(value >= min && value <= max, 'out of range');
}

const GRANT_RULES: Record<ItemKind, (world: World, command: CommandOf<'grant'>) => Verdict> = {
  ingredient: (world, { item, amount }) =>
    unless(world.content.ingredients.has(item), 'gone') ?? wholeNumberFrom(1, LARGEST_GRANT, amount),
  resource(world, { item, amount }) {
    const resource = RESOURCES.find((name) => name === item);
    if (resource === undefined) return no('gone');
    return unless(stockholderOf(world, resource) !== undefined, 'locked') ?? wholeNumberFrom(1, MAX_BALANCE, amount);
  },
  building(world, { item, amount }) {
    if (isBuilt(world, item)) return no('already there');
    return unless(world.content.buildings.has(item), 'gone') ?? wholeNumberFrom(1, 1, amount);
  },
  crate: (_world, { amount }) => wholeNumberFrom(1, LARGEST_GRANT, amount),
  potion: (world, { item, amount }) =>
    unless(world.content.potions.has(item), 'gone') ??
    unless(rackOf(world).length < tuned(world, 'rackSize'), 'rack full') ??
    wholeNumberFrom(0, MAX_COUNT, amount),
};

export const refuseGrant = (world: World, command: CommandOf<'grant'>): Verdict =>
  GRANT_RULES[command.kind](world, command);

export function refuseStatus(world: World, { holder, status }: CommandOf<'applyStatus'>): Verdict {
  const canHold = find(world, holder, world.components.Stats) !== undefined;
  return unless(canHold && world.content.statuses.has(status), 'gone');
}

export function refuseUnlock(world: World, { part }: CommandOf<'unlock'>): Verdict {
  return unless(Object.hasOwn(PARTS, part), 'gone') ?? unless(!isUnlockedEarly(world, part as Part), 'already there');
}

export function refuseEdit(world: World, command: CommandOf<'edit'>): Verdict {
  return unless(find(world, command.entity) !== undefined, 'gone') ?? wouldBreak(flawInEdit(world, command));
}

export function refuseSwitch({ system, isOn }: CommandOf<'switchSystem'>): Verdict {
  return wouldBreak(isOn ? null : (ESSENTIAL_SYSTEMS.get(system) ?? null));
}
