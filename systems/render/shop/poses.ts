/** How a customer holds itself, from what it is doing and feeling. */
import { MathUtils } from 'three';
import { HIDDEN, type Pose } from '#render/gpu/figure.ts';
import type { Placement, Triple } from '#render/kit/model.ts';

export const RESTING_FACE: Pose = { happyEyes: HIDDEN, grin: HIDDEN, frown: HIDDEN };

const BLINK = { every: 3.7, lasts: 0.14 };

/** Every field but `time` and `stride` is a strength from 0 to 1. */
export interface Bearing {
  /** Seconds, offset for each customer so that they do not move in step. */
  readonly time: number;
  /** The angle of the walk cycle. */
  readonly stride: number;
  readonly walking: number;
  readonly waving: number;
  readonly cheering: number;
  readonly refusing: number;
  readonly complaining: number;
  readonly drooping: number;
  readonly browsing: number;
  /** Scales all movement that is only decoration. */
  readonly liveliness: number;
  readonly floats: boolean;
}

function face({ time, waving, cheering, refusing, complaining, drooping }: Bearing): Pose {
  if (cheering > 0.2) return { eyes: HIDDEN, smile: HIDDEN, frown: HIDDEN };
  const lids = time % BLINK.every < BLINK.lasts ? 0.12 : 1 - 0.35 * drooping - 0.5 * complaining;
  const eyes: Pose = { eyes: { scale: [1, lids, 1] }, happyEyes: HIDDEN };
  if (Math.max(refusing, complaining, drooping) > 0.3) return { ...eyes, smile: HIDDEN, grin: HIDDEN };
  return { ...eyes, frown: HIDDEN, [waving > 0.2 ? 'smile' : 'grin']: HIDDEN };
}

/** Brings an arm from its free turn to lie across the chest. It has no elbow, so the shoulder comes forward too. */
function folded(side: number, share: number, [pitch, yaw, roll]: Triple): Placement {
  const { lerp } = MathUtils;
  return {
    at: [0, -0.08 * share, 0.24 * share],
    turn: [lerp(pitch, -0.3 + side * 0.12, share), lerp(yaw, 0, share), lerp(roll, -side * 1.75, share)],
  };
}

export function customerPose(bearing: Bearing): Pose {
  const { time, stride, walking, cheering, refusing, complaining, drooping, browsing, liveliness, floats } = bearing;
  const waving = bearing.waving * (1 - complaining);
  const sway = (pace: number) => Math.sin(time * pace) * liveliness;
  const step = Math.sin(stride) * walking;
  const bob = floats ? sway(1.8) * 0.07 : Math.abs(Math.cos(stride)) * walking * 0.06 * liveliness;
  const hop = Math.abs(sway(8.5)) * cheering * 0.26;
  const armsAtRest = sway(1.7) * 0.03 - drooping * 0.18;
  const armsOut = MathUtils.lerp(armsAtRest, 1.75 + sway(17) * 0.15, cheering);
  return {
    ...face({ ...bearing, waving }),
    root: { at: [0, bob + hop, 0] },
    body: {
      turn: [walking * 0.05 + drooping * 0.06, step * 0.08, step * 0.05 + sway(0.9) * 0.012],
      scale: [1, 1 + sway(2) * 0.012 - drooping * 0.035, 1],
    },
    head: {
      turn: [
        drooping * 0.15 - (cheering + complaining) * 0.12 - browsing * (0.1 + sway(0.6) * 0.1),
        sway(15) * refusing * 0.5 + sway(0.8) * (0.07 + browsing * 0.35) + complaining * 0.3,
        sway(1.1) * 0.03 + waving * 0.12,
      ],
    },
    leftArm: folded(-1, complaining, [
      step * 0.6,
      Math.max(waving, cheering) * 0.3,
      -MathUtils.lerp(armsOut, 1.65 + sway(13) * 0.35, waving),
    ]),
    rightArm: folded(1, complaining, [-step * 0.6 - refusing * 1.1, -cheering * 0.3, armsOut]),
    leftLeg: { turn: [-step * 0.7, 0, -hop] },
    rightLeg: { turn: [step * 0.7 - Math.max(0, sway(9)) * complaining * 0.35, 0, hop] },
    tail: { turn: [0, sway(2.4) * 0.25 + sway(14) * cheering * 0.4, drooping * -0.5] },
  };
}
