/** Works the flow out again at each disturbed tower and downstream of it. With none disturbed it does nothing. */
import { NO_SPOONS, type Spoons } from '#components/data/hearth.ts';
import { attach, detach, each, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { isPowered, nextTower } from '#queries/hearth.ts';
import { addSpoons, downstreamOf, payCost } from '#rules/hearth/energy.ts';

export function flowEnergy(world: World): void {
  const { Disturbed, Flow } = world.components;
  const disturbed = each(world, Disturbed);
  if (disturbed.length === 0) return;

  const order = downstreamOf(disturbed, (tower) => nextTower(world, tower as Entity)) as Entity[] | null;
  if (!order) throw new Error('The towers are linked in a ring.');
  const feeders = feedersByTower(world);
  for (const tower of order) {
    const extras = (feeders.get(tower) ?? []).map((feeder) => Flow.extra[feeder]);
    reflow(world, tower, extras.reduce(addSpoons, NO_SPOONS));
  }
  for (const tower of disturbed) detach(world, tower, Disturbed);
}

function feedersByTower(world: World): Map<Entity | null, Entity[]> {
  const feeders = new Map<Entity | null, Entity[]>();
  for (const feeder of each(world, world.components.Link)) {
    const fed = nextTower(world, feeder);
    const others = feeders.get(fed);
    if (others) others.push(feeder);
    else feeders.set(fed, [feeder]);
  }
  return feeders;
}

function reflow(world: World, tower: Entity, arriving: Spoons): void {
  const { Energy, Flow, Reflowed } = world.components;
  const wasPowered = has(world, tower, Flow) ? isPowered(world, tower) : null;
  attach(world, tower, Flow, payCost(read(Energy, tower), arriving));
  attach(world, tower, Reflowed, {});
  if (wasPowered === null || wasPowered === isPowered(world, tower)) return;
  world.events.push({ type: wasPowered ? 'towerDimmed' : 'towerPowered', tower: serialOf(world, tower) });
}
