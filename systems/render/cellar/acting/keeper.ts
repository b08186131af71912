/** The keeper's running, rolling and blows. A move is chosen by its attack's shape, so a new row needs no code. */
import type { SeenAttack, SeenFighter } from '#render/cellar/scene-state.ts';
import { facePose } from '#render/customers/acting/poses.ts';
import type { Face } from '#render/customers/acting/stance.ts';
import type { Pose } from '#render/gpu/figure.ts';
import { FULL_TURN, HALF_TURN, QUARTER_TURN } from '#render/kit/maths.ts';
import { type Move, type Posture, postureIn, UPRIGHT } from './posture.ts';

const LEVEL = { reach: QUARTER_TURN, wrist: HALF_TURN };
/** Arcs this wide, in degrees, are a turn of the whole body. */
const WHIRL_FROM = 200;
const FULL_SPEED = 5;

const sweep = (way: number): Move => [
  { ...LEVEL, sweep: -1.3 * way, twist: -0.8 * way, step: 0.4 },
  { ...LEVEL, sweep: 0.8 * way, twist: 0.9 * way, lean: 0.25, step: -0.6 },
];

const MOVES = {
  chop: [
    { reach: 3.3, wrist: 2.4, otherReach: 2.6, lean: -0.35, stretch: 0.15, lift: 0.25 },
    { reach: 1.15, wrist: 2.9, otherReach: 0.6, sweep: 0.3, lean: 0.4, stretch: -0.15, step: -0.7 },
  ],
  thrust: [
    { ...LEVEL, twist: -1.3, sweep: 1.3, lean: -0.2, step: 0.5 },
    { ...LEVEL, twist: 1, sweep: -1, lean: 0.3, step: -0.9 },
  ],
  whirl: [
    { ...LEVEL, sweep: -1.4, twist: -1, stretch: -0.12 },
    { ...LEVEL, sweep: -0.9, otherReach: 1.4, spin: FULL_TURN, lift: 0.1 },
  ],
  cast: [
    { otherReach: 3, twist: 0.5, lean: -0.25, stretch: 0.12 },
    { otherReach: 1.6, twist: -0.6, lean: 0.2, step: 0.6 },
  ],
} as const satisfies Record<string, Move>;

/** Blows of a combo swing one way and then the other. */
export const wayOf = ({ index, role }: SeenAttack): number => (role !== 'heavy' && index % 2 ? -1 : 1);

function moveFor(attack: SeenAttack): Move {
  const { def, role } = attack;
  if (role === 'skill') return MOVES.cast;
  if (def.shape === 'line') return MOVES.thrust;
  const isFinisher = role === 'last' || role === 'heavy';
  if (!isFinisher || def.shape !== 'arc') return sweep(wayOf(attack));
  return def.spread >= WHIRL_FROM ? MOVES.whirl : MOVES.chop;
}

function postureOf(keeper: SeenFighter, stride: number, time: number): Posture {
  const pace = Math.min(1, keeper.speed / FULL_SPEED);
  const swing = Math.sin(stride) * pace;
  const running = {
    ...UPRIGHT,
    lift: Math.abs(Math.cos(stride)) * 0.09 * pace,
    lean: pace * 0.2,
    twist: swing * 0.15,
    stretch: Math.sin(time * 2.6) * 0.025,
    reach: 0.75 + swing * 0.3,
    sweep: -0.55,
    otherReach: -swing * 0.9,
    wrist: 1.2,
    step: swing,
  };
  if (keeper.fall !== null) return { ...running, reach: 2.8, otherReach: 2.8, step: Math.sin(keeper.fall * 30) };
  if (keeper.roll !== null) return { ...running, lean: 0.7, stretch: -0.3, reach: 0.2, wrist: 0.2, step: 0 };
  if (keeper.attack) return postureIn(moveFor(keeper.attack), keeper.attack, running);
  return { ...running, lean: running.lean - Math.sin((keeper.stagger ?? 0) * HALF_TURN) * 0.5 };
}

export function keeperPose(keeper: SeenFighter, stride: number, time: number): Pose {
  const {
    lift,
    spin,
    lean,
    twist,
    stretch,
    reach,
    sweep: across,
    otherReach,
    wrist,
    step,
  } = postureOf(keeper, stride, time);
  const isHurt = keeper.stagger !== null || keeper.fall !== null || keeper.faint !== null;
  const face: Face = { eyes: 'eyes', mouth: isHurt ? 'frown' : keeper.attack ? 'grin' : 'smile' };
  const isBlinking = time % 3.7 > 3.55;
  return {
    ...facePose(face, Number(isHurt || isBlinking)),
    root: { at: [0, lift, 0], turn: [0, spin, 0] },
    body: { turn: [lean, twist, 0], scale: [1 - stretch / 2, 1 + stretch, 1 - stretch / 2] },
    head: { turn: [-lean * 0.6, -twist * 0.6, 0] },
    leftArm: { turn: [-reach, across, -0.1] },
    rightArm: { turn: [-otherReach, 0, 0.35] },
    hinge: { turn: [wrist, 0, 0] },
    leftLeg: { turn: [step, 0, 0] },
    rightLeg: { turn: [-step, 0, 0] },
  };
}
