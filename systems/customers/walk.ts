/**
 * Moves everyone who has a Route one step along it. A walker sets off only on a way that is clear of the others
 * and of the ways that they have yet to walk, so once under way nobody has to dodge.
 */
import type { Point } from '#components/core/layout.ts';
import { TICK_SECONDS, toTicks } from '#components/core/time.ts';
import { detach, each, has } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { customersInShop } from './queries.ts';
import { between, isCrowded } from './rules/floor.ts';
import { footprints, planRoute } from './rules/route.ts';
import { CUSTOMERS } from './tuning.ts';

const RETRY_TICKS = toTicks(0.3);
/** After being held up this long a walker squeezes past, so that no jam can last. */
const SQUEEZE_TICKS = toTicks(12);
const CLAIM_SPACING = 0.2;

export function walk(world: World): void {
  const { Customer, Position, Route } = world.components;
  for (const entity of each(world, Customer, Position)) {
    Position.previousX[entity] = Position.x[entity];
    Position.previousZ[entity] = Position.z[entity];
  }
  for (const walker of each(world, Position, Route)) {
    if (Route.waypoints[walker].length === 0) tryToSetOff(world, walker);
    if (Route.waypoints[walker].length > 0) takeStep(world, walker);
  }
}

function floorClaimedBy(world: World, customer: Entity): Point[] {
  const { Route } = world.components;
  const here = positionOf(world, customer);
  const ahead = has(world, customer, Route) ? Route.waypoints[customer] : [];
  return [here, ...footprints(here, ahead, CLAIM_SPACING)];
}

function tryToSetOff(world: World, walker: Entity): void {
  const { Route } = world.components;
  const waited = Route.blockedTicks[walker]++;
  if (waited % RETRY_TICKS !== 0) return;

  const here = positionOf(world, walker);
  const others = customersInShop(world).filter((other) => other !== walker);
  const claimed = others.flatMap((other) => floorClaimedBy(world, other));
  const waypoints = planRoute(here, Route.goal[walker], claimed);
  const isClear = footprints(here, waypoints).every((point) => !isCrowded(point, claimed));
  if (isClear || waited >= SQUEEZE_TICKS) Route.waypoints[walker] = waypoints;
}

function takeStep(world: World, walker: Entity): void {
  const { Position, Route } = world.components;
  const here = positionOf(world, walker);
  const [next, ...rest] = Route.waypoints[walker];
  const stride = statOf(world, walker, 'walkSpeed') * tuned(world, CUSTOMERS.walkPace) * TICK_SECONDS;
  const gap = distance(here, next);
  const reached = gap <= stride ? next : between(here, next, stride / gap);
  Position.x[walker] = reached.x;
  Position.z[walker] = reached.z;

  if (reached !== next) return;
  Route.waypoints[walker] = rest;
  if (rest.length === 0) detach(world, walker, Route);
}
