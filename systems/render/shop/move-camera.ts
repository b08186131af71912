/** Takes the camera toward the shot that the interface asks for. */
import type { Frame } from '#components/core/stage.ts';
import { heightOf, type View, widthOf, zoomedIn } from '#render/gpu/view.ts';
import { closenessOf, viewFor } from './shots.ts';
import type { Stage } from './stage.ts';
import { triumphZoom } from './triumph.ts';

/** Two shapes of view that differ by less than this are the same but for rounding. */
const SAME_SHAPE = 1e-3;

const aspectOf = (view: View) => widthOf(view) / heightOf(view);

export function moveCamera(stage: Stage, frame: Frame): void {
  const { framing, cameraMove, memory } = stage;
  // Reduced motion makes every move a cut, and only a small window needs close-ups enough to put up with those.
  const staysWide = frame.reducedMotion && closenessOf(framing.size, frame.roomArea) === 0;
  glideTo(stage, frame, viewFor(staysWide ? 'room' : frame.shot, framing.size, frame.roomArea));
  // The push stays inside the view, so the cached room needs no redraw for it.
  if (memory.triumph && !frame.reducedMotion) {
    stage.show(zoomedIn(cameraMove.view, triumphZoom(memory), framing.toComposition(memory.triumph.at)));
  }
}

export function glideTo(stage: Stage, frame: Frame, goal: View): void {
  const { cameraMove } = stage;
  const isReshaped = Math.abs(aspectOf(goal) - aspectOf(cameraMove.view)) > SAME_SHAPE;
  const isNew = cameraMove.aimAt(goal);
  const wouldNeverArrive = isNew && frame.seconds === 0;
  if (frame.reducedMotion || frame.isSkipping || isReshaped || wouldNeverArrive) cameraMove.finish();
  else cameraMove.advance(frame.seconds * frame.animationSpeed);
  stage.show(cameraMove.view);
}
