/** Readers for the kinds of cell. Each takes tidy text and gives the value, or throws `Unreadable`. */
import { NAMED_COLOURS } from '#components/core/looks.ts';
import { type Price, RESOURCES } from '#components/trade/rows.ts';
import { closestWord, didYouMean, listChoices, quoted } from '#systems/effects/rules/index.ts';
import { Unreadable } from './faults.ts';

export interface CellReader<Value> {
  (text: string): Value;
  /** All that the cell can hold, where that is a short list. The panel offers them. */
  readonly choices?: readonly string[];
}

const LARGEST_NUMBER = 1_000_000;
/** As spreadsheets in several languages write them. */
export const WORDS_FOR_TRUE = ['true', 'wahr', 'vrai', 'verdadero', 'vero', 'verdadeiro', 'waar'];
const WORDS_FOR_FALSE = ['false', 'falsch', 'faux', 'falso', 'onwaar'];
const YES = ['yes', 'y', 'x', '1', '✓', '✔', ...WORDS_FOR_TRUE];
const NO = ['', 'no', 'n', '0', '-', ...WORDS_FOR_FALSE];

export const anyText: CellReader<string> = (text) => text;

export const someText: CellReader<string> = (text) => {
  if (text === '') throw new Unreadable('This cell must not be empty.');
  return text;
};

export const identifier: CellReader<string> = (text) => {
  const id = someText(text).toLowerCase();
  if (!/^[\p{L}\p{M}\p{N}_-]+$/u.test(id)) {
    throw new Unreadable(`${quoted(text)} is not an id: use letters, digits and hyphens only.`);
  }
  return id;
};

/** The id that a name gets when it is given none: "Hob’s Cap" becomes "hobs-cap". */
export function slugOf(name: string): string {
  const plain = name.toLowerCase().replace(/['’]/g, '');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? plain;
}

export const yesOrNo: CellReader<boolean> = (text) => {
  if (YES.includes(text.toLowerCase())) return true;
  if (NO.includes(text.toLowerCase())) return false;
  throw new Unreadable(`Expected yes or no, but found ${quoted(text)}.`);
};

function found(text: string): string {
  return text === '' ? 'the cell is empty' : `found ${quoted(text)}`;
}

function refuseIfAmbiguous(text: string, groupedThousands: RegExp): void {
  const plain = text.normalize('NFKC');
  if (!groupedThousands.test(plain)) return;
  const asWhole = Number(plain.replace(/[.,]/, ''));
  const asFraction = Number(plain.replace(',', '.'));
  throw new Unreadable(`${quoted(text)} could mean ${asWhole} or ${asFraction}. Write the one that you mean.`);
}

/** Takes a decimal point or a decimal comma. */
export const decimal: CellReader<number> = (text) => {
  refuseIfAmbiguous(text, /^[-+−]?[1-9]\d{0,2},\d{3}$/);
  const plain = text.normalize('NFKC').replace(',', '.').replace('−', '-');
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain)) {
    const looksLikeDate = /^\d+[-/.]\w+([-/.]\d+)?$|^\p{L}{3}-\d+$/u.test(text);
    const hint = looksLikeDate ? ' A spreadsheet may have turned the number into a date.' : '';
    throw new Unreadable(`Expected a number, but ${found(text)}.${hint}`);
  }
  const value = Number(plain);
  if (Math.abs(value) > LARGEST_NUMBER) throw new Unreadable(`${quoted(text)} is beyond ${LARGEST_NUMBER}.`);
  return value;
};

export const positive: CellReader<number> = (text) => {
  const value = decimal(text);
  if (value <= 0) throw new Unreadable(`Expected a number above 0, but ${found(text)}.`);
  return value;
};

export function decimalFrom(least: number): CellReader<number> {
  return (text) => {
    const value = decimal(text);
    if (value < least) throw new Unreadable(`Expected ${least} or more, but ${found(text)}.`);
    return value;
  };
}

export function wholeFrom(least: number): CellReader<number> {
  return (text) => {
    refuseIfAmbiguous(text, /^[1-9]\d{0,2}\.\d{3}$/);
    const value = decimalFrom(least)(text);
    if (!Number.isInteger(value)) throw new Unreadable(`Expected a whole number, but ${found(text)}.`);
    return value;
  };
}

export function upTo(most: number, read: CellReader<number>): CellReader<number> {
  return (text) => {
    const value = read(text);
    if (value > most) throw new Unreadable(`Expected ${most} or less, but found ${value}.`);
    return value;
  };
}

/** Letter case, spaces and hyphens are free: "Walk speed" is `walkSpeed`. */
export function oneOf<const Word extends string>(words: readonly Word[]): CellReader<Word> {
  const squeezed = (text: string) => text.normalize('NFKC').toLowerCase().replace(/[ _-]/g, '');
  const read = (text: string) => {
    const word = words.find((candidate) => squeezed(candidate) === squeezed(text));
    if (word !== undefined) return word;
    throw new Unreadable(`Expected ${listChoices(words)}, but ${found(text)}.${didYouMean(closestWord(text, words))}`);
  };
  return Object.assign(read, { choices: words });
}

export function emptyMeans<Value, const Fallback>(
  fallback: Fallback,
  read: CellReader<Value>,
): CellReader<Value | Fallback> {
  const choices = read.choices && ['', ...read.choices];
  return Object.assign((text: string) => (text === '' ? fallback : read(text)), { choices });
}

export function listOf<Item>(readItem: CellReader<Item>, separator = /[,;]/): CellReader<Item[]> {
  return (text) => {
    const items = text.split(separator).map((item) => item.trim());
    return items.filter((item) => item !== '').map(readItem);
  };
}

export function atLeastOne<Item>(readList: CellReader<Item[]>): CellReader<Item[]> {
  return (text) => {
    const items = readList(text);
    if (items.length === 0) throw new Unreadable('This cell must list at least one entry.');
    return items;
  };
}

/** Takes the singular too: "coin", "herb". */
export const resource: CellReader<Price['resource']> = (text) =>
  RESOURCES.find((name) => name === `${text.toLowerCase()}s`) ?? oneOf(RESOURCES)(text);

export const price: CellReader<Price> = (text) => {
  const match = /^([-\d.,]+) ?(\p{L}+)$/u.exec(text);
  if (match === null) throw new Unreadable(`Expected an amount and a resource, like "3 coins", but ${found(text)}.`);
  return { amount: wholeFrom(0)(match[1]), resource: resource(match[2]) };
};

const COLOURS_BY_NAME: ReadonlyMap<string, string> = new Map(Object.entries(NAMED_COLOURS));

/** A name or hex digits, as #rrggbb. Without the #, a spreadsheet could take the digits for a number. */
export const colour: CellReader<string> = (text) => {
  const plain = text.normalize('NFKC').toLowerCase();
  if (/^#[\da-f]{6}$/.test(plain)) return plain;
  if (/^#[\da-f]{3}$/.test(plain)) return plain.replace(/[\da-f]/g, '$&$&');
  const named = COLOURS_BY_NAME.get(plain);
  if (named !== undefined) return named;
  const names = [...COLOURS_BY_NAME.keys()];
  throw new Unreadable(
    `Expected a colour like #ff8424, or ${listChoices(names)}, but ${found(text)}.${didYouMean(closestWord(plain, names))}`,
  );
};
