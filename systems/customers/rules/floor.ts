/** Where on the floor a customer fits. */
import {
  CUSTOMER_RADIUS,
  DOORWAY,
  FURNITURE,
  type Obstacle,
  OUTSIDE,
  type Point,
  WALKABLE,
} from '#components/core/layout.ts';
import { distance } from '#systems/core/rules/index.ts';

/** How near two customers' centres may come. Coats may brush. */
const PERSONAL_SPACE = 0.72;

const DOOR_LEEWAY = 0.25;
const OBSTACLES: readonly Obstacle[] = Object.values(FURNITURE);

function gapTo(point: Point, obstacle: Obstacle): number {
  const nearest = {
    x: Math.min(Math.max(point.x, obstacle.x - obstacle.halfWidth), obstacle.x + obstacle.halfWidth),
    z: Math.min(Math.max(point.z, obstacle.z - obstacle.halfDepth), obstacle.z + obstacle.halfDepth),
  };
  return distance(point, nearest) - obstacle.radius;
}

export function isOpenFloor(point: Point): boolean {
  const { x, z } = point;
  const inDoor = Math.abs(x - DOORWAY.x) <= DOOR_LEEWAY && z >= OUTSIDE.z && z <= DOORWAY.z;
  const inRoom = x >= WALKABLE.left && x <= WALKABLE.right && z >= WALKABLE.back && z <= WALKABLE.front;
  return (inDoor || inRoom) && OBSTACLES.every((obstacle) => gapTo(point, obstacle) >= CUSTOMER_RADIUS);
}

export function isCrowded(point: Point, others: readonly Point[]): boolean {
  return others.some((other) => distance(point, other) < PERSONAL_SPACE);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
}
