/** A bot looks at the world and names its next command, or null to wait. It keeps no state of its own. */
import type { World } from '#components/world.ts';
import { type Recorder, TICKS_PER_HOUR } from '#src/save/recording.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf, tickOf } from '#systems/core/index.ts';
import { isWeekOver } from '#systems/market/index.ts';

export type Bot = (world: World) => Command | null;

/** Lets the bot send its next command, if the last one has been dealt with. */
export function consult(bot: Bot, world: World): void {
  const command = world.commands.length === 0 ? bot(world) : null;
  if (command) world.commands.push(command);
}

/** Plays to the next morning, or a market week's end. Returns false if an hour of game time was not enough, as when tuning stops all feet. */
export function playDay(bot: Bot, recorder: Recorder, afterTick?: (world: World) => void): boolean {
  const { world } = recorder;
  const today = dayOf(world);
  const deadline = tickOf(world) + TICKS_PER_HOUR;
  while (dayOf(world) === today && !isWeekOver(world) && tickOf(world) < deadline) {
    consult(bot, world);
    recorder.tick();
    afterTick?.(world);
  }
  return dayOf(world) > today || isWeekOver(world);
}
