/** Clears the stage, and moves its clock on. */
import { Color } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { MARK_KINDS } from '#render/cellar/gpu/marks.ts';
import type { CellarStage } from '#render/cellar/stage.ts';
import { SPRITE_SHAPES, type SpriteKind } from '#render/fx/sprite-shapes.ts';

export function beginFrame(stage: CellarStage, frame: Frame): void {
  stage.memory.time += frame.seconds;
  stage.lighting.uniforms.time.value = idleTime(stage, frame);
  stage.air.lightColours.value[1].setScalar(0);
  stage.modelPool.dismiss();
  stage.marks.clear();
  stage.sprites.clear();
  if (stage.memory.focus === null) rehearse(stage);
}

/** Draws one of each effect, too small to see, while the picture is still black. A shader compiles when it is first drawn. */
function rehearse({ marks, sprites }: CellarStage): void {
  const nothing = { at: [0, 0, 0], colour: new Color(), size: 1e-6, far: 0, breadth: 0, fill: 0 } as const;
  for (const kind of MARK_KINDS) marks.add(kind, nothing);
  for (const kind of Object.keys(SPRITE_SHAPES) as SpriteKind[]) sprites.add(kind, nothing);
}

/** The clock of all that moves for no reason, such as a flame. Reduced motion stops it. */
export function idleTime({ memory }: CellarStage, frame: Frame): number {
  return frame.reducedMotion ? 0 : memory.time;
}
