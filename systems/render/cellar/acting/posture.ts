/** How a fighter holds itself, as plain numbers that can be blended. Angles are in radians. */
import { MathUtils } from 'three';
import type { SeenAttack } from '#render/cellar/scene-state.ts';

export const UPRIGHT = {
  lift: 0,
  /** Of the whole figure, about its upright axis. */
  spin: 0,
  lean: 0,
  twist: 0,
  stretch: 0,
  swell: 0,
  /** The weapon's arm, then the other: forward and up, and across the body. */
  reach: 0,
  sweep: 0,
  otherReach: 0,
  /** The weapon: a quarter turn is square to the arm, and a half turn along it. */
  wrist: 0,
  /** The legs, in opposite directions. */
  step: 0,
};
export type Posture = Readonly<typeof UPRIGHT>;

/** The two ends of a move: wound up, and struck. */
export type Move = readonly [Partial<Posture>, Partial<Posture>];

const NAMES = Object.keys(UPRIGHT) as (keyof Posture)[];

function between(from: Posture, to: Posture, share: number): Posture {
  const blended = { ...from };
  for (const name of NAMES) blended[name] = MathUtils.lerp(from[name], to[name], share);
  return blended;
}

/** A wind-up gets there early and holds, so that it can be read. A strike snaps, and a recovery lingers. */
export function postureIn([wound, struck]: Move, { stage, progress }: SeenAttack, usual: Posture): Posture {
  const [from, to] = [wound, struck].map((end) => ({ ...usual, ...end }));
  if (stage === 'windUp') return between(usual, from, 1 - (1 - progress) ** 3);
  if (stage === 'strike') return between(from, to, 1 - (1 - progress) ** 2);
  return between({ ...to, spin: 0 }, usual, MathUtils.smoothstep(progress, 0.3, 1));
}
