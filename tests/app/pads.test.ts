import { describe, expect, test } from 'vitest';
import { readPads } from '#src/cellar/input/pad.ts';
import { CENTRED } from '#src/cellar/input/pilot.ts';
import { PadReader, scrollOf } from '#src/input/pad-reader.ts';
import { LESSON } from '#src/input/pads/lesson.ts';
import { StandardPads } from '#src/input/pads/standard-pads.ts';

const FRAME = 1 / 60;

/** A pad in the hands. A touch is `{ button }`, `{ axis, value }` or both. */
function plugIn(mapping, rest) {
  const pads = new StandardPads();
  const reader = new PadReader();
  let lessons = 0;

  function hold({ button, axis, value } = {}, frames = 10) {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
    const axes = rest.map((resting, index) => (index === axis ? value : resting));
    return Array.from({ length: frames }, () => {
      if (pads.read([{ id: 'pad', index: 0, mapping, buttons, axes }], FRAME)) lessons++;
      return reader.pressesOn(pads.states, FRAME);
    }).flat();
  }
  return { pads, hold, tap: (touch) => [...hold(touch), ...hold()], lessons: () => lessons };
}

describe.each([
  ['a trigger at -1', [0, 0, 0, -1]],
  ['every axis at -1', [-1, -1, -1, -1]],
  ['pedals at 1', [0, 1, 1, 0]],
  ['worn sticks', [0.6, 0, 0.3, 0.35]],
])('untouched, a standard pad with %s', (_name, rest) => {
  test('moves no focus', () => {
    expect(plugIn('standard', rest).hold({}, 120)).toEqual([]);
  });

  test('scrolls nothing, even after that axis was swept', () => {
    const { pads, hold } = plugIn('standard', rest);
    hold();
    for (const value of [-0.5, 0, 1, 0, -0.5]) hold({ axis: 3, value }, 2);
    hold();
    expect(scrollOf(pads.states)).toBe(0);
  });

  test('neither runs nor aims in the cellar', () => {
    const { pads, hold } = plugIn('standard', rest);
    hold();
    expect(readPads(pads.states)).toEqual({ move: CENTRED, aim: CENTRED, held: [] });
  });
});

test('a worn stick still steers toward its lean', () => {
  const { hold, tap } = plugIn('standard', [0.6, 0]);
  hold();
  expect(tap({ axis: 0, value: 1 })).toEqual(['right']);
});

test('a stick that was held as the pad connected works once it has been let go', () => {
  const { hold, tap } = plugIn('standard', [0, 0]);
  hold({ axis: 1, value: 1 });
  hold({}, 30);
  expect(tap({ axis: 1, value: 1 })).toEqual(['down']);
});

const buttons = (numbers) => Object.fromEntries(Object.entries(numbers).map(([part, button]) => [part, { button }]));
const axis = (number, value) => ({ axis: number, value });

const UNMAPPED = {
  'triggers and a cross on axes': {
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    parts: {
      ...buttons({ A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, View: 6, Menu: 7, LS: 9, RS: 10 }),
      LT: axis(2, 1),
      RT: axis(5, 1),
      up: axis(7, -1),
      down: axis(7, 1),
      left: axis(6, -1),
      right: axis(6, 1),
      moveRight: axis(0, 1),
      moveDown: axis(1, 1),
      aimRight: axis(3, 1),
      aimDown: axis(4, 1),
    },
  },
  'a hat, an inverted stick, and triggers that report twice': {
    rest: [0, 0, -1, -1, 9 / 7],
    parts: {
      ...buttons({ A: 2, B: 1, X: 3, Y: 0, LB: 4, RB: 5, View: 8, Menu: 9 }),
      LT: { button: 6, ...axis(2, 1) },
      RT: { button: 7, ...axis(3, 1) },
      up: axis(4, -1),
      right: axis(4, -3 / 7),
      down: axis(4, 1 / 7),
      left: axis(4, 5 / 7),
      moveRight: axis(0, 1),
      moveDown: axis(1, -1),
    },
  },
};

describe.each(Object.entries(UNMAPPED))('an unmapped pad with %s', (_name, { rest, parts }) => {
  function taught() {
    const pad = plugIn('', rest);
    const presses = [parts.Menu, ...LESSON.map((part) => parts[part] ?? parts.A)].flatMap(pad.tap);
    return { ...pad, presses };
  }

  test('does nothing in the game while it is taught', () => {
    expect(taught().presses).toEqual([]);
  });

  test('then does what each part says', () => {
    const { tap } = taught();
    const STICK = { moveRight: ['right'], moveDown: ['down'], aimRight: [], aimDown: [] };
    for (const [part, touch] of Object.entries(parts)) expect(tap(touch), part).toEqual(STICK[part] ?? [part]);
  });

  test('rests in the cellar', () => {
    expect(readPads(taught().pads.states)).toEqual({ move: CENTRED, aim: CENTRED, held: [] });
  });

  test('stays silent once its lesson is declined, and does not ask again', () => {
    const { pads, tap, lessons } = plugIn('', rest);
    tap(parts.Menu);
    pads.endLesson();
    expect(Object.values(parts).flatMap(tap)).toEqual([]);
    expect(lessons()).toBe(1);
  });
});
