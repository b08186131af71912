/** Moves everyone who has a Route one step along it, round the furniture and each other. */
import { TICK_SECONDS, toTicks } from '#components/data/time.ts';
import { detach, each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { customersInShop, positionOf } from '#queries/customers.ts';
import { tuned } from '#queries/shop.ts';
import { statOf } from '#queries/status.ts';
import { distance } from '#rules/walking/floor.ts';
import { planRoute } from '#rules/walking/route.ts';
import { stride } from '#rules/walking/stride.ts';

const REPLAN_TICKS = toTicks(0.3);
/** After being held up this long a walker squeezes past, so that no jam can last. */
const SQUEEZE_TICKS = toTicks(6);

export function walk(world: World): void {
  const { Position, Route } = world.components;
  for (const entity of each(world, Position)) {
    Position.previousX[entity] = Position.x[entity];
    Position.previousZ[entity] = Position.z[entity];
  }
  for (const walker of each(world, Position, Route)) takeStep(world, walker);
}

function takeStep(world: World, walker: Entity): void {
  const { Position, Route } = world.components;
  const here = positionOf(world, walker);
  const others = customersInShop(world).filter((other) => other !== walker);
  const placesOf = (entities: Entity[]) => entities.map((entity) => positionOf(world, entity));

  if (Route.waypoints[walker].length === 0) {
    // Other walkers will have moved on, unless they have already been in the way.
    const inTheWay = others.filter((other) => Route.blockedTicks[walker] > 0 || !has(world, other, Route));
    Route.waypoints[walker] = planRoute(here, Route.goal[walker], placesOf(inTheWay));
  }

  const [next, ...rest] = Route.waypoints[walker];
  const length = statOf(world, walker, 'walkSpeed') * tuned(world, 'walkPace') * TICK_SECONDS;
  const isSqueezing = Route.blockedTicks[walker] >= SQUEEZE_TICKS;
  const { to, hindered } = stride(here, next, length, isSqueezing ? [] : placesOf(others));
  Position.x[walker] = to.x;
  Position.z[walker] = to.z;

  if (hindered) {
    Route.blockedTicks[walker]++;
    if (Route.blockedTicks[walker] % REPLAN_TICKS === 0) Route.waypoints[walker] = [];
  } else if (distance(to, next) === 0) {
    Route.waypoints[walker] = rest;
    if (rest.length === 0) detach(world, walker, Route);
  }
}
