/** A body's bearing as plain numbers, so that gestures can be faded in and laid over one another. */
import { MathUtils } from 'three';

/** Angles are in radians and lengths in metres. Left and right are the viewer's. */
export const AT_EASE = {
  /** Off the floor. */
  lift: 0,
  spin: 0,
  /** The body: forward, to the right, about its spine, and a share taller. */
  lean: 0,
  tilt: 0,
  twist: 0,
  stretch: 0,
  /** The head: down, to the right, and toward the right shoulder. */
  nod: 0,
  look: 0,
  cock: 0,
  /** Arms: out to the side, and forward. */
  leftRaise: 0,
  leftReach: 0,
  rightRaise: 0,
  rightReach: 0,
  /** 1 crosses the arms over the chest. */
  fold: 0,
  /** Legs: forward, and apart. */
  leftKick: 0,
  rightKick: 0,
  straddle: 0,
  wag: 0,
  tailDroop: 0,
  flap: 0,
  /** 1 shuts the eyes. */
  lids: 0,
  /** The size of the teacup in the right hand, and how far it is tipped. */
  cup: 0,
  cupTilt: 0,
};

export type Stance = typeof AT_EASE;

export interface Face {
  readonly eyes: 'eyes' | 'happyEyes';
  readonly mouth: 'smile' | 'grin' | 'frown';
}

export const FACES = {
  content: { eyes: 'eyes', mouth: 'smile' },
  eager: { eyes: 'eyes', mouth: 'grin' },
  blissful: { eyes: 'happyEyes', mouth: 'smile' },
  overjoyed: { eyes: 'happyEyes', mouth: 'grin' },
  unhappy: { eyes: 'eyes', mouth: 'frown' },
} as const satisfies Record<string, Face>;

export interface Beat {
  /** How far the gesture has got, from 0 to 1. */
  readonly progress: number;
  /** Swings between -1 and 1, at so many radians a second. Always 0 under reduced motion. */
  readonly sway: (pace: number) => number;
  /** Bounces between 0 and 1, likewise. */
  readonly bounce: (pace: number) => number;
}

/** A sign drawn beside the head, which reads even where the face is only a few pixels wide. */
export type Emote = 'anger' | 'tear' | 'cough' | 'steam' | 'snore' | 'song' | 'puzzle' | 'glitter';

export interface Gesture {
  readonly face?: Face;
  readonly emote?: Emote;
  /** The parts of the stance that it takes over. */
  readonly move: (beat: Beat) => Partial<Stance>;
}

/** A gesture under way. */
export interface Act {
  readonly gesture: Gesture;
  /** From 0 to 1. */
  readonly strength: number;
  readonly progress?: number;
}

export interface Bearing {
  readonly stance: Stance;
  readonly face: Face;
  readonly emote: Emote | null;
}

/** The strength from which a gesture also takes over the face. */
const TELLING = 0.3;
const BLINK = { every: 3.7, lasts: 0.14, lids: 0.9 };

/** Later acts win over earlier ones. `time` is in seconds, or null under reduced motion. */
export function perform(acts: readonly Act[], time: number | null): Bearing {
  const sway = (pace: number) => Math.sin((time ?? 0) * pace);
  const bounce = (pace: number) => Math.abs(sway(pace));
  const stance = { ...AT_EASE };
  let face: Face = FACES.content;
  let emote: Emote | null = null;
  for (const { gesture, strength, progress = 0 } of acts) {
    const moves = gesture.move({ progress: time === null ? 0 : progress, sway, bounce });
    for (const [part, amount] of Object.entries(moves) as [keyof Stance, number][]) {
      stance[part] = MathUtils.lerp(stance[part], amount, strength);
    }
    if (strength < TELLING || !gesture.face) continue;
    face = gesture.face;
    emote = gesture.emote ?? null;
  }
  if (time !== null && time % BLINK.every < BLINK.lasts) stance.lids = Math.max(stance.lids, BLINK.lids);
  return { stance, face, emote };
}

/** Rises quickly from 0 to 1, holds, and falls back as `progress` reaches 1. */
export function swell(progress: number): number {
  return MathUtils.smoothstep(Math.min(progress * 6, (1 - progress) * 4), 0, 1);
}

/** Seconds from the start of one bout to the next, and that each lasts. */
export interface Rhythm {
  readonly every: number;
  readonly lasts: number;
}

/** The gestures in turn, one a bout, with a rest after each. */
export function inBouts(gestures: readonly Gesture[], { every, lasts }: Rhythm, time: number): Act {
  const progress = Math.min(1, (time % every) / lasts);
  return { gesture: gestures[Math.floor(time / every) % gestures.length], strength: swell(progress), progress };
}
