/** Clears last frame's figures, sprites and targets, and moves the renderer's clocks on. */
import type { Frame } from '#components/core/stage.ts';
import { livelinessOf, type Stage } from './stage.ts';
import { FIXTURE_TARGETS } from './targets.ts';

export function beginFrame(stage: Stage, frame: Frame): void {
  const { memory } = stage;
  stage.figurePool.dismiss();
  stage.sprites.clear();
  stage.targets = [...FIXTURE_TARGETS];
  stage.spectacle = null;
  memory.time += frame.seconds * livelinessOf(frame);
  memory.timers.advance(frame.seconds * frame.animationSpeed);
  // Wrapped on a whole number of turns, since a shader's sine grows rough on large angles.
  stage.lighting.uniforms.time.value = memory.time % (200 * Math.PI);
}
