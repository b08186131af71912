/** What the keys and the gamepad's buttons do, and how the player's own keys replace the usual ones. */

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
  hint: { key: 'h', pad: 'RB' },
  book: { key: 'k', pad: 'View' },
  camera: { key: 'v', pad: 'RS' },
  desk: { key: 't', pad: null },
  hearth: { key: 'm', pad: null },
  lift: { key: 'l', pad: null },
  customer: { key: 'c', pad: null },
  skip: { key: 'x', pad: null },
} as const satisfies Record<string, { key: KeyName; pad: PadButton | null }>;

const NUMBER_ROW = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;
export type CardControl = `card${(typeof NUMBER_ROW)[number]}`;
export const CARD_CONTROLS = NUMBER_ROW.map((digit): CardControl => `card${digit}`);

export type ShopControl = keyof typeof SHOP_CONTROLS;
export type Control = ShopControl | CardControl;
export const CONTROLS: readonly Control[] = [...(Object.keys(SHOP_CONTROLS) as ShopControl[]), ...CARD_CONTROLS];

export type KeysOf<Name extends string> = Readonly<Record<Name, KeyName>>;
export type Bindings = KeysOf<Control>;

export const isCardControl = (control: Control): control is CardControl => control.startsWith('card');

export const USUAL_BINDINGS = Object.fromEntries(
  CONTROLS.map((control) => [control, isCardControl(control) ? `Digit${control.at(-1)}` : SHOP_CONTROLS[control].key]),
) as Bindings;

export const padButtonOf = (control: Control): PadButton | null =>
  isCardControl(control) ? null : SHOP_CONTROLS[control].pad;

/** These move the focus, press buttons, open the menus, or only modify another key. */
const RESERVED_KEY = /^(Tab|Enter|Escape|Arrow.*|Shift|Control|Alt.*|Meta|CapsLock|Dead|Process|Unidentified|[ `])$/;

export const canBind = (key: KeyName): boolean => key !== '' && !RESERVED_KEY.test(key);

export function keyNameOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): KeyName {
  if (/^Digit\d$/.test(code)) return code;
  if (code === 'Backquote') return '`';
  return key.length === 1 ? key.toLowerCase() : key;
}

export function keyLabel(key: KeyName): string {
  const printed = key.replace(/^Digit/, '');
  return printed.length === 1 ? printed.toUpperCase() : printed;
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
