/** Sets the backdrop, the window and the daylight in the room to the hour. */
import { MathUtils } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { displayColour } from '#render/gpu/lighting.ts';
import { type Daylight, daylightAt, daylightBetween } from './daylight.ts';
import type { Memory } from './memory.ts';
import type { SceneState } from './scene-state.ts';
import type { Stage } from './stage.ts';

/** The cached room is redrawn for each step, so there are few, and the light fades from one to the next. */
const STEPS_AN_HOUR = 4;
const STEPS_OF_GLOOM = 10;

export function lightSky(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { memory } = stage;
  const hour = Math.round(sceneState.hour * STEPS_AN_HOUR) / STEPS_AN_HOUR;
  const gloom = Math.round(sceneState.gloom * STEPS_OF_GLOOM) / STEPS_OF_GLOOM;
  if (hour !== memory.hour || gloom !== memory.gloom) {
    memory.earlierDaylight = currentDaylight(memory);
    memory.gloom = gloom;
    memory.hour = hour;
    memory.timers.start('daylight');
  }
  // A paused game still shows the right hour.
  if (memory.isFirstFrame || frame.reducedMotion || frame.seconds === 0) memory.timers.stop('daylight');
  applyDaylight(stage, currentDaylight(memory));
}

/** How much of the light before the latest step is left, from 1 to 0. */
export function earlierLightOf({ timers }: Memory): number {
  return 1 - MathUtils.smoothstep(timers.progress('daylight'), 0, 1);
}

/** Night fades straight into morning, instead of running the old day backward. */
export function currentDaylight(memory: Memory): Daylight {
  return daylightBetween(daylightAt(memory.hour, memory.gloom), memory.earlierDaylight, earlierLightOf(memory));
}

export function applyDaylight({ lighting, backdrop }: Stage, { colours, amounts }: Daylight): void {
  lighting.channels.sun.copy(colours.sun).multiplyScalar(amounts.sunPower);
  lighting.channels.sky.copy(colours.sky).multiplyScalar(amounts.skyPower);
  lighting.uniforms.lampLevel.value = amounts.lamps;
  lighting.uniforms.ambience.value.copy(colours.ambience).multiplyScalar(amounts.exposure);
  lighting.uniforms.skyLow.value = colours.windowLow;
  lighting.uniforms.skyMiddle.value = colours.windowMiddle;
  lighting.uniforms.skyHigh.value = colours.windowHigh;
  for (const name of ['zenith', 'horizon', 'farForest', 'nearForest'] as const) {
    backdrop.uniforms[name].value = displayColour(colours[name]);
  }
  backdrop.uniforms.starlight.value = amounts.starlight;
}
