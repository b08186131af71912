/** Pressure plates, what they set off, and clouds of gas. */
import { Color, MathUtils } from 'three';
import type { Frame } from '#components/core/stage.ts';
import type { CellarState, SeenTrap } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, FULL_TURN, GOLDEN_ANGLE, HALF_TURN } from '#render/kit/maths.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import { idleTime } from './begin-frame.ts';
import { DANGER, POISON, WARNING_HEIGHT } from './strikes.ts';

const EMBLEMS = { spikes: new Color('#ff4a3a'), gas: POISON, darts: new Color('#ffc030') };
const UNARMED = new Color('#5a5460');
const PLATE_TRAVEL = 0.07;
const SPIKE_SECONDS = { up: 0.06, down: 0.35 };
const DART_LANE = { width: 0.5, beyondPlate: 2 };
const PUFFS_A_METRE = 6;

/** From 0 in their holes to 1. They peep out as the plate clicks. */
function spikeHeight({ state, secondsInState }: SeenTrap): number {
  if (state === 'sprung') return Math.min(1, secondsInState / SPIKE_SECONDS.up);
  if (state === 'resting') return Math.max(0, 1 - secondsInState / SPIKE_SECONDS.down);
  return state === 'pressed' ? 0.15 : 0;
}

function showWorks(stage: CellarStage, trap: SeenTrap): void {
  const { x, z, def, muzzle, state } = trap;
  const warning = {
    fill: trap.secondsInState / Math.max(def.delay, 0.01),
    colour: def.kind === 'gas' ? POISON : DANGER,
  };
  if (def.kind === 'darts') {
    const heading = Math.atan2(x - muzzle.x, z - muzzle.z);
    const far = Math.hypot(x - muzzle.x, z - muzzle.z) + DART_LANE.beyondPlate;
    stage.put('muzzle', { at: [muzzle.x, 0, muzzle.z], turn: [0, heading, 0] });
    const lane = { at: [muzzle.x, WARNING_HEIGHT, muzzle.z] as const, heading, far, breadth: DART_LANE.width };
    if (state === 'pressed') stage.marks.add('lane', { ...warning, ...lane });
    return;
  }
  if (state === 'pressed')
    stage.marks.add('sector', { ...warning, at: [x, WARNING_HEIGHT, z], far: def.radius, breadth: FULL_TURN });
  if (def.kind === 'gas') return stage.put('vents', { at: [x, 0, z] });
  stage.put('spikeHoles', { at: [x, 0, z], scale: [def.radius, 1, def.radius] });
  const height = spikeHeight(trap);
  if (height > 0) stage.put('spikes', { at: [x, 0, z], scale: [def.radius, height, def.radius] });
}

export function showTraps(stage: CellarStage, _frame: Frame, { traps }: CellarState): void {
  for (const trap of traps.filter((each) => stage.shows(each) || stage.shows(each.muzzle))) {
    const isArmed = trap.state === 'armed';
    const tint = trap.state === 'resting' ? UNARMED : EMBLEMS[trap.def.kind];
    stage.put('plate', { at: [trap.x, isArmed ? 0 : -PLATE_TRAVEL, trap.z] }, { tint });
    showWorks(stage, trap);
  }
}

export function showClouds(stage: CellarStage, frame: Frame, { clouds }: CellarState): void {
  const time = idleTime(stage, frame);
  for (const { x, z, radius, secondsLeft } of clouds.filter((cloud) => stage.shows(cloud, cloud.radius))) {
    const strength = MathUtils.clamp(secondsLeft * 2, 0, 1);
    const edge = { far: radius, breadth: FULL_TURN, fill: 0, colour: POISON, strength: strength * 0.8 };
    stage.marks.add('sector', { at: [x, WARNING_HEIGHT, z], ...edge });
    cycles(Math.ceil(radius * PUFFS_A_METRE), time * 0.5, (age, puff) => {
      const offset = around(puff * GOLDEN_ANGLE + age, radius * 0.85 * Math.sqrt(age), 0.35 + age * 0.2);
      const body = Math.sin(age * HALF_TURN) * strength * 0.4;
      stage.sprites.add('puff', {
        at: offsetFrom([x, 0, z], ...offset),
        size: 0.4 + age * 0.4,
        colour: POISON,
        strength: body,
      });
    });
  }
}
