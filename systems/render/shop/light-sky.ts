/** Sets the backdrop, the window and the daylight in the room to the hour. */
import { MathUtils } from 'three';
import type { Frame } from '#components/data/stage.ts';
import { displayColour } from '#render/gpu/lighting.ts';
import { daylightAt } from './daylight.ts';
import type { Sight } from './sight.ts';
import { easing, type Stage } from './stage.ts';

/** The cached room is redrawn for each step, so daylight moves in few of them there. */
const CACHED_STEPS_AN_HOUR = 8;

export function lightSky(stage: Stage, frame: Frame, sight: Sight): void {
  const { memory, lighting, backdrop, framing } = stage;
  if (stage.tier.cachesRoom) {
    memory.hour = Math.round(sight.hour * CACHED_STEPS_AN_HOUR) / CACHED_STEPS_AN_HOUR;
  } else {
    // A new day does not run the old one backward, and a paused game still shows the right hour.
    const jumps = sight.hour < memory.hour || frame.seconds === 0;
    memory.hour = jumps ? sight.hour : MathUtils.lerp(memory.hour, sight.hour, easing(stage, frame, 2));
  }

  const daylight = daylightAt(memory.hour);
  lighting.channels.sun.copy(daylight.sun);
  lighting.channels.sky.copy(daylight.sky);
  lighting.uniforms.skyLow.value = daylight.windowLow;
  lighting.uniforms.skyMiddle.value = daylight.windowMiddle;
  lighting.uniforms.skyHigh.value = daylight.windowHigh;
  for (const name of ['zenith', 'horizon', 'farForest', 'nearForest'] as const) {
    backdrop.uniforms[name].value = displayColour(daylight[name]);
  }
  backdrop.uniforms.starlight.value = daylight.starlight;
  const { centreX, centreY, halfWidth, halfHeight } = framing.view;
  backdrop.uniforms.view.value.set(centreX, centreY, halfWidth, halfHeight);
}
