/** The whole order of a frame in the cellar. Each system reads the scene state and the frame, and writes only to the stage. */
import type { Frame } from '#components/core/stage.ts';
import { driftParticles } from '#render/shop/particles.ts';
import type { CellarState } from './scene-state.ts';
import { showAtmosphere, showMotes } from './show/atmosphere.ts';
import { beginFrame } from './show/begin-frame.ts';
import { followKeeper } from './show/camera.ts';
import { spreadRipples, startEffects } from './show/effects.ts';
import { showFighters } from './show/fighters.ts';
import { showCaskets, showLoot, showPots, showShrines, showStands } from './show/finds.ts';
import { moveLift, showLifts } from './show/lifts.ts';
import { showProjectiles } from './show/projectiles.ts';
import { tumbleShards } from './show/shards.ts';
import { showTrails, showWarnings } from './show/strikes.ts';
import { showClouds, showTraps } from './show/traps.ts';
import type { CellarStage } from './stage.ts';

type RenderSystem = (stage: CellarStage, frame: Frame, sceneState: CellarState) => void;

const SCHEDULE: readonly RenderSystem[] = [
  beginFrame,
  startEffects,
  // The camera follows the lift, and everything after it asks the camera what is in view.
  moveLift,
  followKeeper,
  showAtmosphere,
  showMotes,
  showLifts,
  showPots,
  tumbleShards,
  showLoot,
  showStands,
  showShrines,
  showCaskets,
  showTraps,
  showClouds,
  showFighters,
  showWarnings,
  showTrails,
  showProjectiles,
  spreadRipples,
  driftParticles,
];

export function runCellarFrame(stage: CellarStage, frame: Frame, sceneState: CellarState): void {
  // The fight keeps its own pace, whatever the speed of the shop's animations.
  const inRealTime = { ...frame, animationSpeed: 1 };
  for (const system of SCHEDULE) system(stage, inRealTime, sceneState);
}
