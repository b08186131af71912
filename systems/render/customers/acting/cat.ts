/** The cat's habits and pleasures. It shares the customers' stance, with its forepaws for arms. */
import { MathUtils } from 'three';
import type { Pose } from '#render/gpu/figure.ts';
import { facePose, headPose } from './poses.ts';
import { type Act, type Bearing, FACES, type Gesture, inBouts, type Rhythm } from './stance.ts';

const HABIT_RHYTHM: Rhythm = { every: 8, lasts: 3.6 };
/** Metres from the cushion to the neck, when it sits up. */
const NECK_HEIGHT = 0.78;

const SIT: Gesture = {
  move: ({ sway }) => ({ stretch: sway(2) * 0.015, look: sway(0.45) * 0.14, wag: sway(1.7) * 0.28 }),
};

const HABITS: readonly Gesture[] = [
  // Washes.
  {
    face: FACES.overjoyed,
    move: ({ sway }) => ({ rightReach: 1.75 + sway(9) * 0.2, nod: 0.3 + sway(9) * 0.12, look: 0.2, cock: 0.15 }),
  },
  // Looks round.
  { move: ({ sway }) => ({ look: sway(1.3) * 0.7 - 0.2, cock: sway(0.9) * 0.2, wag: sway(6) * 0.4 }) },
  // Yawns.
  { face: FACES.overjoyed, move: () => ({ stretch: 0.12, nod: -0.35, tailDroop: -0.25 }) },
  // Basks.
  { face: FACES.blissful, move: ({ sway }) => ({ stretch: sway(2) * 0.02 - 0.08, look: -0.3, cock: -0.12 }) },
];

const SLEEP: Gesture = {
  face: FACES.content,
  emote: 'snore',
  move: ({ sway }) => ({
    stretch: sway(1.4) * 0.02 - 0.42,
    nod: 0.25,
    look: -0.2,
    cock: 0.35,
    lids: 0.88,
    tailDroop: 1,
    wag: -0.9,
  }),
};

const UPRIGHT = { lids: 0, tailDroop: -0.2, leftReach: 0, rightReach: 0 };

/** Each petting brings the next. */
const PLEASURES: readonly Gesture[] = [
  // Pushes its head into the hand.
  {
    face: FACES.blissful,
    move: ({ sway }) => ({ ...UPRIGHT, stretch: 0.16, nod: -0.3, cock: 0.15 + sway(6) * 0.35, wag: sway(10) * 0.5 }),
  },
  // Kneads its cushion.
  {
    face: FACES.overjoyed,
    move: ({ sway }) => ({
      ...UPRIGHT,
      stretch: 0.06,
      leftReach: 0.6 + sway(11) * 0.6,
      rightReach: 0.6 - sway(11) * 0.6,
      tilt: sway(11) * 0.09,
      nod: -0.1,
      cock: -0.2,
    }),
  },
  // Sits up and begs for more.
  {
    face: FACES.overjoyed,
    move: ({ sway, bounce }) => ({
      ...UPRIGHT,
      stretch: 0.14,
      lift: bounce(7) * 0.14,
      leftReach: 1.7,
      rightReach: 1.7,
      nod: -0.2,
      cock: 0.15,
      wag: sway(14) * 0.5,
    }),
  },
];

/** Strengths run from 0 to 1. */
export interface CatCircumstances {
  /** Seconds, or null under reduced motion. */
  readonly time: number | null;
  readonly sleep: number;
  readonly interest: number;
  /** The turn of the head toward what it watches. */
  readonly gaze: { readonly look: number; readonly nod: number };
  readonly pleasure: number;
  readonly pettings: number;
  readonly amazement: number;
}

export function catActs({ time, sleep, interest, gaze, pleasure, pettings, amazement }: CatCircumstances): Act[] {
  const watch: Gesture = {
    face: FACES.content,
    move: ({ sway }) => ({ ...UPRIGHT, ...gaze, cock: 0, stretch: 0.08, wag: sway(12) * 0.35 }),
  };
  const marvel: Gesture = {
    face: FACES.eager,
    move: ({ sway, bounce }) => ({
      lift: bounce(8) * 0.2,
      leftReach: 1.8 + sway(16) * 0.4,
      rightReach: 1.8 - sway(16) * 0.4,
    }),
  };
  const habit = inBouts(HABITS, HABIT_RHYTHM, time ?? 0);
  return [
    { gesture: SIT, strength: 1 },
    { ...habit, strength: habit.strength * (1 - sleep) },
    { gesture: SLEEP, strength: sleep },
    { gesture: watch, strength: interest },
    { gesture: marvel, strength: amazement },
    { gesture: PLEASURES[MathUtils.euclideanModulo(pettings - 1, PLEASURES.length)], strength: pleasure },
  ];
}

/** The head is not part of the body, so that lying down can flatten the one and only lower the other. */
export function catPose({ stance, face }: Bearing): Pose {
  const { lift, tilt, stretch, leftReach, rightReach, wag, tailDroop } = stance;
  const girth = 1 - stretch * 0.8;
  const slouch = Math.max(0, -stretch);
  return {
    ...facePose(face, stance.lids),
    root: { at: [0, lift, 0], turn: [0, 0, -tilt] },
    body: { at: [0, slouch * 0.15, 0], scale: [girth, 1 + stretch, girth] },
    head: { ...headPose(stance), at: [0, stretch * NECK_HEIGHT, slouch * 0.4] },
    leftArm: { turn: [-leftReach, 0, 0] },
    rightArm: { turn: [-rightReach, 0, 0] },
    tail: { turn: [tailDroop * 1.3, wag * 0.6, 0] },
  };
}
