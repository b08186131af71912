import { describe, expect, test } from 'vitest';
import { capOf } from '#src/cellar/ui/keys.ts';
import { controlFor } from '#src/input/keyboard.ts';
import { bindingsFrom, keyLabel, keyNameOf, rebind, USUAL_BINDINGS } from '#src/ui/controls.ts';
import { capsAfter } from '#src/ui/key-caps.ts';

const PLACES = 'qwertyuiopasdfghjklzxcvbnm'.split('');

/** What the 26 letter keys type, in QWERTY's order. */
const pressesOf = (keys) => keys.split(' ').map((key, index) => ({ key, code: `Key${PLACES[index].toUpperCase()}` }));

const BY_PLACE = {
  Hebrew: "/ ' ק ר א ט ו ן ם פ ש ד ג כ ע י ח ל ך ז ס ב ה נ מ צ",
  Russian: 'й ц у к е н г ш щ з ф ы в а п р о л д я ч с м и т ь',
  Greek: '; ς ε ρ τ υ θ ι ο π α σ δ φ γ η ξ κ λ ζ χ ψ ω β ν μ',
  Arabic: 'ض ص ث ق ف غ ع ه خ ح ش س ي ب ل ا ت ن م ئ ء ؤ ر لا ى ة',
  Hindi: 'ौ ै ा ी ू ब ह ग द ज ो े ् ि ु प र क त ॆ ं म न व ल स',
  Thai: 'ๆ ไ ำ พ ะ ั ี ร น ย ฟ ห ก ด เ ้ ่ า ส ผ ป แ อ ิ ื ท',
  Azerbaijani: 'q ü e r t y u i o p a s d f g h j k l z x c v b n m',
  'an input method': Array(26).fill('Process').join(' '),
};
const BY_LETTER = {
  AZERTY: 'a z e r t y u i o p q s d f g h j k l w x c v b n ,',
  Dvorak: "' , . p y f g c r l a o e u i d h t n ; q j k x b m",
  'Turkish F': 'f g ğ ı o d r n h p u i e a ü t k m l j ö v c ç z s',
};

const usualControl = (letter) => Object.keys(USUAL_BINDINGS).find((name) => USUAL_BINDINGS[name] === letter) ?? null;
const capsOf = (keys) => pressesOf(keys).reduce(capsAfter, {});

test.each(Object.entries(BY_PLACE))('with %s, every shortcut is at its place on QWERTY', (_name, keys) => {
  const controls = pressesOf(keys).map((press) => controlFor(press, USUAL_BINDINGS, capsOf(keys)));
  expect(controls).toEqual(PLACES.map(usualControl));
});

test.each(Object.entries(BY_LETTER))('with %s, a shortcut is its letter, and no other key', (_name, keys) => {
  const controls = pressesOf(keys).map((press) => controlFor(press, USUAL_BINDINGS, capsOf(keys)));
  expect(controls).toEqual(keys.split(' ').map(usualControl));
});

test.each([
  ['Dvorak’s full stop, before any letter was typed', { key: '.', code: 'KeyE' }, null],
  ['Ctrl+Z in Hindi', { key: 'ॆ', code: 'KeyZ', ctrlKey: true }, 'undo'],
  ['the 0 key in Hungarian', { key: '0', code: 'Backquote' }, 'card0'],
  ['the number pad', { key: '3', code: 'Numpad3' }, 'card3'],
  ['the Japanese input switch', { key: 'Zenkaku', code: 'Backquote' }, null],
])('%s', (_name, press, control) => {
  expect(controlFor(press, USUAL_BINDINGS)).toBe(control);
});

describe('rebinding in Russian', () => {
  const atS = { key: 'ы', code: 'KeyS' };
  const rebound = rebind(USUAL_BINDINGS, 'fire', keyNameOf(atS, USUAL_BINDINGS, {}));

  test('hands the old key to the control that had the new one', () => {
    expect(controlFor({ key: 'а', code: 'KeyF' }, rebound)).toBe('stir');
  });

  test('holds after a switch to English', () => {
    expect(controlFor({ key: 's', code: 'KeyS' }, rebound)).toBe('fire');
  });

  test('a binding that was stored as a Russian letter still works', () => {
    expect(controlFor(atS, bindingsFrom({ fire: 'ы' }))).toBe('fire');
  });
});

describe('labels', () => {
  const movesOn = (keys) => ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => capOf(code, capsOf(keys))).join('');

  test.each([
    ['AZERTY', BY_LETTER.AZERTY, 'ZQSD'],
    ['Dvorak', BY_LETTER.Dvorak, ',AOE'],
    ['Hebrew', BY_PLACE.Hebrew, 'WASD'],
  ])('the cellar names the keys of %s without the browser’s help', (_name, keys, label) => {
    expect(movesOn(keys)).toBe(label);
  });

  test('a sign is shown as itself', () => {
    expect(capOf('Semicolon', {})).toBe(';');
  });

  test('ß stays one key', () => {
    expect(keyLabel('ß')).toBe('ß');
  });
});
