/** The whole order of a drawn frame. Each system reads the scene state and the frame, and writes only to the stage. */
import type { Frame } from '#components/core/stage.ts';
import { showKeepsakes } from '#render/story/show-keepsakes.ts';
import { showSpeakers } from '#render/story/show-speakers.ts';
import { showEchoes } from './brewing/echoes.ts';
import { showJubilee } from './brewing/jubilee.ts';
import { showBrew } from './brewing/show-brew.ts';
import { floatDust, showFire } from './brewing/show-fire.ts';
import { showBuildings } from './buildings/show-buildings.ts';
import { showFurnishings } from './buildings/show-furnishings.ts';
import { showCharms } from './charms/show-charms.ts';
import { showCustomers } from './customers/show-customers.ts';
import { showRosettes } from './festivals/show-rosettes.ts';
import { showHearth } from './hearth/show-hearth.ts';
import { beginFrame } from './shop/begin-frame.ts';
import { moveFlights } from './shop/flights.ts';
import { lightSky } from './shop/light-sky.ts';
import { moveCamera } from './shop/move-camera.ts';
import { driftParticles } from './shop/particles.ts';
import type { SceneState } from './shop/scene-state.ts';
import { showCat } from './shop/show-cat.ts';
import { showFixtures, showRack, swingDoor } from './shop/show-fixtures.ts';
import { skipAnimations } from './shop/skip.ts';
import type { Stage } from './shop/stage.ts';
import { startAnimations } from './shop/start-animations.ts';
import { showTriumph } from './shop/triumph.ts';

type RenderSystem = (stage: Stage, frame: Frame, sceneState: SceneState) => void;

const SCHEDULE: readonly RenderSystem[] = [
  beginFrame,
  skipAnimations,
  // Before anything is thrown from, or to, a place in the window.
  moveCamera,
  startAnimations,
  // Before the brew and the rack, which wait for what is flying toward them.
  moveFlights,
  lightSky,
  showBrew,
  showEchoes,
  showTriumph,
  showJubilee,
  showCharms,
  // After all that it might watch.
  showCat,
  showFire,
  floatDust,
  showFixtures,
  swingDoor,
  showRack,
  showCustomers,
  showSpeakers,
  showKeepsakes,
  showBuildings,
  showFurnishings,
  showRosettes,
  showHearth,
  // Last, because most of the systems above can start a burst.
  driftParticles,
];

export function runFrame(stage: Stage, frame: Frame, sceneState: SceneState): void {
  for (const system of SCHEDULE) system(stage, frame, sceneState);
  stage.memory.isFirstFrame = false;
}
