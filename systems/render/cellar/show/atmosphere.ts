/** The floor itself, its flames and glows, the dust in its air, and the keeper's lantern. */
import { Color } from 'three';
import { TILES } from '#components/cellar/floor-plan.ts';
import type { Frame } from '#components/core/stage.ts';
import type { CellarState } from '#render/cellar/scene-state.ts';
import { approach, type CellarStage } from '#render/cellar/stage.ts';
import { displayColour } from '#render/gpu/lighting.ts';
import { noise } from '#render/kit/maths.ts';
import { idleTime } from './begin-frame.ts';

const SHAFT_DARKNESS = '#1b1530';
const LANTERN = new Color(1.25, 0.85, 0.42);
const UNTINTED = new Color(0);
/** One mote of dust drifts in each square of this side, as far as `MOTE_RANGE` squares from the keeper. */
const MOTE_SPACING = 3;
const MOTE_RANGE = 3;

export function showAtmosphere(stage: CellarStage, frame: Frame, { keeper, ride }: CellarState): void {
  const { air, memory, floor, floorMesh } = stage;
  const darkness = displayColour(new Color(floor?.air.darkness ?? SHAFT_DARKNESS));
  air.darkness.value.lerp(darkness, memory.blackout === 1 ? 1 : approach(frame, 4));
  stage.curtain.lower(memory.blackout);
  stage.darkness.setFromVector3(air.darkness.value);
  air.lightPlaces.value[0].set(keeper.x, (ride ? memory.lift.y : 0) + 1.7, keeper.z + 0.3);
  air.lightColours.value[0].copy(LANTERN);
  air.projection.value.copy(stage.lens.projection);
  floorMesh.gloom.value = memory.floorGloom;
  stage.floorWash.set(...air.darkness.value.toArray(), memory.floorGloom);
  floorMesh.show(floor, !stage.isFloorHidden, stage.lens);
  showLights(stage);
}

function showLights({ floor, lens, sprites, memory, isFloorHidden }: CellarStage): void {
  if (!floor || isFloorHidden) return;
  const brightness = 1 - memory.floorGloom;
  for (const { at, size, colour, strength } of floor.halos) {
    if (lens.sees(at, size))
      sprites.add('halo', { at, size, colour: new Color(colour), strength: strength * brightness });
  }
  floor.flames.forEach(({ at, height }, flame) => {
    if (lens.sees(at, height))
      sprites.add('flame', { at, size: height * brightness, colour: UNTINTED, phase: flame * 0.37 });
  });
}

/** They also rise out of the pits, which tells a pit from a shadow. */
export function showMotes(stage: CellarStage, frame: Frame, { keeper, floor }: CellarState): void {
  if (!stage.floor || !floor || stage.isFloorHidden) return;
  const colour = new Color(stage.floor.air.motes);
  const time = idleTime(stage, frame);
  const [column, row] = [keeper.x, keeper.z].map((metres) => Math.round(metres / MOTE_SPACING));
  for (let across = column - MOTE_RANGE; across <= column + MOTE_RANGE; across++) {
    for (let down = row - MOTE_RANGE; down <= row + MOTE_RANGE; down++) {
      const age = (time * 0.13 + noise(across * 7, down * 5, 1) + 1) % 1;
      const x = across * MOTE_SPACING + noise(across * 3, down * 9, time * 0.2) * 1.5;
      const z = down * MOTE_SPACING + noise(down * 3, time * 0.2, across * 9) * 1.5;
      const isOverGround = floor.terrain[down * MOTE_SPACING]?.[across * MOTE_SPACING] === TILES.ground;
      const y = age * 2 + (isOverGround ? 0.2 : -2);
      stage.sprites.add('sparkle', { at: [x, y, z], size: 0.1 * Math.sin(age * Math.PI), colour, strength: 0.8 });
    }
  }
}
