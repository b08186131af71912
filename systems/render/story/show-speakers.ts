/** A scene's speakers: each walks in to the counter, and acts the line on show. */
import { MathUtils } from 'three';
import { DOORWAY, SPOTS } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import type { SceneGesture, Tableau } from '#components/story/shapes.ts';
import { customerActs } from '#render/customers/acting/customer-acts.ts';
import { customerPose } from '#render/customers/acting/poses.ts';
import { MOODS, REACTIONS } from '#render/customers/acting/reactions.ts';
import { type Act, FACES, type Gesture, perform, swell } from '#render/customers/acting/stance.ts';
import { showEmote } from '#render/customers/emotes.ts';
import { HEAD_HEIGHT, STAGGER } from '#render/customers/show-customers.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Stage } from '#render/shop/stage.ts';

const PLACES = [SPOTS.counterMiddle, SPOTS.counterLeft, SPOTS.counterRight];
const SECONDS = { walk: 1, gesture: 2.4, talk: 2, settle: 0.3 };
const STRIDES_TO_COUNTER = 15;
const SYLLABLES_A_SECOND = 5;
const CALM = { browse: 0, gloom: 0, complain: 0, cough: 0, sip: 0, beckon: 0, fidget: 0, fume: 0 };

const ACTED: Readonly<Record<SceneGesture, Gesture>> = {
  ...REACTIONS,
  nod: REACTIONS.agree,
  sip: MOODS.sip,
  droop: MOODS.gloom,
  fold: { face: FACES.unhappy, move: () => ({ fold: 1, nod: -0.1, lids: 0.45 }) },
  quiet: { face: FACES.content, move: () => ({ nod: 0.22, cock: 0.12, look: -0.2, lids: 0.4, tailDroop: 0.4 }) },
};
/** The others pass, like the reactions that they are. */
const HELD: readonly SceneGesture[] = ['sip', 'droop', 'fold', 'quiet', 'give'];

const TALKING: Gesture = {
  move: ({ sway }) => ({
    nod: sway(7) * 0.05,
    cock: sway(3) * 0.07,
    rightRaise: 0.45 + sway(4) * 0.25,
    rightReach: 0.6,
  }),
};

function actsOf({ speaker, gesture }: Tableau, place: number, age: number, isStill: boolean): Act[] {
  const passing = (seconds: number) => (isStill ? 1 : swell(Math.min(1, age / seconds)));
  const held = isStill ? 1 : Math.min(1, age / SECONDS.settle);
  if (speaker !== place) {
    const look = speaker < 0 ? 0 : Math.sign(PLACES[speaker].x - PLACES[place].x) * 0.55;
    return [{ gesture: { move: () => ({ look }) }, strength: held }];
  }
  if (!gesture) return [{ gesture: TALKING, strength: passing(SECONDS.talk) }];
  const strength = HELD.includes(gesture) ? held : passing(SECONDS.gesture);
  return [{ gesture: ACTED[gesture], strength, progress: Math.min(1, age / SECONDS.gesture) }];
}

function showSpeaker(stage: Stage, frame: Frame, tableau: Tableau, place: number): void {
  const { scene, time: clock } = stage.memory;
  const look = tableau.looks[place];
  const spot = PLACES[place];
  const way = frame.reducedMotion ? 1 : Math.min(1, (scene.stays.get(look) ?? 0) / SECONDS.walk);
  const at: Triple = [MathUtils.lerp(DOORWAY.x, spot.x, way), 0, MathUtils.lerp(DOORWAY.z, spot.z, way)];
  const time = frame.reducedMotion ? null : clock + place * STAGGER;
  const walking = 1 - MathUtils.smoothstep(way, 0.8, 1);
  const reactions = actsOf(tableau, place, scene.beatAge, frame.reducedMotion);
  const bearing = perform(
    customerActs({ look, time, stride: way * STRIDES_TO_COUNTER, walking, hasBottle: false, moods: CALM, reactions }),
    time,
  );
  const isTalking = time !== null && tableau.speaker === place && scene.beatAge < SECONDS.talk;
  const isMouthOpen = isTalking && (scene.beatAge * SYLLABLES_A_SECOND) % 1 < 0.5;
  const face = isMouthOpen ? ({ ...bearing.face, mouth: 'grin' } as const) : bearing.face;
  const figure = stage.figurePool.call(stage.model('look', look));
  figure.place({
    at,
    turn: [0, Math.atan2(spot.lookAt.x - spot.x, spot.lookAt.z - spot.z), 0],
    scale: MathUtils.lerp(0.83, 1, way),
  });
  figure.pose(customerPose({ ...bearing, face }, false));
  if (bearing.emote) showEmote(stage, bearing.emote, [at[0], HEAD_HEIGHT, at[2]], 1);
  stage.castShadow(at, 0.62);
}

export function showSpeakers(stage: Stage, frame: Frame): void {
  const { scene } = stage.memory;
  const { tableau, seconds } = frame;
  scene.stays = new Map(tableau?.looks.map((look) => [look, (scene.stays.get(look) ?? 0) + seconds]));
  if (!tableau) return;
  scene.beatAge = scene.beat === tableau.beat ? scene.beatAge + seconds : 0;
  scene.beat = tableau.beat;
  for (const place of tableau.looks.keys()) showSpeaker(stage, frame, tableau, place);
}
