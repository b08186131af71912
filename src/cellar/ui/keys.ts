/** The cellar's controls. Keys go by position, so that the same four move the keeper on any keyboard. */
import { ABILITY_SLOT, type Act } from '#components/cellar/controls.ts';
import { keyLabel, type PadButton, rebind } from '#src/ui/controls.ts';
import { isRearranged, keyCaps, type KeyCaps } from '#src/ui/key-caps.ts';

export const MOVES = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] } as const;
export type MoveControl = keyof typeof MOVES;

export const BUTTONS = {
  light: { act: 'light', slot: 0, pad: 'X' },
  heavy: { act: 'heavy', slot: 0, pad: 'Y' },
  roll: { act: 'roll', slot: 0, pad: 'A' },
  spell1: { act: 'skill', slot: 0, pad: 'LB' },
  spell2: { act: 'skill', slot: 1, pad: 'RB' },
  spell3: { act: 'skill', slot: 2, pad: 'RT' },
  ability: { act: 'skill', slot: ABILITY_SLOT, pad: 'LT' },
  use: { act: 'use', slot: 0, pad: 'B' },
  satchel: { act: 'none', slot: 0, pad: 'View' },
} as const satisfies Record<string, { act: Act; slot: number; pad: PadButton }>;
export type ButtonControl = keyof typeof BUTTONS;

/** By slot. */
export const SKILL_CONTROLS = ['spell1', 'spell2', 'spell3', 'ability'] as const;

type CellarControl = MoveControl | ButtonControl;
export type CellarKeys = Readonly<Record<CellarControl, string>>;

export const USUAL_KEYS: CellarKeys = {
  up: 'KeyW',
  left: 'KeyA',
  down: 'KeyS',
  right: 'KeyD',
  light: 'KeyJ',
  heavy: 'KeyK',
  roll: 'Space',
  spell1: 'Digit1',
  spell2: 'Digit2',
  spell3: 'Digit3',
  ability: 'KeyQ',
  use: 'KeyE',
  satchel: 'KeyM',
};
export const CELLAR_CONTROLS = Object.keys(USUAL_KEYS) as CellarControl[];

const ARROWS: Partial<Record<string, MoveControl>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};

export const isMove = (control: CellarControl): control is MoveControl => control in MOVES;

export const canBindCode = (code: string): boolean =>
  /^(Key[A-Z]|(Digit|Numpad)\d|Space|Shift(Left|Right)|Comma|Period|Slash|Semicolon|Quote|Bracket(Left|Right))$/.test(
    code,
  );

/** Whatever was stored, the result has one usable key for each control. */
export function cellarKeysFrom(stored: Readonly<Partial<Record<string, string>>>): CellarKeys {
  return CELLAR_CONTROLS.reduce((keys, control) => {
    const code = stored[control] ?? '';
    return canBindCode(code) ? rebind(keys, control, code) : keys;
  }, USUAL_KEYS);
}

/** The arrows always move. */
export function controlAt(code: string, keys: CellarKeys): CellarControl | undefined {
  return ARROWS[code] ?? CELLAR_CONTROLS.find((control) => keys[control] === code);
}

const USUAL_SIGNS: KeyCaps = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  BracketLeft: '[',
  BracketRight: ']',
};

export function capOf(code: string, caps = keyCaps.value): string {
  // Where the letters are not rearranged, a letter's key has that letter printed on it, whatever it types.
  const isUsual = code.startsWith('Digit') || (code.startsWith('Key') && !isRearranged(caps));
  const sign = isUsual ? undefined : (caps[code] ?? USUAL_SIGNS[code]);
  return keyLabel(sign ?? code.replace(/^Key/, '').replace(/^Shift.*/, 'Shift'));
}
