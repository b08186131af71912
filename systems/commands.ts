/** Every feature's commands, and the one door through which they enter the game. */
import type { World } from '#components/world.ts';
import { BREWING_COMMANDS } from '#systems/brewing/index.ts';
import { CALENDAR_COMMANDS } from '#systems/calendar/index.ts';
import { CELLAR_COMMANDS, isDelving } from '#systems/cellar/index.ts';
import { CHARM_COMMANDS } from '#systems/charms/index.ts';
import {
  type ArgumentsOf,
  type CommandRules,
  CORE_COMMANDS,
  isOnStage,
  isSandbox,
  no,
  stoppedSystems,
  type Verdict,
} from '#systems/core/index.ts';
import { CUSTOMER_COMMANDS } from '#systems/customers/index.ts';
import { DESK_COMMANDS } from '#systems/desk/index.ts';
import { FESTIVAL_COMMANDS, refuseEntry } from '#systems/festivals/index.ts';
import { HEARTH_COMMANDS } from '#systems/hearth/index.ts';
import { INGREDIENT_COMMANDS } from '#systems/ingredients/index.ts';
import { isWeekOver } from '#systems/market/index.ts';
import { PANTRY_COMMANDS } from '#systems/pantry/index.ts';
import { STORY_COMMANDS } from '#systems/story/index.ts';
import { SUPPLIER_COMMANDS } from '#systems/supplier/index.ts';
import { markTuned, WORKBENCH_COMMANDS } from '#systems/workbench/index.ts';
import * as z from 'zod/mini';

export const COMMANDS = {
  ...CORE_COMMANDS,
  ...INGREDIENT_COMMANDS,
  ...BREWING_COMMANDS,
  ...PANTRY_COMMANDS,
  ...STORY_COMMANDS,
  ...CUSTOMER_COMMANDS,
  ...DESK_COMMANDS,
  ...CHARM_COMMANDS,
  ...FESTIVAL_COMMANDS,
  ...CELLAR_COMMANDS,
  ...HEARTH_COMMANDS,
  ...SUPPLIER_COMMANDS,
  ...CALENDAR_COMMANDS,
  ...WORKBENCH_COMMANDS,
};

type Table = typeof COMMANDS;

/** All that a player, a bot, a replay or the panel can ask of the game. */
export type Command = { [Type in keyof Table]: { type: Type } & ArgumentsOf<Table[Type]['schema']> }[keyof Table];
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

const [first, ...others] = Object.entries(COMMANDS).map(([type, { schema }]) =>
  z.object({ type: z.literal(type), ...schema }),
);
export const commandSchema = z.discriminatedUnion('type', [first, ...others]) as unknown as z.ZodMiniType<Command>;

export const rulesOf = ({ type }: Command) => COMMANDS[type] as CommandRules<z.core.$ZodShape>;

/** Why this command would be refused now, or null. A greyed-out button and a refused command both come from here. */
export function refusalOf(world: World, command: Command): Verdict {
  const rules = rulesOf(command);
  if (isSandbox(world) && !rules.alsoIn?.includes('sandbox')) return no('not here');
  if (rules.answeredBy?.some((system) => stoppedSystems(world).includes(system))) return no('switched off');
  if (isWeekOver(world) && !rules.marksTuned) return no('week over');
  if (isDelving(world) && !rules.alsoIn?.includes('cellar')) return no('in the cellar');
  if (isOnStage(world) && !rules.alsoIn?.includes('stage')) return no('on stage');
  return rules.refuse(world, command) ?? (command.type === 'brew' ? refuseEntry(world) : null);
}

/** Takes one command a tick, so each is fully resolved by the schedule before the next is judged. */
export function resolveCommand(world: World): void {
  const command = world.commands.shift();
  if (!command) return;

  const refusal = refusalOf(world, command);
  if (refusal) {
    world.events.push({ type: 'refused', command, refusal });
    return;
  }
  world.events.push({ type: 'accepted', command });
  const rules = rulesOf(command);
  if (rules.marksTuned) markTuned(world);
  rules.apply(world, command);
}
