import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CellarCues, cellarSoundOf } from '#src/cellar/audio/cues.ts';
import { CELLAR_SOUNDS } from '#src/cellar/audio/sounds.ts';
import { readPads } from '#src/cellar/input/pad.ts';
import { CENTRED, Pilot } from '#src/cellar/input/pilot.ts';
import { CELLAR_CONTROLS, cellarKeysFrom, controlAt, USUAL_KEYS } from '#src/cellar/ui/keys.ts';
import { dueCellarTip } from '#src/cellar/ui/tips.ts';
import { delveView } from '#src/cellar/view/delve.ts';
import { liftView } from '#src/cellar/view/lift.ts';
import { refusalOf } from '#systems/commands.ts';
import { cellarRoom, fromMiddle } from '#tests/fixtures/cellar-room.ts';
import { control, SHIPPED, shopAtLift } from '#tests/fixtures/cellar.ts';
import { play, wait } from '#tests/fixtures/world.ts';

function flying(aim = CENTRED) {
  const sent = [];
  const pilot = new Pilot(
    (command) => sent.push(command),
    () => aim,
  );
  return { pilot, sent };
}

describe('the pilot', () => {
  test('tells of a move once, and of its end', () => {
    const { pilot, sent } = flying();
    pilot.tilt('keys', { x: 1, z: -1 });
    for (let frame = 0; frame < 5; frame++) pilot.advance(0.1);
    pilot.letGo();
    pilot.advance(0.1);
    expect(sent).toEqual([control({ moveX: 7, moveZ: -7 }), control()]);
  });

  test('repeats a light blow while it is held, and nothing else', () => {
    const { pilot, sent } = flying();
    pilot.press('mouse', 'light');
    pilot.press('keys', 'heavy');
    for (let frame = 0; frame < 4; frame++) pilot.advance(0.1);
    pilot.release('mouse', 'light');
    pilot.advance(1);
    expect(sent.map(({ act }) => act)).toEqual(['light', 'heavy', 'light', 'light']);
  });

  test('sends only what the rules take, and a recording keeps, however the devices add up', () => {
    const { world } = cellarRoom();
    const axis = fc.double({ min: -1, max: 1, noNaN: true });
    const tilt = fc.record({ x: axis, z: axis });
    const isTaken = (keys, pad, aim) => {
      const { pilot, sent } = flying(aim);
      pilot.tilt('keys', keys);
      pilot.tilt('pad', pad);
      pilot.press('pad', 'ability');
      expect(refusalOf(world, sent[0])).toBeNull();
      expect(JSON.parse(JSON.stringify(sent[0]))).toEqual(sent[0]);
    };
    fc.assert(fc.property(tilt, tilt, tilt, isTaken), { seed: 9, numRuns: 200 });
  });
});

test('a gamepad’s drift is no move, a stick near its edge is a full one, and the cross moves too', () => {
  const pad = (axes, ...down) => ({
    axes,
    buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })),
  });
  expect(readPads([pad([0.15, -0.1, 0, 0])])).toEqual({ move: CENTRED, aim: CENTRED, held: [] });
  expect(readPads([pad([0.9, 0, 0, 1], 2, 4)])).toEqual({
    move: { x: 1, z: 0 },
    aim: { x: 0, z: 1 },
    held: ['light', 'spell1'],
  });
  expect(readPads([pad([], 12, 14)]).move).toEqual({ x: -1, z: -1 });
});

test('whatever keys were stored, each control has one of its own, and the arrows move', () => {
  const keys = cellarKeysFrom({ roll: 'KeyW', light: 'Escape', heavy: 'ShiftLeft', dance: 'KeyP' });
  expect(keys).toEqual({ ...USUAL_KEYS, roll: 'KeyW', up: 'Space', heavy: 'ShiftLeft' });
  expect(new Set(Object.values(keys)).size).toBe(CELLAR_CONTROLS.length);
  expect(['ArrowUp', 'KeyW', 'KeyP'].map((code) => controlAt(code, keys))).toEqual(['up', 'roll', undefined]);
});

describe('the views', () => {
  test('show each potion as its spell, and say why the lift will not go', () => {
    const world = shopAtLift();
    expect(liftView(world).spells.map(({ name }) => name)).toEqual(['Searing Bolt', 'Brine Blaze', 'Soothing Mend']);
    expect(liftView(world).refusal).toBeNull();
    play(world, { type: 'sleep' });
    expect(liftView(world).refusal).toEqual({ reason: 'wrong time of day' });
  });

  test('tell what a prayer would give, and then list the blessing', () => {
    const { world, put } = cellarRoom();
    put('Shrine', fromMiddle(1.4, 0), { id: 'feather', isSpent: false });
    expect(delveView(world).prompt).toMatchObject({ kind: 'shrine', prayer: 1, text: 'You run 15% faster.' });
    play(world, control({ act: 'use' }));
    wait(world, 0.2);
    const { prompt, statuses, chart } = delveView(world);
    expect(prompt).toBeNull();
    expect(statuses.map(({ id }) => id)).toEqual(['fleet']);
    expect(chart.places).toHaveLength(2);
  });

  test('a tip outlasts its occasion, and gives way to a fight', () => {
    const view = delveView(cellarRoom().world);
    const near = (...nearby) => ({ ...view, nearby });
    const seen = ['cellar-move'];
    expect(dueCellarTip(view, [])).toBe('move');
    expect(dueCellarTip(near(), seen)).toBeUndefined();
    expect(dueCellarTip(near('pot'), seen)).toBe('pot');
    expect(dueCellarTip(near(), seen, 'pot')).toBe('pot');
    expect(dueCellarTip(near('creature'), seen, 'pot')).toBe('strike');
  });
});

describe('sound', () => {
  const keeper = { serial: 1, x: 0, z: 0 };
  const blow = (who, x) => ({ type: 'blowLanded', who, at: { x, z: 0 }, isHeavy: false });

  test('tells a blow taken from a blow dealt, and leaves out what is far away', () => {
    const sounds = [blow(1, 0), blow(2, 1), blow(2, 30)].map((event) => cellarSoundOf(event, keeper, SHIPPED));
    expect(sounds).toEqual(['ouch', 'bonk', undefined]);
  });

  test('climbs a scale as pots break one after another, and starts again after a pause', () => {
    const rates = [];
    const cues = new CellarCues((patch, rate) => patch === CELLAR_SOUNDS.tinkle && rates.push(rate));
    for (const seconds of [0, 1, 2, 9]) cues.onFrame([{ type: 'potShattered', at: keeper }], keeper, SHIPPED, seconds);
    expect(rates).toEqual([1 / 2, 9 / 16, 5 / 8, 1 / 2]);
  });
});
