import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { controlFor } from '#src/input/keyboard.ts';
import { nearestAhead } from '#src/input/nearest-box.ts';
import { PadReader, scrollOf } from '#src/input/pad-reader.ts';
import { bindingsFrom, canBind, CONTROLS, rebind, USUAL_BINDINGS } from '#src/ui/controls.ts';

describe('keys', () => {
  test.each([
    ['Ctrl+Z on AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
    ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'redo'],
    ['Shift+Z', { key: 'Z', code: 'KeyZ', shiftKey: true }, 'redo'],
    ['S with Caps Lock', { key: 'S', code: 'KeyS' }, 'stir'],
    ['the S key on a Russian keyboard', { key: 'ы', code: 'KeyS' }, 'stir'],
    ['the 1 key on AZERTY', { key: '&', code: 'Digit1' }, 'card1'],
    ['the 0 key', { key: '0', code: 'Digit0' }, 'card0'],
    ['Ctrl+F, which is the browser’s', { key: 'f', code: 'KeyF', ctrlKey: true }, null],
  ])('%s', (_name, press, control) => {
    expect(controlFor(press, USUAL_BINDINGS)).toBe(control);
  });

  test('a key that is taken is swapped, and Ctrl+Z still undoes', () => {
    const bindings = rebind(USUAL_BINDINGS, 'stir', 'z');
    const pressed = (key, ctrlKey) => controlFor({ key, code: '', ctrlKey }, bindings);
    expect(pressed('z')).toBe('stir');
    expect(pressed('s')).toBe('undo');
    expect(pressed('z', true)).toBe('undo');
  });

  test('whatever was stored, each control has a usable key of its own, and good bindings come back unchanged', () => {
    const key = fc.oneof(fc.constantFrom('s', 'z', 'q', 'Digit1', 'Enter', 'Tab', ' ', ''), fc.jsonValue());
    const property = fc.property(fc.dictionary(fc.constantFrom(...CONTROLS, 'other'), key), (stored) => {
      const bindings = bindingsFrom(stored);
      expect(new Set(Object.values(bindings).filter(canBind)).size).toBe(CONTROLS.length);
      expect(bindingsFrom(bindings)).toEqual(bindings);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('the gamepad', () => {
  const pad = (held, axes = [0, 0, 0, 0]) => ({
    buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) })),
    axes,
  });
  const pressesOver = (frames, state) => {
    const reader = new PadReader();
    return Array.from({ length: frames }, () => reader.pressesOn([state], 0.15)).flat();
  };

  test('a held button acts once, and a held direction repeats after a pause', () => {
    expect(pressesOver(6, pad([0]))).toEqual(['A']);
    expect(pressesOver(3, pad([13]))).toEqual(['down']);
    expect(pressesOver(6, pad([13]))).toEqual(['down', 'down', 'down', 'down']);
  });

  test('a stick counts along its stronger axis, and a drifting one not at all', () => {
    expect(pressesOver(1, pad([], [-0.9, 0.6]))).toEqual(['left']);
    expect(pressesOver(1, pad([], [0.3, -0.3]))).toEqual([]);
    expect(scrollOf([pad([], [0, 0, 0, 0.1])])).toBe(0);
    expect(scrollOf([pad([], [0, 0, 0, -0.8])])).toBe(-0.8);
  });
});

test('the focus keeps to its row or column, and stops at the edge', () => {
  const at = (name, left, top, width = 10) => ({ name, box: { left, top, right: left + width, bottom: top + 10 } });
  const items = [at('far in the row', 50, 0), at('near below', 12, 24), at('wide below', -40, 12, 48)];
  const going = (direction) => nearestAhead(at('here', 0, 0).box, items, direction)?.name;
  expect(['right', 'down', 'up'].map(going)).toEqual(['far in the row', 'wide below', undefined]);
});
