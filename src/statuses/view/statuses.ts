/** Statuses as icons with an explanation. */
import { TICKS_PER_SECOND } from '#components/core/time.ts';
import type { Entity, World } from '#components/world.ts';
import { statusDef, statusesOn, ticksLeftOf } from '#systems/statuses/index.ts';

export interface StatusView {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly text: string;
  readonly stacks: number;
  readonly secondsLeft: number | null;
  /** It harms a mood, or will soon be gone. Others, such as those of the furniture, need no place on screen. */
  readonly isNews: boolean;
}

export function statusViews(world: World, holder: Entity): StatusView[] {
  const { Status } = world.components;
  return statusesOn(world, holder)
    .map((status) => {
      const def = statusDef(world, status);
      const { id, name, icon, text } = def;
      const ticksLeft = ticksLeftOf(world, status);
      const secondsLeft = ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_SECOND);
      const isHarmful = def.kind === 'over time' && def.amount > 0;
      const isNews = isHarmful || def.endsOn.length > 0 || (ticksLeft !== null && def.stacking !== 'refresh');
      return { id, name, icon, text, stacks: Status.stacks[status], secondsLeft, isNews };
    })
    .filter((status) => status.icon !== '');
}
