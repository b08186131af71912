/** Works the flow out again at each outdated tower and downstream of it. With none outdated it does nothing. */
import { attach, detach, each, has, read, serialOf } from '#components/entities.ts';
import { type EnergyAmounts, NO_ENERGY } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { isPowered, nextTower } from './queries.ts';
import { addEnergy, downstreamOf, payCost } from './rules/energy.ts';

export function flowEnergy(world: World): void {
  const { FlowOutdated, Flow } = world.components;
  const outdated = each(world, FlowOutdated);
  if (outdated.length === 0) return;

  const order = downstreamOf(outdated, (tower) => nextTower(world, tower as Entity)) as Entity[] | null;
  if (!order) throw new Error('The towers are linked in a ring.');
  const feeders = feedersByTower(world);
  for (const tower of order) {
    const extras = (feeders.get(tower) ?? []).map((feeder) => Flow.extra[feeder]);
    updateFlow(world, tower, extras.reduce(addEnergy, NO_ENERGY));
  }
  for (const tower of outdated) detach(world, tower, FlowOutdated);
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

function updateFlow(world: World, tower: Entity, arriving: EnergyAmounts): void {
  const { Energy, Flow, FlowChanged } = world.components;
  const wasPowered = has(world, tower, Flow) ? isPowered(world, tower) : null;
  attach(world, tower, Flow, payCost(read(Energy, tower), arriving));
  attach(world, tower, FlowChanged, {});
  if (wasPowered === null || wasPowered === isPowered(world, tower)) return;
  world.events.push({ type: wasPowered ? 'towerDimmed' : 'towerPowered', tower: serialOf(world, tower) });
}
