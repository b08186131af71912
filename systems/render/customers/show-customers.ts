/** Walks, turns and poses each customer. */
import { MathUtils } from 'three';
import { DOORWAY, OUTSIDE, type Point } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { DOOR } from '#render/places.ts';
import type { Memory } from '#render/shop/memory.ts';
import type { SceneState, SeenCustomer } from '#render/shop/scene-state.ts';
import { easing, type Stage } from '#render/shop/stage.ts';
import { raised } from '#render/shop/targets.ts';
import { customerActs } from './acting/customer-acts.ts';
import { customerPose } from './acting/poses.ts';
import { type Reaction, REACTIONS } from './acting/reactions.ts';
import { type Act, perform } from './acting/stance.ts';
import { showEmote } from './emotes.ts';
import { firstGait, nextGait } from './gait.ts';

export const HEAD_HEIGHT = 1.55;
/** Seconds between the clocks of one customer and the next, so that they do not move in step. */
export const STAGGER = 2.9;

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

function reactionsOf({ timers }: Memory, frame: Frame, { serial }: SeenCustomer): Act[] {
  const running = (Object.keys(REACTIONS) as Reaction[]).filter((name) => timers.isRunning(name, serial));
  return running.map((name) => ({
    gesture: REACTIONS[name],
    strength: timers.strength(name, frame, serial),
    progress: timers.progress(name, serial),
  }));
}

export function showCustomers(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { gaits, purchases } = stage.memory;
  for (const serial of gaits.keys()) {
    if (sceneState.customers.some((customer) => customer.serial === serial)) continue;
    gaits.delete(serial);
    purchases.delete(serial);
  }
  if (frame.tableau) return;
  for (const customer of sceneState.customers) showCustomer(stage, frame, customer);
}

function showCustomer(stage: Stage, frame: Frame, customer: SeenCustomer): void {
  const { memory } = stage;
  const { serial, look } = customer;
  const { x, z, scale } = throughDoor(customer);
  const drawn = { ...customer, x, z };
  const gait = nextGait(memory.gaits.get(serial) ?? firstGait(drawn), drawn, frame.seconds, easing(stage, frame, 8));
  memory.gaits.set(serial, gait);

  const time = frame.reducedMotion ? null : memory.time + serial * STAGGER;
  const purchase = memory.purchases.get(serial);
  const hasBottle = purchase !== undefined && !memory.aloft.some(({ buyer }) => buyer === serial);
  const reactions = reactionsOf(memory, frame, customer);
  const bearing = perform(customerActs({ ...gait, look, time, hasBottle, reactions }), time);

  const at: Triple = [x, 0, z];
  const figure = stage.figurePool.call(stage.model('look', look));
  figure.place({ at, scale, turn: [0, gait.heading, 0] });
  figure.pose(customerPose(bearing, hasBottle));
  if (hasBottle) figure.tint.set(purchase);
  if (bearing.emote) showEmote(stage, bearing.emote, raised(at, HEAD_HEIGHT * scale), scale);
  stage.castShadow(at, 0.62 * scale);

  const halfHeight = (figure.height * scale) / 2;
  const radii: Triple = [0.62 * scale, halfHeight, 0.5 * scale];
  stage.offer(figure, { hotspot: { kind: 'customer', serial }, centre: raised(at, halfHeight), radii }, frame.hovered);
}
