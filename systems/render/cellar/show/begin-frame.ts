/** Clears the stage, and moves its clock on. */
import type { Frame } from '#components/data/stage.ts';
import type { CellarStage } from '#render/cellar/stage.ts';

export function beginFrame(stage: CellarStage, frame: Frame): void {
  stage.memory.time += frame.seconds;
  stage.lighting.uniforms.time.value = idleTime(stage, frame);
  stage.air.lightColours.value[1].setScalar(0);
  stage.company.dismiss();
  stage.marks.clear();
  stage.sprites.clear();
}

/** The clock of all that moves for no reason, such as a flame. Reduced motion stops it. */
export function idleTime({ memory }: CellarStage, frame: Frame): number {
  return frame.reducedMotion ? 0 : memory.time;
}
