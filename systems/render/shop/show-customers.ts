/** Walks, turns and poses each customer. */
import { MathUtils } from 'three';
import { DOORWAY, OUTSIDE, type Point } from '#components/data/layout.ts';
import type { Frame } from '#components/data/stage.ts';
import { FULL_TURN, HALF_TURN } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import { DOOR } from '#render/places.ts';
import type { Gait } from './memory.ts';
import { customerPose } from './poses.ts';
import type { SeenCustomer, Sight } from './sight.ts';
import { easing, livelinessOf, type Stage } from './stage.ts';
import { raised } from './targets.ts';

const STRIDE_A_METRE = 7.5;
/** Metres a second below which a customer is only being nudged. */
const WALKING_PACE = 0.25;

/** Where the path outside ends: a spot that the wall hides, beside the door, and how small someone must be to fit it. */
const HIDING_PLACE = { right: 0.82, back: 1.1, scale: 0.5 };

/**
 * The floor plan's outside is only a step beyond the wall. On screen that step is stretched into a path that bends out
 * of sight, so that nobody is seen to appear. Near the door everyone is also a little smaller, so hats clear the arch.
 */
export function throughDoor({ x, z }: Point): Point & { scale: number } {
  const beyond = MathUtils.clamp((z - DOORWAY.z) / (OUTSIDE.z - DOORWAY.z), 0, 1);
  const bend = MathUtils.smoothstep(beyond, 0.5, 1);
  const ducking = 1 - MathUtils.smoothstep(Math.hypot(x - DOOR.x, z - DOOR.z), 0.5, 1.6);
  return {
    x: x + bend * HIDING_PLACE.right,
    z: z - beyond * beyond * HIDING_PLACE.back,
    scale: (1 - 0.17 * ducking) * MathUtils.lerp(1, HIDING_PLACE.scale, beyond * beyond),
  };
}

function headingToward(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

function updateGait(stage: Stage, frame: Frame, customer: SeenCustomer): Gait {
  const { x, z, lookAt } = customer;
  const resting = lookAt ? headingToward(customer, lookAt) : null;
  const gait = stage.memory.gaits.get(customer.serial) ?? {
    x,
    z,
    heading: resting ?? 0,
    stride: 0,
    walking: 0,
    browsing: 0,
    gloom: 0,
    crossness: 0,
  };
  const moved = Math.hypot(x - gait.x, z - gait.z);
  const isWalking = moved > WALKING_PACE * frame.seconds;
  const wanted = isWalking ? headingToward(gait, customer) : (resting ?? gait.heading);
  const shortestTurn = MathUtils.euclideanModulo(wanted - gait.heading + HALF_TURN, FULL_TURN) - HALF_TURN;
  const ease = easing(stage, frame, 8);
  gait.heading += shortestTurn * ease;
  gait.stride += moved * STRIDE_A_METRE;
  gait.walking = MathUtils.lerp(gait.walking, Number(isWalking), ease);
  gait.browsing = MathUtils.lerp(gait.browsing, Number(customer.state === 'browsing' && !isWalking), ease);
  gait.gloom = MathUtils.lerp(gait.gloom, Number(customer.glum), ease);
  gait.crossness = MathUtils.lerp(gait.crossness, Number(customer.state === 'complaining'), ease);
  stage.memory.gaits.set(customer.serial, gait);
  return Object.assign(gait, { x, z });
}

export function showCustomers(stage: Stage, frame: Frame, sight: Sight): void {
  const { timers, gaits, time } = stage.memory;
  for (const serial of gaits.keys()) {
    if (!sight.customers.some((customer) => customer.serial === serial)) gaits.delete(serial);
  }

  for (const customer of sight.customers) {
    const { serial } = customer;
    const { x, z, scale } = throughDoor(customer);
    const at: Triple = [x, 0, z];
    const gait = updateGait(stage, frame, { ...customer, x, z });
    const model = stage.model('look', customer.look);
    const figure = stage.troupe.call(model);
    const cheering = timers.swell('cheer', serial);
    figure.place({ at, scale, turn: [0, gait.heading, 0] });
    figure.pose(
      customerPose({
        // With the clock stopped, a blink would never end.
        time: frame.reducedMotion ? 1 : time + serial * 1.37,
        stride: gait.stride,
        walking: gait.walking,
        browsing: gait.browsing,
        waving: timers.swell('wave', serial),
        cheering,
        complaining: gait.crossness,
        refusing: timers.swell('refuse', serial),
        drooping: Math.max(timers.swell('droop', serial), gait.gloom) * (1 - cheering) * (1 - gait.crossness),
        liveliness: livelinessOf(frame),
        floats: !model.joints.some(({ name }) => name === 'leftLeg'),
      }),
    );
    stage.castShadow(at, 0.62 * scale);
    const halfHeight = (figure.height * scale) / 2;
    const radii: Triple = [0.62 * scale, halfHeight, 0.5 * scale];
    stage.offer(
      figure,
      { hotspot: { kind: 'customer', serial }, centre: raised(at, halfHeight), radii },
      frame.hovered,
    );
  }
}
