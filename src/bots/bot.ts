/** A bot looks at the world and names its next command, or null to wait. It keeps no state of its own. */
import type { Command } from '#components/data/commands.ts';
import type { World } from '#components/world.ts';
import { dayOf, tickOf } from '#queries/shop.ts';
import type { Recorder } from '#src/save/recording.ts';
import { TICKS_PER_HOUR } from '#src/save/recording.ts';

export type Bot = (world: World) => Command | null;

/** Lets the bot send its next command, if the last one has been dealt with. */
export function consult(bot: Bot, world: World): void {
  const command = world.commands.length === 0 ? bot(world) : null;
  if (command) world.commands.push(command);
}

/** Plays to the next morning. Returns false if an hour of game time was not enough, as when tuning stops all feet. */
export function playDay(bot: Bot, recorder: Recorder): boolean {
  const { world } = recorder;
  const today = dayOf(world);
  const deadline = tickOf(world) + TICKS_PER_HOUR;
  while (dayOf(world) === today && tickOf(world) < deadline) {
    consult(bot, world);
    recorder.tick();
  }
  return dayOf(world) > today;
}
