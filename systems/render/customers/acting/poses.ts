/** Turns a bearing into the pose of a figure's joints. */
import { Euler, MathUtils, Quaternion } from 'three';
import { HIDDEN, type Pose } from '#render/gpu/figure.ts';
import { HALF_TURN } from '#render/kit/maths.ts';
import type { Placement, Triple } from '#render/kit/model.ts';
import { AT_EASE, type Bearing, type Face, FACES, type Stance } from './stance.ts';

/** An arm has no elbow, so the shoulder comes forward as it reaches or folds. Metres. */
const SHOULDER = { forwardARadian: 0.09, forwardWhenFolded: 0.24, dropWhenFolded: 0.08 };
/** Something in the hand that is smaller than this is put away. */
const LEAST_SIZE = 0.05;
const SHUT = 0.7;

/** Every feature is modelled, and all but one pair of eyes and one mouth are hidden. */
export function facePose({ eyes, mouth }: Face, lids: number): Pose {
  const features: Pose = { eyes: HIDDEN, happyEyes: HIDDEN, smile: HIDDEN, grin: HIDDEN, frown: HIDDEN };
  const withMouth = { ...features, [mouth]: {} };
  if (eyes === 'happyEyes') return { ...withMouth, happyEyes: {} };
  // Upside down, the arcs of joy are closed lids.
  if (lids > SHUT) return { ...withMouth, happyEyes: { turn: [0, 0, HALF_TURN], scale: [1, 0.7, 1] } };
  return { ...withMouth, eyes: { scale: [1, 1 - lids, 1] } };
}

function armPose(side: number, raise: number, reach: number, fold: number) {
  const { lerp } = MathUtils;
  const forward = lerp(Math.max(0, reach) * SHOULDER.forwardARadian, SHOULDER.forwardWhenFolded, fold);
  const at: Triple = [0, -SHOULDER.dropWhenFolded * fold, forward];
  const turn: Triple = [lerp(-reach, side * 0.12 - 0.3, fold), 0, side * lerp(raise, -1.75, fold)];
  return { at, turn };
}

/** Keeps something upright however the arm that holds it is turned, then tips it toward the holder. */
function heldPose(armTurn: Triple, size: number, tip = 0): Placement {
  if (size < LEAST_SIZE) return HIDDEN;
  const rotation = new Quaternion().setFromEuler(new Euler(...armTurn, 'YXZ')).invert();
  rotation.multiply(new Quaternion().setFromEuler(new Euler(-tip, 0, 0)));
  const { x, y, z } = new Euler().setFromQuaternion(rotation, 'YXZ');
  return { turn: [x, y, z], scale: size };
}

export function headPose({ nod, look, cock }: Stance): Placement {
  return { turn: [nod, look, -cock] };
}

export function customerPose({ stance, face }: Bearing, hasBottle: boolean): Pose {
  const { lift, spin, lean, twist, tilt, stretch, fold, straddle, flap } = stance;
  const leftArm = armPose(-1, stance.leftRaise, stance.leftReach, fold);
  const rightArm = armPose(1, stance.rightRaise, stance.rightReach, fold);
  return {
    ...facePose(face, stance.lids),
    root: { at: [0, lift, 0], turn: [0, spin, 0] },
    body: { turn: [lean, twist, -tilt], scale: [1 - stretch / 2, 1 + stretch, 1 - stretch / 2] },
    head: headPose(stance),
    leftArm,
    rightArm,
    bottle: heldPose(leftArm.turn, Number(hasBottle)),
    cup: heldPose(rightArm.turn, stance.cup, stance.cupTilt),
    leftLeg: { turn: [-stance.leftKick, 0, -straddle] },
    rightLeg: { turn: [-stance.rightKick, 0, straddle] },
    leftWing: { turn: [0, flap, -flap / 2] },
    rightWing: { turn: [0, -flap, flap / 2] },
    tail: { turn: [0, stance.wag, -stance.tailDroop] },
  };
}

/** For photographs. */
export const RESTING_POSE = customerPose({ stance: AT_EASE, face: FACES.content, emote: null }, false);
