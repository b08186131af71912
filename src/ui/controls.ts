/** What the keys and the gamepad's buttons do, and how the player's own keys replace the usual ones. */
import { isOtherScript, isRearranged, type KeyCaps, type KeyPress } from './key-caps.ts';

/** The standard gamepad layout's button numbers, by their Xbox names. */
export const PAD = { A: 0, B: 1, X: 2, Y: 3, LB: 4, RB: 5, LT: 6, RT: 7, View: 8, Menu: 9, LS: 10, RS: 11 } as const;
export type PadButton = keyof typeof PAD;

/** A letter or sign as it is printed, or the position of a key in the number row, or a named key such as F2. */
export type KeyName = string;

const SHOP_CONTROLS = {
  next: { key: 'e', pad: 'Y' },
  stir: { key: 's', pad: 'X' },
  stirWell: { key: 'w', pad: 'LB' },
  fire: { key: 'f', pad: 'LT' },
  brew: { key: 'b', pad: 'RT' },
  undo: { key: 'z', pad: 'B' },
  redo: { key: 'y', pad: 'LS' },
  pickEarlier: { key: 'a', pad: null },
  pickLater: { key: 'd', pad: null },
  takeOut: { key: 'r', pad: null },
  pantry: { key: 'p', pad: null },
  charms: { key: 'j', pad: null },
  hint: { key: 'h', pad: 'RB' },
  book: { key: 'k', pad: 'View' },
  camera: { key: 'v', pad: 'RS' },
  desk: { key: 't', pad: null },
  hearth: { key: 'm', pad: null },
  lift: { key: 'l', pad: null },
  customer: { key: 'c', pad: null },
  skip: { key: 'x', pad: null },
} as const satisfies Record<string, { key: KeyName; pad: PadButton | null }>;

/** The keys of the cards, by each control's name. They run along the number row. */
const CARD_KEYS = {
  card1: 'Digit1',
  card2: 'Digit2',
  card3: 'Digit3',
  card4: 'Digit4',
  card5: 'Digit5',
  card6: 'Digit6',
  card7: 'Digit7',
  card8: 'Digit8',
  card9: 'Digit9',
  card0: 'Digit0',
  card11: '-',
  card12: '=',
} as const;
type CardControl = keyof typeof CARD_KEYS;
export const CARD_CONTROLS = Object.keys(CARD_KEYS) as CardControl[];

type ShopControl = keyof typeof SHOP_CONTROLS;
export type Control = ShopControl | CardControl;
export const CONTROLS: readonly Control[] = [...(Object.keys(SHOP_CONTROLS) as ShopControl[]), ...CARD_CONTROLS];

/** What a key or a button can ask for. The two moves are the picking keys with Shift. */
export type Action = Control | 'menu' | 'moveEarlier' | 'moveLater';

export type KeysOf<Name extends string> = Readonly<Record<Name, KeyName>>;
export type Bindings = KeysOf<Control>;

export const isCardControl = (control: Control): control is CardControl => control.startsWith('card');

export const USUAL_BINDINGS = Object.fromEntries(
  CONTROLS.map((control) => [control, isCardControl(control) ? CARD_KEYS[control] : SHOP_CONTROLS[control].key]),
) as Bindings;

export const padButtonOf = (control: Control): PadButton | null =>
  isCardControl(control) ? null : SHOP_CONTROLS[control].pad;

/** These move the focus, press buttons, open the menus, or only modify another key. */
const RESERVED_KEY = /^(Tab|Enter|Escape|Arrow.*|Shift|Control|Alt.*|Meta|CapsLock|Dead|Process|Unidentified|[ `])$/;

export const canBind = (key: KeyName): boolean => key !== '' && !RESERVED_KEY.test(key);

/** AZERTY and Dvorak have these among their letters. */
const PUNCTUATION = /^[,.;:<>?]$/;

/** The letter that a key stands for: the one that it prints, or else the one at its place on QWERTY. */
export function letterOf({ key, code }: KeyPress, caps: KeyCaps): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // A Latin layout that has moved its letters has them all somewhere, so its other keys stand for none.
  const isOwnSign = !isOtherScript(key) && (PUNCTUATION.test(key) || isRearranged(caps));
  return isOwnSign ? undefined : /^Key([A-Z])$/.exec(code)?.[1].toLowerCase();
}

/** The one name of a key, for playing and for rebinding alike. A sign that is already bound keeps its own name. */
export function keyNameOf(press: KeyPress, bindings: Bindings, caps: KeyCaps): KeyName {
  const { key, code } = press;
  const printed = key.length === 1 ? key.toLowerCase() : key;
  if (/^Digit\d$/.test(code)) return code;
  if (holderOf(bindings, printed)) return printed;
  // The number pad, or Hungarian's 0.
  if (/^\d$/.test(key)) return `Digit${key}`;
  // On a Japanese keyboard this key switches the input method.
  if (code === 'Backquote' && !/^(Zenkaku|Hankaku|Process)/.test(key)) return '`';
  return letterOf(press, caps) ?? printed;
}

export function keyLabel(key: KeyName): string {
  const printed = key.replace(/^Digit/, '');
  // The capital of ß is two letters.
  return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
}

/** A control that had the key gets this one's old key, so none is ever left without. */
export function rebind<Name extends string>(bindings: KeysOf<Name>, control: Name, key: KeyName): KeysOf<Name> {
  const rival = holderOf(bindings, key) ?? control;
  return { ...bindings, [rival]: bindings[control], [control]: key };
}

export function holderOf<Name extends string>(bindings: KeysOf<Name>, key: KeyName): Name | undefined {
  return (Object.keys(bindings) as Name[]).find((control) => bindings[control] === key);
}

/** Whatever was stored, the result has one usable key for each control. */
export function bindingsFrom(stored: unknown): Bindings {
  const keys: Record<string, unknown> = Object(stored);
  return CONTROLS.reduce((bindings, control) => {
    const key = keys[control];
    return typeof key === 'string' && canBind(key) ? rebind(bindings, control, key) : bindings;
  }, USUAL_BINDINGS);
}
