/** What can be pointed at, as ellipsoids that are cheap to test on every pointer move. */
import { Ray, Sphere, Vector3 } from 'three';
import type { Fixture, Hotspot } from '#components/core/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { BOOK, CAT, COUNTER_BELL, DOOR, POT, type Pot, RACK, TEAPOT } from '#render/places.ts';

export interface Target {
  readonly hotspot: Hotspot;
  readonly centre: Triple;
  readonly radii: Triple;
}

export function raised([x, y, z]: Triple, height: number): Triple {
  return [x, y + height, z];
}

function fixture(kind: Fixture, centre: Triple, radii: Triple): Target {
  return { hotspot: { kind }, centre, radii };
}

export const FIXTURE_TARGETS: readonly Target[] = [
  fixture('cauldron', raised(POT, 1.1), [1.02, 0.62, 1.02]),
  fixture('cat', raised(CAT, 0.58), [0.5, 0.64, 0.5]),
  fixture('door', [DOOR.x, 1.3, DOOR.z + 0.1], [0.85, 1.45, 0.1]),
  fixture('bell', raised(COUNTER_BELL, 0.11), [0.22, 0.2, 0.22]),
  fixture('teapot', raised(TEAPOT, 0.18), [0.32, 0.25, 0.25]),
  fixture('rack', raised(RACK, 0.14), [0.95, 0.26, 0.27]),
  fixture('book', raised(BOOK, 0.04), [0.36, 0.2, 0.48]),
];

/** The spoon and the fire go with whichever pot is in use. */
export function potTargets({ at, surface: [x, y, z], size }: Pot): Target[] {
  const tallness = Math.sqrt(size);
  return [
    fixture('spoon', [x + 0.38 * size, y + 0.58 * tallness, z - 0.6 * size], [0.3, 0.45 * tallness, 0.35]),
    fixture('fire', raised(at, 0.2 * size), [1.12 * size, 0.34 * tallness, 1.12 * size]),
  ];
}

export function sameHotspot(first: Hotspot | null, second: Hotspot): boolean {
  if (first?.kind !== second.kind) return false;
  return !('serial' in first && 'serial' in second) || first.serial === second.serial;
}

export function nearestTarget(targets: readonly Target[], eye: Vector3, sceneState: Vector3): Target | null {
  const unitBall = new Sphere(new Vector3(), 1);
  let nearest: Target | null = null;
  let nearestDistance = Infinity;
  for (const target of targets) {
    // Squash space until the ellipsoid is the unit ball.
    const centre = new Vector3(...target.centre);
    const radii = new Vector3(...target.radii);
    const ray = new Ray(eye.clone().sub(centre).divide(radii), sceneState.clone().divide(radii).normalize());
    const hit = ray.intersectSphere(unitBall, new Vector3());
    const distance = hit ? hit.multiply(radii).add(centre).distanceTo(eye) : Infinity;
    if (distance < nearestDistance) [nearest, nearestDistance] = [target, distance];
  }
  return nearest;
}

export function topOf({ centre, radii }: Target): Triple {
  return raised(centre, radii[1] + 0.05);
}
