/** Chooses the gestures that a customer is making, from the least pressing to the most. */
import { characterOf, HABITS } from './habits.ts';
import { type Mood, MOODS, REACTIONS } from './reactions.ts';
import { type Act, type Gesture, inBouts, type Rhythm } from './stance.ts';

const RHYTHMS = {
  habit: { every: 7.5, lasts: 2.8 },
  beckon: { every: 5, lasts: 1.4 },
  fidget: { every: 6, lasts: 1.8 },
  cough: { every: 2.1, lasts: 1.3 },
} as const satisfies Record<string, Rhythm>;

/** Strengths run from 0 to 1. */
export interface Circumstances {
  readonly look: string;
  /** Seconds, offset for each customer so that they do not move in step. Null under reduced motion. */
  readonly time: number | null;
  /** The angle of the walk cycle. */
  readonly stride: number;
  readonly walking: number;
  readonly hasBottle: boolean;
  readonly moods: Readonly<Record<Mood | Urge, number>>;
  /** Those that events have started. */
  readonly reactions: readonly Act[];
}

/** Feelings that show now and then, as a habit or a reaction does. */
type Urge = 'beckon' | 'fidget' | 'fume';

const CARRY: Gesture = { move: () => ({ leftReach: 1.3, leftRaise: 0 }) };

export function breathing(floats: boolean): Gesture {
  return {
    move: ({ sway }) => ({
      lift: floats ? 0.06 + sway(1.8) * 0.07 : 0,
      stretch: sway(2) * 0.012,
      tilt: sway(0.9) * 0.012,
      look: sway(0.8) * 0.07,
      cock: sway(1.1) * 0.03,
      leftRaise: 0.1 + sway(1.7) * 0.04,
      rightRaise: 0.1 + sway(1.7) * 0.04,
      wag: sway(2.4) * 0.25,
      flap: sway(floats ? 5 : 2) * 0.16,
    }),
  };
}

function walk(stride: number, hasBounce: boolean): Gesture {
  const step = Math.sin(stride);
  const limbs = { leftKick: step * 0.8, rightKick: -step * 0.8, leftReach: -step * 0.8, rightReach: step * 0.8 };
  const body = { lean: 0.05, twist: step * 0.1, tilt: step * 0.05, leftRaise: 0.3, rightRaise: 0.3, wag: step * 0.4 };
  return { move: () => ({ ...limbs, ...body, ...(hasBounce && { lift: Math.abs(Math.cos(stride)) * 0.07 }) }) };
}

export function customerActs({ look, time, stride, walking, hasBottle, moods, reactions }: Circumstances): Act[] {
  const { habits, floats = false } = characterOf(look);
  const standing = 1 - walking;
  const lasting = (mood: Mood): Act => ({ gesture: MOODS[mood], strength: moods[mood] });

  function nowAndThen(gestures: readonly Gesture[], rhythm: Rhythm, strength: number): Act {
    if (time === null) return { gesture: gestures[0], strength: 0 };
    const bout = inBouts(gestures, rhythm, time);
    return { ...bout, strength: bout.strength * strength };
  }

  const preoccupation = Math.max(
    moods.gloom,
    moods.complain,
    moods.cough,
    moods.sip,
    ...reactions.map(({ strength }) => strength),
  );
  const ownHabits = habits.map((name) => HABITS[name]);
  const isFree = standing * (1 - preoccupation);
  return [
    { gesture: breathing(floats), strength: 1 },
    lasting('browse'),
    nowAndThen(ownHabits, RHYTHMS.habit, isFree * (1 - moods.beckon) * (1 - moods.fidget)),
    nowAndThen([HABITS.tap, ...ownHabits], RHYTHMS.fidget, isFree * moods.fidget * (1 - moods.beckon)),
    nowAndThen([REACTIONS.wave, ownHabits[0]], RHYTHMS.beckon, isFree * moods.beckon),
    { gesture: walk(stride, !floats && time !== null), strength: walking },
    { gesture: CARRY, strength: Number(hasBottle) },
    lasting('gloom'),
    nowAndThen([REACTIONS.stamp], RHYTHMS.fidget, standing * moods.fume),
    lasting('complain'),
    time === null ? lasting('cough') : nowAndThen([MOODS.cough], RHYTHMS.cough, moods.cough),
    lasting('sip'),
    ...reactions,
  ];
}
