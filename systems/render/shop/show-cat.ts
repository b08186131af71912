/** The cat sleeps at night, watches whatever is in the air, and enjoys being petted. */
import { MathUtils } from 'three';
import type { Frame } from '#components/core/stage.ts';
import { catActs, type CatCircumstances, catPose } from '#render/customers/acting/cat.ts';
import { perform } from '#render/customers/acting/stance.ts';
import { showEmote } from '#render/customers/emotes.ts';
import type { Triple } from '#render/kit/model.ts';
import { CAT, CAT_HEADING } from '#render/places.ts';
import { HOURS } from './daylight.ts';
import type { SceneState } from './scene-state.ts';
import { easing, type Stage } from './stage.ts';
import { raised } from './targets.ts';

const EYE_HEIGHT = 0.85;
/** Radians. Any further, and the player would see only the back of its head. */
const FURTHEST_TURN = 0.6;

function gazeAt([x, y, z]: Triple): CatCircumstances['gaze'] {
  const [across, along] = [x - CAT[0], z - CAT[2]];
  const limited = (angle: number) => MathUtils.clamp(angle, -FURTHEST_TURN, FURTHEST_TURN);
  return {
    look: limited(Math.atan2(across, along) - CAT_HEADING),
    nod: limited(Math.atan2(EYE_HEIGHT - y, Math.hypot(across, along))),
  };
}

export function showCat(stage: Stage, frame: Frame, sceneState: SceneState): void {
  const { timers, cat, time } = stage.memory;
  const { spectacle } = stage;
  const isPetted = timers.isRunning('purr');
  const quickly = easing(stage, frame, 9 * frame.animationSpeed);
  cat.sleep = MathUtils.lerp(cat.sleep, Number(sceneState.hour === HOURS.night), easing(stage, frame, 2));
  cat.pleasure = MathUtils.lerp(cat.pleasure, Number(isPetted), quickly);
  cat.interest = MathUtils.lerp(
    cat.interest,
    Number(spectacle !== null),
    spectacle ? quickly : easing(stage, frame, 2.5),
  );
  if (spectacle) {
    const { look, nod } = gazeAt(spectacle);
    cat.gaze = { look: MathUtils.lerp(cat.gaze.look, look, quickly), nod: MathUtils.lerp(cat.gaze.nod, nod, quickly) };
  }

  const clock = frame.reducedMotion ? null : time;
  const amazement = timers.strength('triumph', frame);
  const bearing = perform(catActs({ ...cat, time: clock, amazement }), clock);
  const figure = stage.figurePool.call(stage.room.pieces.cat);
  figure.pose(catPose(bearing));
  figure.highlight(frame.hovered?.kind === 'cat');
  if (bearing.emote) showEmote(stage, bearing.emote, raised(CAT, EYE_HEIGHT * (1 + bearing.stance.stretch)), 0.7);
}
