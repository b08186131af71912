/** What customers do while nothing is happening to them, and who does which. */
import { MathUtils } from 'three';
import { FULL_TURN } from '#render/kit/maths.ts';
import type { CATALOGUE } from '#render/models/catalogue.ts';
import { FACES, type Gesture } from './stance.ts';

/** Brings the right hand to the mouth. */
export const HAND_TO_MOUTH = { rightRaise: -0.65, rightReach: 1.75 } as const;

/** One whole turn in the middle of a gesture. It ends on 0, so that fading the gesture out does not unwind it. */
export function pirouette(progress: number): number {
  return (MathUtils.smoothstep(progress, 0.2, 0.7) % 1) * FULL_TURN;
}

export const HABITS = {
  lookRound: {
    move: ({ progress }) => {
      const glance = MathUtils.clamp(Math.sin(progress * FULL_TURN) * 1.6, -1, 1);
      return { look: glance * 0.7, twist: glance * 0.22, nod: -0.1 };
    },
  },
  tap: {
    move: ({ bounce }) => ({
      rightReach: 1 + bounce(7) * 0.35,
      rightRaise: -0.15,
      leftKick: bounce(7) * 0.3,
      nod: bounce(7) * 0.06,
      look: -0.3,
      cock: 0.14,
    }),
  },
  yawn: {
    face: FACES.eager,
    move: () => ({ ...HAND_TO_MOUTH, leftRaise: 1.9, nod: -0.3, lean: -0.07, stretch: 0.05, lids: 0.9 }),
  },
  hop: {
    face: FACES.eager,
    move: ({ bounce }) => ({
      lift: bounce(6) * 0.22,
      stretch: bounce(6) * 0.1 - 0.06,
      leftRaise: bounce(6) * 0.8,
      rightRaise: bounce(6) * 0.8,
      straddle: bounce(6) * 0.25,
    }),
  },
  preen: {
    face: FACES.blissful,
    emote: 'glitter',
    move: ({ sway }) => ({ leftRaise: 1.7 + sway(9) * 0.2, leftReach: 0.5, look: -0.45, cock: -0.25, nod: 0.1 }),
  },
  stretch: {
    face: FACES.blissful,
    move: ({ sway }) => ({ leftRaise: 2, rightRaise: 2, stretch: 0.07, tilt: sway(2.6) * 0.1, nod: -0.15, flap: 0.4 }),
  },
  doze: {
    face: FACES.content,
    emote: 'snore',
    move: ({ progress }) => ({ nod: 0.12 + progress * 0.25, cock: 0.2, lean: 0.04, lids: 0.9 }),
  },
  hum: {
    face: FACES.blissful,
    emote: 'song',
    move: ({ sway }) => ({ tilt: sway(4.5) * 0.06, cock: sway(4.5) * 0.2, wag: sway(4.5) * 0.5 }),
  },
  salute: {
    move: () => ({ rightRaise: 2.05, rightReach: -0.35, stretch: 0.04, lean: -0.05, nod: -0.1, cock: 0.1 }),
  },
  sniff: {
    face: FACES.blissful,
    move: ({ bounce }) => ({ look: -0.65, twist: -0.2, tilt: -0.05, nod: -0.22 - bounce(10) * 0.09 }),
  },
  swivel: { move: ({ progress }) => ({ look: pirouette(progress) }) },
  twirl: {
    face: FACES.overjoyed,
    move: ({ progress }) => ({ spin: pirouette(progress), leftRaise: 1, rightRaise: 1, lift: 0.15 }),
  },
  flutter: {
    face: FACES.eager,
    move: ({ sway }) => ({ flap: sway(20) * 0.55, lift: 0.2 + sway(5) * 0.04, leftKick: -0.3, rightKick: -0.2 }),
  },
} as const satisfies Record<string, Gesture>;

interface Character {
  readonly habits: readonly (keyof typeof HABITS)[];
  readonly floats?: boolean;
}

const CHARACTERS: Readonly<Record<keyof typeof CATALOGUE.look, Character>> = {
  witch: { habits: ['hum', 'lookRound', 'preen'] },
  frog: { habits: ['hop', 'salute', 'tap'] },
  shroom: { habits: ['hop', 'lookRound', 'twirl'] },
  owl: { habits: ['swivel', 'doze', 'preen'] },
  fox: { habits: ['tap', 'lookRound', 'sniff'] },
  knight: { habits: ['salute', 'doze', 'stretch'] },
  mole: { habits: ['sniff', 'yawn', 'lookRound'] },
  ghost: { habits: ['twirl', 'yawn', 'hum'], floats: true },
  hedgehog: { habits: ['doze', 'hum', 'sniff'] },
  otter: { habits: ['stretch', 'hum', 'salute'] },
  dragon: { habits: ['flutter', 'sniff', 'hop'] },
  moth: { habits: ['flutter', 'preen', 'twirl'], floats: true },
  badger: { habits: ['preen', 'tap', 'yawn'] },
  heron: { habits: ['preen', 'tap', 'lookRound'] },
};

const STRANGER: Character = { habits: ['lookRound'] };

export function characterOf(look: string): Character {
  return Object.hasOwn(CHARACTERS, look) ? CHARACTERS[look as keyof typeof CHARACTERS] : STRANGER;
}
