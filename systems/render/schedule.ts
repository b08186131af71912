/** The whole order of a drawn frame. Each system reads the sight and the frame, and writes only to the stage. */
import type { Frame } from '#components/data/stage.ts';
import { beginFrame } from './shop/begin-frame.ts';
import { showEchoes } from './shop/echoes.ts';
import { moveFlights } from './shop/flights.ts';
import { lightSky } from './shop/light-sky.ts';
import { moveCamera } from './shop/move-camera.ts';
import { driftParticles } from './shop/particles.ts';
import { showBrew } from './shop/show-brew.ts';
import { showBuildings } from './shop/show-buildings.ts';
import { showCat } from './shop/show-cat.ts';
import { showCustomers } from './shop/show-customers.ts';
import { showFire } from './shop/show-fire.ts';
import { showFixtures, showRack, swingDoor } from './shop/show-fixtures.ts';
import { showFurnishings } from './shop/show-furnishings.ts';
import { showHearth } from './shop/show-hearth.ts';
import type { Sight } from './shop/sight.ts';
import { skipAnimations } from './shop/skip.ts';
import type { Stage } from './shop/stage.ts';
import { startAnimations } from './shop/start-animations.ts';
import { showTriumph } from './shop/triumph.ts';

type RenderSystem = (stage: Stage, frame: Frame, sight: Sight) => void;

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
  // After all that it might watch.
  showCat,
  showFire,
  showFixtures,
  swingDoor,
  showRack,
  showCustomers,
  showBuildings,
  showFurnishings,
  showHearth,
  // Last, because most of the systems above can start a burst.
  driftParticles,
];

export function runFrame(stage: Stage, frame: Frame, sight: Sight): void {
  for (const system of SCHEDULE) system(stage, frame, sight);
  stage.memory.isFirstFrame = false;
}
