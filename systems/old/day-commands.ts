/** The commands that move a day along. */
import type { Phase } from '#components/core/content.ts';
import { attach, childrenOf, despawn } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { arrivedCrates } from '#systems/brewing/queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { moveToShelf } from '#systems/ingredients/shelf.ts';

export function unpackCrates(world: World): void {
  const { Ingredient } = world.components;
  for (const crate of arrivedCrates(world)) {
    const items = childrenOf(world, crate, Ingredient);
    for (const item of items) moveToShelf(world, item);
    despawn(world, crate);
    world.events.push({ type: 'unpacked', ingredients: items.map((item) => Ingredient.id[item]) });
  }
}

function enterPhase(world: World, phase: Phase): void {
  const { Calendar, Arrivals } = world.components;
  const shop = shopOf(world);
  Calendar.phase[shop] = phase;
  Arrivals.walkInsLeft[shop] = 0;
  Arrivals.ticksToNext[shop] = 0;
  world.events.push({ type: 'phaseChanged', phase, day: dayOf(world) });
}

export function openShop(world: World): void {
  unpackCrates(world);
  enterPhase(world, 'open');
  attach(world, shopOf(world), world.components.Opening, {});
}

export function closeShop(world: World): void {
  enterPhase(world, 'evening');
}
