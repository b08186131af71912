/** The lifts, and the ride: into the floor, down the shaft while the next floor is built, and out of its ceiling. */
import { Color, MathUtils, Vector3, Vector4 } from 'three';
import { LIFT_RADIUS } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import { UNWASHED } from '#render/cellar/gpu/model-pool.ts';
import { SHAFT_LENGTH } from '#render/cellar/models/measures.ts';
import type { CellarState, SeenRide } from '#render/cellar/scene-state.ts';
import { approach, type CellarStage } from '#render/cellar/stage.ts';
import { FULL_TURN, repeat, SIDES } from '#render/kit/maths.ts';
import { idleTime } from './begin-frame.ts';

/** Heights above the floor, in metres. */
const SHAFT = { foot: 4.5, top: 21, shareOfRide: 0.7 };
const SHAFT_RETREAT = 1.3;
const DECK_HEIGHT = 0.1;
const SINK = { metres: 2.4, shareOfRide: 0.3 };
const SIGNS = { onward: new Color('#50f0b0'), locked: new Color('#e03030'), spent: new Color('#6a4428') };
const LANTERN = new Color('#ff9a3c');

/** At an even pace down the shaft, and then softly onto the floor. Under reduced motion it waits, and is then there. */
function heightOnTheWayDown({ progress }: SeenRide, frame: Frame): number {
  const { foot, top, shareOfRide } = SHAFT;
  if (frame.reducedMotion) return progress < shareOfRide ? top / 2 : 0;
  if (progress < shareOfRide) return MathUtils.lerp(top, foot, progress / shareOfRide);
  return foot * ((1 - progress) / (1 - shareOfRide)) ** 1.5;
}

function nearestLift({ floor, keeper }: CellarState): Point {
  const toKeeper = ({ x, z }: Point) => Math.hypot(x - keeper.x, z - keeper.z);
  if (!floor) return keeper;
  return toKeeper(floor.start) < toKeeper(floor.lift) ? floor.start : floor.lift;
}

export function moveLift({ memory, floor: built }: CellarStage, frame: Frame, sceneState: CellarState): void {
  const { ride, floor, keeper } = sceneState;
  let height = 0;
  let blackout = Math.max(
    MathUtils.smoothstep(keeper.fall ?? 0, 0.3, 0.85),
    MathUtils.smoothstep(keeper.faint ?? 0, 0.6, 1),
  );
  if (ride?.direction === 'up') {
    height = memory.turnedAtHeight + (frame.reducedMotion ? 0 : (SHAFT.top / 2) * ride.progress ** 2);
    blackout = MathUtils.smoothstep(ride.progress, 0.7, 1);
  } else if (ride?.isLeaving && floor) {
    const sunk = Math.min(1, ride.progress / SINK.shareOfRide);
    height = -SINK.metres * sunk * sunk;
    blackout = MathUtils.smoothstep(sunk, 0.7, 1);
  } else if (ride) {
    height = heightOnTheWayDown(ride, frame);
  }
  if (ride?.direction !== 'up') memory.turnedAtHeight = Math.max(0, height);

  const { x, z } = nearestLift(sceneState);
  const place = new Vector3(x, height, z);
  // In the shaft the lift is moved over the new floor, and the camera with it.
  if (ride && height > SHAFT.foot + 2) memory.focus?.copy(place);
  memory.lift.copy(place);
  memory.blackout = Math.max(blackout, memory.blackout - frame.seconds * 3.5);
  const gloom = built ? MathUtils.smoothstep(height, 3, SHAFT.foot + 2) : 1;
  memory.floorGloom = Math.max(gloom, MathUtils.lerp(memory.floorGloom, gloom, approach(frame, 14)));
}

function showDeck(stage: CellarStage, { x, y, z }: Vector3, tint: Color, isRidden: boolean): void {
  stage.put('lift', { at: [x, y + DECK_HEIGHT, z] }, isRidden ? { tint, wash: UNWASHED } : { tint });
  for (const side of SIDES) {
    stage.sprites.add('halo', { at: [x + side * 0.92, y + 1.2, z - 0.7], size: 0.6, colour: LANTERN, strength: 0.6 });
  }
}

function showShaft(stage: CellarStage): void {
  const { x, y, z } = stage.memory.lift;
  const { darkness } = stage.air;
  // As the lift nears the floor, the shaft draws up out of the picture.
  const lowest = SHAFT.foot + Math.max(0, SHAFT.foot - y) * SHAFT_RETREAT;
  repeat(SHAFT.top / SHAFT_LENGTH + 1, (length) => {
    const foot = lowest + length * SHAFT_LENGTH;
    // It is lit by the lift's lanterns, and so fades with its distance from them.
    const gloom = MathUtils.smoothstep(Math.abs(foot + SHAFT_LENGTH / 2 - y + 1), 1.5, 10);
    const wash = new Vector4(...darkness.value, gloom * stage.memory.floorGloom);
    if (wash.w < 0.97) stage.put('shaft', { at: [x, foot, z] }, { wash });
  });
}

export function showLifts(stage: CellarStage, frame: Frame, { floor, ride, isLiftLocked }: CellarState): void {
  const { lift } = stage.memory;
  if (ride) {
    showDeck(stage, lift, ride.direction === 'down' ? SIGNS.onward : SIGNS.spent, true);
    stage.put('ropes', { at: lift.toArray() }, { wash: UNWASHED });
    showShaft(stage);
  }
  for (const place of floor ? [floor.start, floor.lift] : []) {
    if (!stage.shows(place, 3)) continue;
    const { x, z } = place;
    stage.put('landing', { at: [x, 0, z] });
    if (ride && x === lift.x && z === lift.z) continue;
    const isOnward = place === floor?.lift;
    const colour = isLiftLocked ? SIGNS.locked : SIGNS.onward;
    showDeck(stage, new Vector3(x, 0, z), isOnward ? colour : SIGNS.spent, false);
    if (!isOnward || isLiftLocked) continue;
    const pulse = (idleTime(stage, frame) * 0.6 + 0.5) % 1;
    const far = LIFT_RADIUS + 0.5 + pulse * 0.7;
    const ring = { near: far - 0.3, far, breadth: FULL_TURN, fill: 0.2, strength: Math.sin(pulse * Math.PI) * 0.8 };
    stage.marks.add('ripple', { at: [x, 0.06, z], colour, ...ring });
  }
}

/** How high the ground is under the keeper, who stands on a deck while on a lift. */
export function deckUnder({ floor, keeper }: CellarState): number {
  const gaps = (floor ? [floor.start, floor.lift] : [keeper]).map(({ x, z }) => Math.hypot(x - keeper.x, z - keeper.z));
  return DECK_HEIGHT * (1 - MathUtils.smoothstep(Math.min(...gaps), LIFT_RADIUS + 0.4, LIFT_RADIUS + 0.7));
}
