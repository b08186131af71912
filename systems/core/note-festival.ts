/** The record of the festivals in which the shop took part. */
import type { World } from '#components/world.ts';
import { shopOf } from './queries.ts';

export function noteFestival(world: World, week: number): void {
  const { festivalsServed } = world.components.Campaign;
  festivalsServed[shopOf(world)] = [...new Set([...festivalsServed[shopOf(world)], week])];
}
