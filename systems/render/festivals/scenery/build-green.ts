/** Builds and lights one festival's green, and the models that move on it. */
import { Vector3 } from 'three';
import { facing } from '#render/bake/cull.ts';
import { bakeCreases, bakeInPlace } from '#render/bake/light.ts';
import { Voxels } from '#render/bake/voxels.ts';
import { keeper } from '#render/cellar/models/keeper.ts';
import { cushion } from '#render/customers/models/cat.ts';
import { GREEN, type ThemeName } from '#render/festivals/layout.ts';
import { podium } from '#render/festivals/models/podium.ts';
import { sprouts } from '#render/festivals/models/sprouts.ts';
import { type Builder, buildShape, Kit } from '#render/kit/kit.ts';
import type { BakedModel, Detail, Flame, Halo, Lamp, MovingModel } from '#render/kit/model.ts';
import { EYE } from '#render/places.ts';
import { cauldron, firePit } from '#render/shop/room/cauldron.ts';
import { AT_CAT, AT_POT } from '#render/shop/room/room.ts';
import { EMBERWICK_EVE } from './emberwick-eve.ts';
import { HARVEST } from './harvest.ts';
import { LANTERN_NIGHT } from './lantern-night.ts';
import { platform } from './platform.ts';
import { REGATTA } from './regatta.ts';
import type { Theme } from './theme.ts';
import { ground, village } from './village.ts';

const DRESSINGS: Readonly<Record<ThemeName, Theme>> = {
  lanterns: LANTERN_NIGHT,
  regatta: REGATTA,
  harvest: HARVEST,
  eve: EMBERWICK_EVE,
};
const VOXELS_A_METRE = 10;
/** At the regatta the front row stands back, on the bank. */
const FRONT_ROW = { onGrass: 2.35, onBank: 4.5 };

export interface BuiltGreen {
  readonly theme: ThemeName;
  readonly shell: BakedModel;
  readonly lamps: readonly Lamp[];
  readonly halos: readonly Halo[];
  readonly flames: readonly Flame[];
  readonly keeper: MovingModel;
  /** These three are in the green's own frame. */
  readonly sprouts: MovingModel;
  readonly podium: MovingModel;
  readonly movers: MovingModel | null;
}

export function buildGreen(name: ThemeName, detail: Detail): BuiltGreen {
  const theme = DRESSINGS[name];
  const kit = new Kit();
  kit.group(GREEN, () => {
    for (const part of [ground, village, platform, theme.dress]) part(kit, theme);
    kit.lamp([-7, 11, 9], theme.keyLight.colour, theme.keyLight.power, 30, 0.8);
  });
  kit.group(AT_POT, () => [firePit, cauldron].forEach((part) => part(kit)));
  kit.group(AT_CAT, () => cushion(kit));

  const shape = kit.toShape();
  const { lamps, halos, flames } = kit;
  const voxels = new Voxels([shape], VOXELS_A_METRE);
  const moving = (build: Builder, fineness = detail) => bakeCreases(buildShape(build, fineness));
  return {
    theme: name,
    shell: bakeInPlace(facing(shape, new Vector3(...EYE)), voxels, lamps, { hasWindow: false }),
    lamps,
    halos,
    flames,
    // Fine on every tier, since her portrait is taken from it.
    keeper: moving(keeper, 'fine'),
    sprouts: moving((crowd) => sprouts(crowd, name === 'regatta' ? FRONT_ROW.onBank : FRONT_ROW.onGrass)),
    podium: moving(podium),
    movers: theme.movers && moving(theme.movers),
  };
}
