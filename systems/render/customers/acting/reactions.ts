/** How customers answer what happens to them, and how they show what they feel. */
import { HAND_TO_MOUTH, pirouette } from './habits.ts';
import { type Beat, FACES, type Gesture } from './stance.ts';

const slump = () => ({
  nod: 0.3,
  cock: 0.1,
  lean: 0.08,
  stretch: -0.07,
  leftRaise: -0.25,
  rightRaise: -0.25,
  tailDroop: 0.7,
  flap: -0.5,
  lids: 0.4,
});

const jumpForJoy = ({ sway, bounce }: Beat, height: number) => ({
  lift: bounce(8.5) * height,
  straddle: bounce(8.5) * height,
  leftRaise: 1.8 + sway(17) * 0.15,
  rightRaise: 1.8 + sway(17) * 0.15,
  leftReach: 0,
  rightReach: 0,
  nod: -0.12,
  lids: 0,
  stretch: 0.03,
  wag: sway(14) * 0.5,
  flap: sway(17) * 0.5,
});

/** Each is started by an event, and runs on the timer of its name. Later ones win over earlier ones. */
export const REACTIONS = {
  wave: {
    face: FACES.eager,
    move: ({ sway }) => ({ leftRaise: 1.95 + sway(13) * 0.28, leftReach: -0.3, cock: -0.14, tilt: 0.05, look: 0 }),
  },
  agree: { face: FACES.blissful, move: ({ sway }) => ({ nod: 0.08 + sway(12) * 0.18, look: 0, wag: sway(12) * 0.4 }) },
  applaud: {
    face: FACES.eager,
    move: ({ sway, bounce }) => ({
      leftReach: 1.4,
      rightReach: 1.4,
      leftRaise: sway(20) * 0.4 - 0.4,
      rightRaise: sway(20) * 0.4 - 0.4,
      lift: bounce(10) * 0.06,
      nod: -0.12,
      lids: 0,
    }),
  },
  bow: {
    face: FACES.blissful,
    move: () => ({ lean: 0.2, nod: 0.15, rightReach: 1.1, rightRaise: -0.7, leftRaise: 0.7, fold: 0 }),
  },
  droop: { face: FACES.unhappy, emote: 'tear', move: slump },
  refuse: {
    face: FACES.unhappy,
    move: ({ sway }) => ({ look: sway(15) * 0.5, nod: 0, lean: -0.07, leftReach: 1.3, rightReach: 1.3, lids: 0.5 }),
  },
  dither: {
    face: FACES.unhappy,
    emote: 'puzzle',
    move: ({ sway }) => ({ rightRaise: 2 + sway(16) * 0.12, cock: 0.3, look: sway(3) * 0.35, nod: -0.1, lids: 0 }),
  },
  stamp: {
    face: FACES.unhappy,
    emote: 'anger',
    move: ({ sway, bounce }) => ({
      leftKick: Math.max(0, sway(10)) * 0.8,
      rightKick: Math.max(0, -sway(10)) * 0.8,
      lift: bounce(10) * 0.09,
      tilt: sway(10) * 0.07,
      leftRaise: 0.4 + bounce(10) * 0.55,
      rightRaise: 0.4 + bounce(10) * 0.55,
      nod: 0.05,
      lids: 0.5,
      wag: sway(20) * 0.3,
    }),
  },
  cheer: { face: FACES.overjoyed, move: (beat) => jumpForJoy(beat, 0.24) },
  give: {
    face: FACES.overjoyed,
    move: () => ({ leftReach: 1.5, rightReach: 1.5, leftRaise: -0.2, rightRaise: -0.2, lean: 0.12, cock: 0.2 }),
  },
  rapture: {
    face: FACES.overjoyed,
    emote: 'glitter',
    move: (beat) => ({ ...jumpForJoy(beat, 0.42), spin: pirouette(beat.progress) }),
  },
} as const satisfies Record<string, Gesture>;

export type Reaction = keyof typeof REACTIONS;

/** Each lasts for as long as its cause shows in the world. */
export const MOODS = {
  browse: { move: ({ sway }) => ({ look: sway(0.8) * 0.4, nod: sway(0.6) * 0.1 - 0.1 }) },
  gloom: { face: FACES.unhappy, move: slump },
  complain: {
    face: FACES.unhappy,
    emote: 'anger',
    move: ({ bounce }) => ({ fold: 1, look: 0.3, nod: -0.12, lids: 0.5, rightKick: bounce(4.5) * 0.35 }),
  },
  cough: {
    face: FACES.eager,
    emote: 'cough',
    move: ({ sway, bounce }) => ({
      ...HAND_TO_MOUTH,
      lean: 0.04 + bounce(8) * 0.13,
      nod: bounce(8) * 0.18,
      leftRaise: 1.2 + sway(16) * 0.3,
      lids: 0.9,
    }),
  },
  sip: {
    face: FACES.blissful,
    emote: 'steam',
    move: ({ sway }) => {
      const gulp = Math.max(0, sway(2.6));
      return {
        ...HAND_TO_MOUTH,
        rightReach: 1.45 + gulp * 0.3,
        nod: -gulp * 0.16,
        look: 0.15,
        cup: 1,
        cupTilt: gulp * 0.6,
      };
    },
  },
} as const satisfies Record<string, Gesture>;

export type Mood = keyof typeof MOODS;
