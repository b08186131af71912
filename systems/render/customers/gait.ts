/** The parts of a customer's movement and mood that ease from frame to frame. */
import { MathUtils } from 'three';
import type { Point } from '#components/core/layout.ts';
import { FULL_TURN, HALF_TURN } from '#render/kit/maths.ts';
import { mapValues } from '#render/kit/records.ts';
import type { SeenCustomer } from '#render/shop/scene-state.ts';
import type { Circumstances } from './acting/customer-acts.ts';

const STRIDE_A_METRE = 7.5;
/** Metres a second below which a customer is only being nudged. */
const WALKING_PACE = 0.25;

export interface Gait extends Point, Pick<Circumstances, 'stride' | 'walking' | 'moods'> {
  readonly heading: number;
}

function headingToward(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

function moodsOf(customer: SeenCustomer, isWalking: boolean): Gait['moods'] {
  const { state, glum, isImpatient } = customer;
  const felt = {
    browse: state === 'browsing' && !isWalking,
    gloom: glum && state !== 'complaining',
    complain: state === 'complaining',
    cough: customer.isInSmoke,
    sip: customer.hasTea,
    beckon: state === 'ready',
    fidget: isImpatient,
    fume: isImpatient && glum && state !== 'reacting',
  };
  return mapValues(felt, Number);
}

export function firstGait(customer: SeenCustomer): Gait {
  const { x, z, lookAt } = customer;
  const heading = lookAt ? headingToward(customer, lookAt) : 0;
  return { x, z, heading, stride: 0, walking: 0, moods: moodsOf(customer, false) };
}

/** `ease` is the share of the way that each value moves toward its goal. */
export function nextGait(gait: Gait, customer: SeenCustomer, seconds: number, ease: number): Gait {
  if (seconds === 0) return gait;
  const { x, z, lookAt } = customer;
  const moved = Math.hypot(x - gait.x, z - gait.z);
  const isWalking = moved > WALKING_PACE * seconds;
  const resting = lookAt ? headingToward(customer, lookAt) : gait.heading;
  const wanted = isWalking ? headingToward(gait, customer) : resting;
  const shortestTurn = MathUtils.euclideanModulo(wanted - gait.heading + HALF_TURN, FULL_TURN) - HALF_TURN;
  return {
    x,
    z,
    heading: gait.heading + shortestTurn * ease,
    stride: gait.stride + moved * STRIDE_A_METRE,
    walking: MathUtils.lerp(gait.walking, Number(isWalking), ease),
    moods: mapValues(moodsOf(customer, isWalking), (goal, mood) => MathUtils.lerp(gait.moods[mood], goal, ease)),
  };
}
