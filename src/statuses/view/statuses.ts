/** Statuses as icons with an explanation. */
import { TICKS_PER_SECOND } from '#components/core/time.ts';
import type { Entity, World } from '#components/world.ts';
import { statusDef, statusesOn } from '#systems/statuses/index.ts';

export interface StatusView {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
  readonly stacks: number;
  readonly secondsLeft: number | null;
}

export function statusViews(world: World, holder: Entity): StatusView[] {
  const { Status } = world.components;
  return statusesOn(world, holder)
    .map((status) => {
      const { id, name, icon, text } = statusDef(world, status);
      const ticksLeft = Status.ticksLeft[status];
      const secondsLeft = ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_SECOND);
      return { id, name, icon, text, stacks: Status.stacks[status], secondsLeft };
    })
    .filter((status) => status.icon !== '');
}
