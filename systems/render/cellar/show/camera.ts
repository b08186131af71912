/** Keeps the camera on the keeper, a little ahead of where they are going. */
import { MathUtils, Vector3 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import type { CellarState } from '#render/cellar/scene-state.ts';
import { approach, type CellarStage } from '#render/cellar/stage.ts';
import { around } from '#render/kit/maths.ts';

const EYE_LEVEL = 0.7;
/** The camera leads by as far as the keeper runs in this many seconds. */
const LEAD_SECONDS = 0.26;
const ZOOMS = { usual: 1, riding: 1.45, fainting: 1.5, guardian: 0.78 };
const GUARDIAN = { framedWithin: 10, pull: 0.35 };
const SHAKE = { metres: 0.16, hertz: 47, fadePerSecond: 3.5 };

export function followKeeper(
  { memory, lens }: CellarStage,
  frame: Frame,
  { keeper, creatures, ride }: CellarState,
): void {
  const goal = ride ? memory.lift.clone() : new Vector3(keeper.x, 0, keeper.z);
  const guardian = creatures.find(
    ({ isGuardian, x, z }) => isGuardian && Math.hypot(x - keeper.x, z - keeper.z) < GUARDIAN.framedWithin,
  );
  if (guardian && !ride) goal.lerp(new Vector3(guardian.x, 0, guardian.z), GUARDIAN.pull);
  else if (!ride && !frame.reducedMotion) goal.add(new Vector3(...around(keeper.heading, keeper.speed * LEAD_SECONDS)));
  goal.y = Math.max(0, goal.y) + EYE_LEVEL;

  // The lift is followed exactly, or the keeper would slide about on the screen.
  memory.focus = (memory.focus ?? goal).lerp(goal, approach(frame, 5)).setY(goal.y);
  const focus = memory.focus.clone();
  let zoom = guardian ? ZOOMS.guardian : ZOOMS.usual;
  if (!frame.reducedMotion) {
    if (ride && memory.floorGloom > 0.5) zoom = ZOOMS.riding;
    if (keeper.faint !== null) zoom = ZOOMS.fainting;
    const beat = memory.time * SHAKE.hertz;
    focus.add(new Vector3(Math.sin(beat), 0, Math.cos(beat * 1.3)).multiplyScalar(memory.jolt * SHAKE.metres));
  }
  memory.jolt = Math.max(0, memory.jolt - frame.seconds * SHAKE.fadePerSecond);
  memory.zoom = MathUtils.lerp(memory.zoom, zoom, approach(frame, 3));
  lens.lookAt(focus, memory.zoom);
}
