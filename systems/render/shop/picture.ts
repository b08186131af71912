/** Describes the staged frame to the screen. */
import type { Size } from '#render/gpu/quality.ts';
import type { Picture } from '#render/gpu/picture.ts';
import { daylightAt } from './daylight.ts';
import { applyDaylight, currentDaylight, earlierLightOf } from './light-sky.ts';
import type { Stage } from './stage.ts';

/** `pixels` is the size of the drawing buffer. */
export function pictureOf(stage: Stage, pixels: Size): Picture {
  const { scene, framing, memory, cameraMove, decor } = stage;
  const { camera, view } = framing;
  return {
    scene,
    camera,
    view,
    cached: {
      ...pixels,
      ...cameraMove.coverage,
      hour: memory.hour,
      gloom: memory.gloom,
      decor: decor.contents,
      isPassing: cameraMove.isPassing,
    },
    earlierLight: earlierLightOf(memory),
    asCached(draw) {
      stage.show(cameraMove.coverage);
      applyDaylight(stage, daylightAt(memory.hour, memory.gloom));
      draw();
      stage.show(view);
      applyDaylight(stage, currentDaylight(memory));
    },
  };
}
