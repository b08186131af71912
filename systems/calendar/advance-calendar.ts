/** Counts the tick, follows the day's trade, and turns the page when the night has passed. */
import { attach, detach, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { EMPTY_TALLY } from '#prefabs/shop.ts';
import { shopOf } from '#systems/core/index.ts';
import { visitsToCome, visitsUnderWay } from '#systems/customers/index.ts';
import { isContestAhead } from '#systems/festivals/index.ts';

export function advanceCalendar(world: World): void {
  const { Calendar, NewDay, Opening, Closing } = world.components;
  const shop = shopOf(world);
  Calendar.tick[shop]++;
  for (const moment of [Opening, Closing]) detach(world, shop, moment);
  if (has(world, shop, NewDay)) beginDay(world, shop);
  Calendar.progress[shop] = progressOf(world, shop);
}

function progressOf(world: World, shop: Entity): number {
  const { Calendar, Arrivals } = world.components;
  if (Calendar.phase[shop] === 'morning') return 0;
  const finished = Arrivals.finished[shop];
  const left =
    Calendar.phase[shop] === 'open'
      ? visitsToCome(world) + visitsUnderWay(world).length + Number(isContestAhead(world))
      : 0;
  return left === 0 ? 1 : finished / (finished + left);
}

function beginDay(world: World, shop: Entity): void {
  const { Calendar, NewDay, Ledger, Shop, Arrivals } = world.components;
  const day = NewDay.day[shop];
  detach(world, shop, NewDay);
  Calendar.day[shop] = day;
  Calendar.phase[shop] = 'morning';
  Ledger.today[shop] = EMPTY_TALLY;
  Shop.catPetted[shop] = false;
  attach(world, shop, Arrivals, { walkInsLeft: 0, ticksToNext: 0, finished: 0, deck: Arrivals.deck[shop] });
  world.events.push({ type: 'phaseChanged', phase: 'morning', day });
}
