/** Reads about each week's festival. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { StoryDef } from '#components/orders/rows.ts';
import type { World } from '#components/world.ts';
import { dayOf, isSandbox, shopOf, tuned } from '#systems/core/index.ts';
import { ORDERS } from './tuning.ts';

interface Festival {
  readonly story: StoryDef;
  readonly week: number;
  readonly day: number;
}

export const weekOf = (day: number): number => Math.ceil(day / DAYS_PER_WEEK);

/** The festival that closes this week. In endless play they come round again. */
export function weeksFestival(world: World): Festival | null {
  const festivals = [...world.content.stories.values()].filter((story) => story.kind === 'festival');
  const week = weekOf(dayOf(world));
  const story = festivals.find(({ part }) => part === ((week - 1) % festivals.length) + 1);
  return story ? { story, week, day: week * DAYS_PER_WEEK } : null;
}

/** This week's festival, from when it is near until its order has been asked for. */
export function festivalToOrder(world: World): Festival | null {
  const day = dayOf(world);
  const week = weekOf(day);
  const isNear = week * DAYS_PER_WEEK - day <= tuned(world, ORDERS.festivalNotice);
  const isAsked = world.components.Campaign.festivalAsked[shopOf(world)] >= week;
  return isNear && !isAsked && !isSandbox(world) ? weeksFestival(world) : null;
}

/** The festival whose host has yet to come in and place the order. */
export function festivalToAnnounce(world: World): Festival | null {
  const { Customer } = world.components;
  const festival = festivalToOrder(world);
  const isHostBusy = each(world, Customer).some((customer) => Customer.id[customer] === festival?.story.customer);
  return isHostBusy ? null : festival;
}
