/** What the keeper was up against when brewing a potion. */
import { has, read } from '#components/entities.ts';
import type { Performance } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { mutedAmong, recipeMuting } from '#systems/brewing/rules/index.ts';
import { unsparingProblemOf } from './reservation-queries.ts';
import { underCharms } from './rules/muting.ts';

/** With the counter and the charms as they were then. */
export function performanceOf(world: World, customer: Entity, potion: Entity): Performance {
  const { Potion, Charmed } = world.components;
  const { type, moves, shelf } = read(Potion, potion);
  const charms = has(world, potion, Charmed) ? Charmed.charms[potion] : [];
  const stillKnown = shelf.filter((id) => world.content.ingredients.has(id));
  return {
    problem: underCharms(unsparingProblemOf(world, customer, stillKnown), charms, world.content),
    recipe: recipeMuting({ type, moves }, mutedAmong(charms)),
  };
}
