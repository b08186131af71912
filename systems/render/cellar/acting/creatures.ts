/** How creatures walk, wind up and strike. A move is chosen by its attack's shape, so a new row needs no code. */
import type { AttackDef } from '#components/cellar/sheets.ts';
import type { SeenFighter } from '#render/cellar/scene-state.ts';
import type { Pose } from '#render/gpu/figure.ts';
import { HALF_TURN } from '#render/kit/maths.ts';
import { type Move, type Posture, postureIn, UPRIGHT } from './posture.ts';

const MOVES = {
  leap: [{ stretch: -0.45 }, { stretch: -0.35 }],
  stomp: [
    { reach: 2.9, otherReach: 2.9, lean: -0.3, stretch: 0.15, lift: 0.3 },
    { reach: 0.9, otherReach: 0.9, lean: 0.45, stretch: -0.2 },
  ],
  swipe: [
    { reach: 1.6, sweep: -1.1, twist: -0.7, lean: -0.5 },
    { reach: 1.4, sweep: 0.8, twist: 0.7, lean: 0.35 },
  ],
  charge: [
    { lean: -0.4, stretch: -0.15, reach: -0.8, otherReach: -0.8 },
    { lean: 0.35, reach: 1.4, otherReach: 1.4 },
  ],
  spit: [
    { lean: -0.45, swell: 0.22, reach: 2.2, otherReach: 2.2 },
    { lean: 0.4, stretch: -0.15, reach: 1.2, otherReach: 1.2 },
  ],
  burst: [{ swell: 0.5, reach: 2.8, otherReach: 2.8 }, { swell: -0.25 }],
} as const satisfies Record<string, Move>;

/** An attack that carries its maker further than this, in metres, and strikes all around, is a leap. */
const LEAP_FROM = 1;
const LEAP_HEIGHT = 0.9;
const RING = 360;

export const isLeap = ({ spread, lunge }: AttackDef): boolean => spread >= RING && lunge > LEAP_FROM;

function moveFor(attack: AttackDef): Move {
  if (attack.shape === 'line') return MOVES.charge;
  if (attack.shape === 'shot') return MOVES.spit;
  if (attack.shape !== 'arc') return MOVES.burst;
  if (isLeap(attack)) return MOVES.leap;
  return attack.spread >= RING ? MOVES.stomp : MOVES.swipe;
}

function postureOf({ look, speed, attack, stagger, serial }: SeenFighter, stride: number, time: number): Posture {
  const pace = Math.min(1, speed / 1.5);
  const swing = Math.sin(stride) * pace;
  const bounce = Math.abs(Math.cos(stride)) * pace;
  const isHopper = look === 'slime';
  const walking = {
    ...UPRIGHT,
    lift: bounce * (isHopper ? 0.25 : 0.05),
    lean: -Math.sin((stagger ?? 0) * HALF_TURN) * 0.5,
    twist: swing * 0.15,
    stretch: Math.sin(time * 3 + serial) * 0.04 + (isHopper ? (bounce - pace / 2) * 0.35 : 0),
    reach: swing * 0.4,
    otherReach: -swing * 0.4,
    step: swing * 0.7,
  };
  if (!attack) return walking;
  const posture = postureIn(moveFor(attack.def), attack, walking);
  if (attack.stage === 'windUp') return { ...posture, spin: Math.sin(time * 45) * 0.07 * attack.progress };
  if (attack.stage !== 'strike' || !isLeap(attack.def)) return posture;
  const arc = Math.sin(attack.progress * HALF_TURN);
  return { ...posture, lift: arc * LEAP_HEIGHT, stretch: posture.stretch + arc * 0.7 };
}

export function creaturePose(creature: SeenFighter, stride: number, time: number): Pose {
  const { lift, spin, lean, twist, stretch, swell, reach, sweep, otherReach, step } = postureOf(creature, stride, time);
  const flap = Math.sin(time * 16 + creature.serial) * 0.7;
  const girth = 1 + swell - stretch / 2;
  const isShut = creature.statuses.includes('asleep') || creature.faint !== null;
  return {
    root: { at: [0, lift, 0], turn: [0, spin, 0] },
    body: { turn: [lean, twist, 0], scale: [girth, 1 + swell + stretch, girth] },
    eyes: { scale: [1, isShut ? 0.15 : 1, 1] },
    leftArm: { turn: [-reach, sweep, 0] },
    rightArm: { turn: [-otherReach, 0, 0] },
    leftLeg: { turn: [step, 0, 0] },
    rightLeg: { turn: [-step, 0, 0] },
    leftWing: { turn: [0, flap, -flap / 2] },
    rightWing: { turn: [0, -flap, flap / 2] },
    tail: { turn: [0, Math.sin(stride + time * 2) * 0.5, 0] },
  };
}
