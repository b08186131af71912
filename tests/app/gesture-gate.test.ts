import { expect, test } from 'vitest';
import { GestureGate } from '#src/input/gesture-gate.ts';

const CARD = {};
const at = (time, x, repeatable = null) => ({ time, source: { x, y: 0 }, repeatable });
const key = (time, source) => ({ time, source, repeatable: null });

test.each([
  ['the second half of a double click', at(0, 0), at(200, 10), false],
  ['a click after a pause', at(0, 0), at(400, 0), true],
  ['a quick click somewhere else', at(0, 0), at(100, 80), true],
  ['another copy of the same card', at(0, 0, CARD), at(1, 0, CARD), true],
  ['a card that has come under the pointer', at(0, 0), at(100, 0, CARD), false],
  ['a button that has taken a card’s place', at(0, 0, CARD), at(100, 0), false],
  ['another card that has taken its place', at(0, 0, CARD), at(100, 0, {}), false],
  ['the same key again', key(0, 'next'), key(100, 'next'), false],
  ['another key', key(0, 'next'), key(100, 'hint'), true],
])('%s', (_name, first, second, isAdmitted) => {
  const gate = new GestureGate();
  gate.admits(first);
  expect(gate.admits(second)).toBe(isAdmitted);
});

test('a held key repeats only on the card where it began', () => {
  const gate = new GestureGate();
  gate.admits(at(0, 0, CARD));
  expect(gate.admits(at(900, 0, CARD), true)).toBe(true);
  expect(gate.admits(at(1800, 0, {}), true)).toBe(false);
});

test('a press that was ignored does not make the next one wait', () => {
  const gate = new GestureGate();
  gate.admits(at(0, 0));
  gate.admits(at(300, 0));
  expect(gate.admits(at(400, 0))).toBe(true);
});
