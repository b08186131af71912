import { describe, expect, test } from 'vitest';
import { catActs, catPose } from '#render/customers/acting/cat.ts';
import { customerActs } from '#render/customers/acting/customer-acts.ts';
import { characterOf } from '#render/customers/acting/habits.ts';
import { customerPose } from '#render/customers/acting/poses.ts';
import { REACTIONS } from '#render/customers/acting/reactions.ts';
import { perform } from '#render/customers/acting/stance.ts';
import { HIDDEN } from '#render/gpu/figure.ts';
import { matrixOf } from '#render/kit/maths.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';

const UNMOVED = { browse: 0, gloom: 0, complain: 0, cough: 0, sip: 0, beckon: 0, fidget: 0, fume: 0 };
/** Seconds at which every bout is at its height, and at which none is. */
const [IN_A_BOUT, BETWEEN_BOUTS] = [0.75, 3.5];

function bearingOf({ moods = {}, reactions = [], ...others }) {
  const circumstances = {
    look: 'fox',
    time: BETWEEN_BOUTS,
    stride: 0,
    walking: 0,
    hasBottle: false,
    moods: { ...UNMOVED, ...moods },
    reactions: reactions.map((name) => ({ gesture: REACTIONS[name], strength: 1, progress: 0.4 })),
    ...others,
  };
  return perform(customerActs(circumstances), circumstances.time);
}

const poseOf = (circumstances) => customerPose(bearingOf(circumstances), false);
const featuresOf = (pose) => ['eyes', 'happyEyes', 'smile', 'grin', 'frown'].filter((joint) => pose[joint] !== HIDDEN);

describe('a customer', () => {
  test.each([
    [{}, ['eyes', 'smile']],
    [{ reactions: ['wave'] }, ['eyes', 'grin']],
    [{ reactions: ['cheer'], moods: { gloom: 1 } }, ['happyEyes', 'grin']],
    [{ reactions: ['refuse'] }, ['eyes', 'frown']],
    [{ moods: { complain: 1 } }, ['eyes', 'frown']],
    [{ moods: { sip: 1 } }, ['happyEyes', 'smile']],
  ])('with %o shows %o', (circumstances, features) => {
    expect(featuresOf(poseOf(circumstances))).toEqual(features);
  });

  test('blinks, unless the clock is stopped', () => {
    const lidsAt = (time) => bearingOf({ time }).stance.lids;
    expect([0.05, 0.5, null].map(lidsAt)).toEqual([0.9, 0, 0]);
    expect(featuresOf(poseOf({ time: 0.05 }))).toEqual(['happyEyes', 'smile']);
  });

  test('swings each leg against the other, and against the arm on its side', () => {
    const { leftLeg, rightLeg, leftArm } = poseOf({ walking: 1, stride: 1 });
    expect(leftLeg.turn[0] * rightLeg.turn[0]).toBeLessThan(-0.3);
    expect(leftLeg.turn[0] * leftArm.turn[0]).toBeLessThan(-0.3);
  });

  test('hops for joy, higher in a triumph, and not at all under reduced motion', () => {
    const liftOf = (reaction, time = BETWEEN_BOUTS) => bearingOf({ reactions: [reaction], time }).stance.lift;
    expect(liftOf('cheer')).toBeGreaterThan(0.1);
    expect(liftOf('rapture')).toBeGreaterThan(liftOf('cheer') * 1.5);
    expect(bearingOf({ reactions: ['rapture'], time: null }).stance).toMatchObject({ lift: 0, spin: 0 });
  });

  test('has a habit only while standing with nothing else to do', () => {
    const emoteOf = (circumstances) => bearingOf({ look: 'hedgehog', time: IN_A_BOUT, ...circumstances }).emote;
    expect(emoteOf({})).toBe('snore');
    for (const busy of [{ time: BETWEEN_BOUTS }, { time: null }, { walking: 1 }, { moods: { gloom: 1 } }]) {
      expect(emoteOf(busy)).toBeNull();
    }
  });

  test('coughs, stamps and beckons in bouts', () => {
    expect(bearingOf({ time: IN_A_BOUT, moods: { cough: 1 } }).emote).toBe('cough');
    expect(bearingOf({ time: IN_A_BOUT, moods: { fume: 1 } }).emote).toBe('anger');
    expect(bearingOf({ time: IN_A_BOUT, moods: { beckon: 1 } }).stance.leftRaise).toBeGreaterThan(1.3);
    expect(bearingOf({ moods: { cough: 1, fume: 1, beckon: 1 } })).toEqual(bearingOf({}));
  });

  test('has a cup only with tea, and holds a bottle upright', () => {
    expect(poseOf({})).toMatchObject({ cup: HIDDEN, bottle: HIDDEN });
    expect(poseOf({ moods: { sip: 1 } }).cup.scale).toBe(1);
    const { leftArm, bottle } = customerPose(bearingOf({ reactions: ['cheer'] }), true);
    const uprightness = matrixOf(leftArm).multiply(matrixOf(bottle)).elements[5];
    expect(uprightness).toBeCloseTo(1);
  });

  test('shares a set of habits with nobody', () => {
    const looks = Object.keys(CATALOGUE.look);
    const sets = looks.map((look) => characterOf(look).habits.toSorted().join());
    expect(new Set(sets).size).toBe(looks.length);
    expect(characterOf('constructor').habits).toEqual(['lookRound']);
  });
});

describe('the cat', () => {
  const AT_PEACE = {
    time: null,
    sleep: 0,
    interest: 0,
    gaze: { look: 0, nod: 0 },
    pleasure: 0,
    pettings: 0,
    amazement: 0,
  };
  const catWith = (circumstances) => perform(catActs({ ...AT_PEACE, ...circumstances }), null);

  test('lies down and snores, and sits up to be petted', () => {
    expect(catWith({ sleep: 1 }).emote).toBe('snore');
    expect(catPose(catWith({ sleep: 1 })).head.at[1]).toBeLessThan(-0.3);
    expect(catPose(catWith({ sleep: 1, pleasure: 1, pettings: 1 })).head.at[1]).toBeGreaterThan(0.1);
  });

  test('enjoys three pettings in a row in three ways', () => {
    const bearings = [1, 2, 3].map((pettings) => catWith({ pleasure: 1, pettings }));
    expect(bearings.map(({ face }) => face.eyes)).toEqual(Array(3).fill('happyEyes'));
    expect(new Set(bearings.map(({ stance }) => stance.leftReach)).size).toBe(3);
  });
});
