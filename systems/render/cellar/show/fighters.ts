/** The keeper and the creatures. */
import { Color, MathUtils, type Matrix4, Vector4 } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { creaturePose } from '#render/cellar/acting/creatures.ts';
import { keeperPose } from '#render/cellar/acting/keeper.ts';
import type { Gait } from '#render/cellar/memory.ts';
import type { CellarState, SeenFighter } from '#render/cellar/scene-state.ts';
import { approach, type CellarStage } from '#render/cellar/stage.ts';
import { FULL_TURN, HALF_TURN, matrixOf, QUARTER_TURN } from '#render/kit/maths.ts';
import { burst } from '#render/shop/particles.ts';
import { idleTime } from './begin-frame.ts';
import { DUST, EFFECTS } from './bursts.ts';
import { deckUnder } from './lifts.ts';
import { heightOf, showStatuses, washOfStatuses } from './statuses.ts';

/** Each has a draw call of its own, so only so many are drawn: the nearest. */
const MOST_CREATURES = 20;
const FLASH_SECONDS = 0.2;
/** Radians of the walking cycle for each metre. */
const STRIDE = 2.9;
const FALL_DEPTH = 3.5;
const BELLY = 0.5;
const BAR = { colour: new Color('#f0504a'), length: 0.9, thickness: 0.17 };

function walk(stage: CellarStage, frame: Frame, fighter: SeenFighter, isFrozen: boolean): Gait {
  const gait = stage.memory.gaitOf(fighter.serial, fighter.heading);
  const turn = MathUtils.euclideanModulo(fighter.heading - gait.heading + HALF_TURN, FULL_TURN) - HALF_TURN;
  gait.heading += turn * approach(frame, fighter.attack || fighter.roll !== null ? 40 : 16);
  if (isFrozen) return gait;
  const footfalls = Math.floor(gait.stride / HALF_TURN);
  gait.stride += fighter.speed * frame.seconds * STRIDE;
  const isStep = Math.floor(gait.stride / HALF_TURN) > footfalls;
  if (isStep && fighter.speed > 4 && !frame.reducedMotion)
    burst(stage, frame, EFFECTS.footfall, [fighter.x, 0.1, fighter.z], DUST);
  return gait;
}

/** A roll, a fall and a faint turn the whole figure about its belly. */
function placementOf(fighter: SeenFighter, heading: number, ground: number, squash: number): Matrix4 {
  const { x, z, roll, fall, faint, look } = fighter;
  const toppled = MathUtils.smoothstep(faint ?? 0, 0, 0.35);
  const fallen = fall ?? 0;
  const pitch = MathUtils.smootherstep(roll ?? 0, -0.1, 1) * FULL_TURN * Number(roll !== null) - toppled * QUARTER_TURN;
  const size = look === 'keeper' ? 1 : 1 - MathUtils.smoothstep(faint ?? 0, 0.6, 1);
  const height = ground + BELLY - fallen * fallen * FALL_DEPTH - toppled * 0.2;
  const scale = [size * (1 + squash), size * (1 - squash), size * (1 + squash)] as const;
  const whole = matrixOf({ at: [x, height, z], turn: [pitch, heading + fallen * 5, 0], scale });
  return whole.multiply(matrixOf({ at: [0, -BELLY, 0] }));
}

function washOf(stage: CellarStage, fighter: SeenFighter, flash: number): Vector4 {
  const { attack, look } = fighter;
  if (flash > 0)
    return look === 'keeper' ? new Vector4(1, 0.25, 0.2, flash * 0.55) : new Vector4(1, 1, 0.9, flash * 0.7);
  if (look === 'keeper') return washOfStatuses(fighter);
  if (attack?.stage === 'windUp') return new Vector4(1, 0.3, 0.12, attack.progress * 0.4);
  return stage.memory.floorGloom > 0.05 ? stage.floorWash : washOfStatuses(fighter);
}

function showFighter(stage: CellarStage, frame: Frame, fighter: SeenFighter, gait: Gait, ground: number): void {
  const { modelPool, models, memory } = stage;
  const flash = Math.max(0, 1 - (memory.time - gait.hitAt) / FLASH_SECONDS);
  const pose = (fighter.look === 'keeper' ? keeperPose : creaturePose)(fighter, gait.stride, idleTime(stage, frame));
  const placement = placementOf(fighter, gait.heading, ground, frame.reducedMotion ? 0 : flash * 0.18);
  const tinting = { light: stage.lightAt(fighter), wash: washOf(stage, fighter, flash) };
  const puppet = modelPool.puppet(models[fighter.look], placement, pose, tinting);
  if (fighter.weapon) modelPool.prop(models[fighter.weapon], puppet.frameOf('hinge'), tinting);
  if (fighter.fall !== null) return;
  if (ground >= 0) stage.castShadow(fighter, fighter.radius * 1.5 + 0.1, ground);
  if (fighter.faint === null) showStatuses(stage, frame, fighter, ground);
}

function showHealth({ marks }: CellarStage, creature: SeenFighter): void {
  const { x, z, health, isGuardian, fall, faint } = creature;
  if (health >= 1 || isGuardian || fall !== null || faint !== null) return;
  const { colour, length, thickness } = BAR;
  const at = [x - length / 2, heightOf(creature) + 0.35, z] as const;
  marks.add('bar', { at, heading: QUARTER_TURN, far: length, breadth: thickness, fill: health, colour });
}

export function showFighters(stage: CellarStage, frame: Frame, sceneState: CellarState): void {
  const { keeper, creatures, ride, isHitStopped } = sceneState;
  const { lift, focus } = stage.memory;
  const aboard = ride && MathUtils.smoothstep(ride.progress, 0, 0.15);
  const rider =
    aboard === null
      ? keeper
      : {
          ...keeper,
          speed: 0,
          heading: 0,
          x: MathUtils.lerp(keeper.x, lift.x, aboard),
          z: MathUtils.lerp(keeper.z, lift.z, aboard),
        };
  const ground = deckUnder({ ...sceneState, keeper: rider }) + (ride ? lift.y : 0);
  showFighter(stage, frame, rider, walk(stage, frame, rider, isHitStopped), ground);

  const offCentre = ({ x, z }: SeenFighter) => Math.hypot(x - (focus?.x ?? 0), z - (focus?.z ?? 0));
  const inView = creatures.filter((creature) => stage.shows(creature, creature.radius * 2 + 0.8));
  for (const creature of inView
    .toSorted((first, second) => offCentre(first) - offCentre(second))
    .slice(0, MOST_CREATURES)) {
    showFighter(stage, frame, creature, walk(stage, frame, creature, isHitStopped || ride !== null), 0);
    showHealth(stage, creature);
  }
}
