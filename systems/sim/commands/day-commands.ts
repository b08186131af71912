/** The commands that move a day along. */
import type { Phase } from '#components/data/content.ts';
import { childrenOf, despawn, setOwner } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { arrivedCrates } from '#queries/brewing.ts';
import { dayOf, shopOf, tuned } from '#queries/shop.ts';
import { statOf } from '#queries/status.ts';

export function unpackCrates(world: World): void {
  const { Ingredient } = world.components;
  for (const crate of arrivedCrates(world)) {
    const items = childrenOf(world, crate, Ingredient);
    for (const item of items) setOwner(world, item, shopOf(world));
    despawn(world, crate);
    world.events.push({ type: 'unpacked', ingredients: items.map((item) => Ingredient.id[item]) });
  }
}

function enterPhase(world: World, phase: Phase, walkIns: number): void {
  const { Calendar, Arrivals } = world.components;
  const shop = shopOf(world);
  Calendar.phase[shop] = phase;
  Arrivals.walkInsLeft[shop] = walkIns;
  Arrivals.ticksToNext[shop] = 0;
  world.events.push({ type: 'phaseChanged', phase, day: dayOf(world) });
}

function walkInsToday(world: World): number {
  const every = tuned(world, 'extraVisitorEvery');
  const extra = every > 0 ? Math.floor((dayOf(world) - 1) / every) : 0;
  const usual = Math.min(tuned(world, 'firstDayVisitors') + extra, tuned(world, 'mostVisitors'));
  return usual + Math.floor(statOf(world, shopOf(world), 'visitors'));
}

export function openShop(world: World): void {
  unpackCrates(world);
  enterPhase(world, 'open', walkInsToday(world));
}

export function closeShop(world: World): void {
  enterPhase(world, 'evening', 0);
}
