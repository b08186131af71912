/** What is worth walking up to: pots, loot, weapons and shrines. */
import { Color, Vector4 } from 'three';
import type { LootDef } from '#components/cellar/sheets.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Frame } from '#components/core/stage.ts';
import type { ModelName } from '#render/cellar/models/catalogue.ts';
import type { CellarState } from '#render/cellar/scene-state.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { around, GOLDEN_ANGLE, HALF_TURN, SIDES } from '#render/kit/maths.ts';
import type { MovingModel, Triple } from '#render/kit/model.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import { idleTime } from './begin-frame.ts';

const GLAZES = ['#c8482c', '#18948c', '#3860c8', '#e0a020', '#18948c'].map((glaze) => new Color(glaze));
const GOLD = new Color('#ffc850');
const UNTINTED = new Color(0);
const SPENT = { tint: new Color('#555060'), wash: new Vector4(0.42, 0.38, 0.46, 0.75) };
/** Tipped back, to face the camera. */
const SHOWN_OFF = -0.6;
const HOP = { seconds: 0.5, height: 1.1 };

export const glazeOf = (pot: Serial): Color => GLAZES[pot % GLAZES.length];

function beckon(stage: CellarStage, time: number, at: Triple, colour: Color, size: number): void {
  stage.sprites.add('halo', { at: offsetFrom(at, 0, -size * 0.5, -size * 0.45), size, colour, strength: 0.7 });
  cycles(3, time * 0.6, (age, mote) => {
    const offset = around(mote * GOLDEN_ANGLE + age * 2, size * 0.5, (age - 0.3) * size);
    stage.sprites.add('sparkle', { at: offsetFrom(at, ...offset), size: 0.13 * Math.sin(age * HALF_TURN), colour });
  });
}

export function showPots(stage: CellarStage, _frame: Frame, { pots }: CellarState): void {
  for (const pot of pots.filter((each) => stage.shows(each, 0.8))) {
    stage.put('pot', { at: [pot.x, 0, pot.z], turn: [0, pot.serial, 0] }, { tint: glazeOf(pot.serial) });
    stage.castShadow(pot, 0.55);
  }
}

function modelOfLoot({ borrow, models }: CellarStage, { id, kind }: LootDef): MovingModel {
  if (kind === 'status') return models.morsel;
  return borrow(kind === 'ingredient' ? 'ingredient' : 'prop', id);
}

export function showLoot(stage: CellarStage, frame: Frame, { loot }: CellarState): void {
  const time = idleTime(stage, frame);
  for (const item of loot.filter((each) => stage.shows(each, 1))) {
    const hop = frame.reducedMotion ? 0 : Math.sin(Math.min(1, item.seconds / HOP.seconds) * HALF_TURN) * HOP.height;
    const at: Triple = [item.x, 0.5 + hop + Math.sin(time * 3 + item.serial) * 0.07, item.z];
    const turn: Triple = [SHOWN_OFF, Math.sin(time * 1.7 + item.serial) * 0.5, 0];
    stage.put(modelOfLoot(stage, item.def), { at, turn, scale: 0.75 });
    stage.castShadow(item, 0.35);
    beckon(stage, time, at, GOLD, 0.8);
  }
}

export function showStands(stage: CellarStage, frame: Frame, { stands }: CellarState): void {
  const time = idleTime(stage, frame);
  for (const { x, z, look } of stands.filter((each) => stage.shows(each))) {
    stage.put('stand', { at: [x, 0, z] });
    stage.put(look, { at: [x - 0.3, 0.75 + Math.sin(time * 2) * 0.06, z + 0.1], turn: [SHOWN_OFF, 0, -0.65] });
    stage.castShadow({ x, z }, 0.75);
    beckon(stage, time, [x, 1.1, z], GOLD, 1.1);
  }
}

export function showShrines(stage: CellarStage, frame: Frame, { shrines }: CellarState): void {
  const time = idleTime(stage, frame);
  for (const { id, x, z, isSpent, colour } of shrines.filter((each) => stage.shows(each, 2.2))) {
    const tint = new Color(colour);
    const idol = (`idol ${id}` in stage.models ? `idol ${id}` : 'wishingStar') as ModelName;
    const at: Triple = [x, isSpent ? 1.15 : 1.35 + Math.sin(time * 2) * 0.06, z + 0.05];
    stage.put('shrine', { at: [x, 0, z] }, { tint: isSpent ? SPENT.tint : tint });
    stage.put(
      idol,
      { at, turn: [SHOWN_OFF / 2, isSpent ? 0 : Math.sin(time) * 0.4, 0], scale: 1.3 },
      isSpent ? SPENT : { tint },
    );
    stage.castShadow({ x, z }, 1);
    if (isSpent) continue;
    for (const side of SIDES)
      stage.sprites.add('flame', { at: [x + side * 0.5, 0.35, z + 0.38], size: 0.2, colour: UNTINTED, phase: side });
    beckon(stage, time, offsetFrom(at, 0, 0, -0.7), tint, 1.3);
    stage.shine([x, 0.8, z + 0.9], tint, 1);
  }
}

export const CASKET_LIGHT = new Color('#ffb8f0');

/** It sleeps while the guardian stands. */
export function showCaskets(stage: CellarStage, frame: Frame, { caskets, isLiftLocked }: CellarState): void {
  const time = idleTime(stage, frame);
  for (const { x, z } of caskets.filter((each) => stage.shows(each, 2.2))) {
    stage.put('casket', { at: [x, 0, z] }, { tint: isLiftLocked ? SPENT.tint : CASKET_LIGHT });
    stage.castShadow({ x, z }, 0.9);
    if (isLiftLocked) continue;
    const at: Triple = [x, 0.7, z - 0.5];
    stage.sprites.add('rays', { at, size: 1.3, colour: CASKET_LIGHT, strength: 0.55, phase: time * 0.15 });
    beckon(stage, time, [x, 1.2, z - 0.3], GOLD, 1.1);
    stage.shine([x, 0.9, z + 0.8], CASKET_LIGHT, 1.1);
  }
}
