/** The door, the bells, the teapot, the book, and the rack with its potions. */
import { Color, MathUtils, Vector3 } from 'three';
import type { Fixture, Frame } from '#components/core/stage.ts';
import type { Pose } from '#render/gpu/figure.ts';
import { DOOR, EYE, RACK_SLOTS, rackSlot, TEAPOT } from '#render/places.ts';
import type { PieceName } from './room/room.ts';
import type { SceneState } from './scene-state.ts';
import { easing, livelinessOf, type Stage, STILL_PIECES } from './stage.ts';
import { offsetFrom, plume } from './wisps.ts';

export const RACKED_BOTTLE_SIZE = 0.78;
const DOOR_OPENS_WITHIN = 1.15;
const DOOR_SWING = 1.5;
/** The share of its swing by which the door opens when pointed at, since the arch hides its outline. */
const DOOR_AJAR = 0.25;
/** The share of the way to the camera by which a highlighted copy stands before its original. */
const COPY_LIFT = 0.0008;
const STEAM = new Color('#fff4e8');

function show(stage: Stage, frame: Frame, name: PieceName & Fixture, pose: Pose = {}): void {
  const figure = stage.figurePool.call(stage.room.pieces[name]);
  figure.pose(pose);
  figure.highlight(frame.hovered?.kind === name);
}

function highlightStillPiece(stage: Stage, frame: Frame): void {
  const name = STILL_PIECES.find((piece) => piece === frame.hovered?.kind);
  if (!name) return;
  const copy = stage.figurePool.call(stage.room.pieces[name]);
  // Shrinking toward the camera brings it nearer without moving it on screen.
  copy.place({ at: new Vector3(...EYE).multiplyScalar(COPY_LIFT).toArray(), scale: 1 - COPY_LIFT });
  copy.highlight(true);
}

export function showFixtures(stage: Stage, frame: Frame): void {
  const { timers } = stage.memory;
  const liveliness = livelinessOf(frame);

  const ring = timers.wobble('ring', 3) * liveliness;
  show(stage, frame, 'bell', { root: { scale: [1 + ring * 0.15, 1 - ring * 0.25, 1 + ring * 0.15] } });
  highlightStillPiece(stage, frame);

  const pour = timers.strength('pour', frame);
  const tilt = pour * liveliness;
  show(stage, frame, 'teapot', { root: { at: [0, tilt * 0.28, 0], turn: [0, 0, tilt * 0.65] } });
  const spout = offsetFrom(TEAPOT, -0.33 - tilt * 0.1, 0.32, 0.1);
  plume(stage, {
    from: spout,
    colour: STEAM,
    puffs: 7,
    height: 0.4 + pour * 0.5,
    size: 0.07 + pour * 0.13,
    strength: 0.25 + pour * 0.4,
    pace: 0.4,
  });
}

export function swingDoor(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory } = stage;
  const isWanted = sceneState.customers.some(({ x, z }) => Math.hypot(x - DOOR.x, z - DOOR.z) < DOOR_OPENS_WITHIN);
  if (isWanted && memory.doorOpening <= DOOR_AJAR && !memory.isFirstFrame) memory.timers.start('doorBell');
  const ajar = frame.hovered?.kind === 'door' ? DOOR_AJAR : 0;
  memory.doorOpening = MathUtils.lerp(memory.doorOpening, isWanted ? 1 : ajar, easing(stage, frame, isWanted ? 10 : 4));
  show(stage, frame, 'door', { hinge: { turn: [0, memory.doorOpening * DOOR_SWING, 0] } });
  const swing = memory.timers.wobble('doorBell', 4) * 0.7 * livelinessOf(frame);
  stage.figurePool.call(stage.room.pieces.doorBell).pose({ hinge: { turn: [0, 0, swing] } });
}

export function showRack(stage: Stage, _frame: Frame, sceneState: SceneState): void {
  sceneState.potions.slice(0, RACK_SLOTS).forEach(({ serial, colour, bottle: shape }, slot) => {
    if (stage.memory.aloft.some((flight) => flight.serial === serial)) return;
    const bottle = stage.figurePool.call(stage.model('bottle', shape));
    bottle.place({ at: rackSlot(slot), turn: [0, 0.4, 0], scale: RACKED_BOTTLE_SIZE });
    bottle.tint.set(colour);
    stage.sprites.add('halo', {
      at: offsetFrom(rackSlot(slot), 0, 0.12, 0),
      size: 0.3,
      colour: bottle.tint,
      strength: 0.1,
    });
  });
}
