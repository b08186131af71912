/** Hands the parser one token at a time, and words its errors. */
import { closestWord, didYouMean, listChoices, quoted } from './suggest.ts';

const MAX_NESTING = 32;
const MAX_NUMBER = 1_000_000;

const A_NUMBER = 'a number';
const THE_END = 'the end';
const SPELLINGS = new Map([
  ['≥', '>='],
  ['≤', '<='],
]);

export class EffectSyntaxError extends Error {
  override readonly name = 'EffectSyntaxError';
  /** The character at which the fault starts, counted from 1. */
  readonly position: number;
  /** What could have stood there. */
  readonly expected: readonly string[];
  readonly suggestion: string | null;

  constructor(cause: string, position: number, expected: readonly string[] = [], suggestion: string | null = null) {
    super(`At character ${position}: ${cause}.${didYouMean(suggestion)}`);
    this.position = position;
    this.expected = expected;
    this.suggestion = suggestion;
  }
}

export class Tokens {
  private readonly matches: Iterator<RegExpExecArray, undefined>;
  private readonly length: number;
  /** Empty at the end of the text. */
  private current = '';
  private depth = 0;
  /** Everything tried against the current token, so that an error lists exactly what would have been accepted. */
  private tried: string[] = [];
  /** Where the current token starts, counted from 1. */
  position = 1;

  constructor(text: string) {
    this.matches = text.matchAll(/\p{L}+|[0-9０-９]+|[<>]=|\S/gu);
    this.length = text.length;
    this.advance();
  }

  private get atEnd(): boolean {
    return this.current === '';
  }

  /** Takes the current token if it is one of these words. */
  accept<const Word extends string>(...words: readonly Word[]): Word | null {
    const word = words.find((candidate) => candidate === this.current);
    if (word === undefined) {
      this.tried.push(...words);
      return null;
    }
    this.advance();
    return word;
  }

  expect<const Word extends string>(...words: readonly Word[]): Word {
    return this.accept(...words) ?? this.fail();
  }

  acceptNumber(): number | null {
    if (!/^\d+$/.test(this.current)) {
      this.tried.push(A_NUMBER);
      return null;
    }
    const value = Number(this.current);
    if (value > MAX_NUMBER) throw new EffectSyntaxError(`a number can be at most ${MAX_NUMBER}`, this.position);
    this.advance();
    return value;
  }

  expectNumber(): number {
    return this.acceptNumber() ?? this.fail();
  }

  expectEnd(): void {
    if (this.atEnd) return;
    this.tried.push(THE_END);
    this.fail();
  }

  /** One or more items with a separator between them. */
  separatedBy<Item>(separator: string, readItem: (tokens: Tokens) => Item): Item[] {
    const items = [readItem(this)];
    while (this.accept(separator)) items.push(readItem(this));
    return items;
  }

  /** Reads one level deeper. The limit keeps every later walk over the tree within the call stack. */
  nested<Item>(readItem: (tokens: Tokens) => Item): Item {
    if (this.depth === MAX_NESTING) {
      throw new EffectSyntaxError(`this is nested more than ${MAX_NESTING} deep`, this.position);
    }
    this.depth++;
    const item = readItem(this);
    this.depth--;
    return item;
  }

  /** Reads what stands in brackets, once the opening one is taken. */
  enclosed<Item>(readItem: (tokens: Tokens) => Item, closing: string): Item {
    const item = this.nested(readItem);
    this.expect(closing);
    return item;
  }

  private advance(): void {
    const match = this.matches.next().value;
    const text = match?.[0].normalize('NFKC').toLowerCase() ?? '';
    this.current = SPELLINGS.get(text) ?? text;
    this.position = (match?.index ?? this.length) + 1;
    this.tried = [];
  }

  fail(): never {
    const expected = [...new Set(this.tried)];
    const isLiteral = (word: string) => word !== A_NUMBER && word !== THE_END;
    const choices = listChoices(expected.map((word) => (isLiteral(word) ? quoted(word) : word)));
    const found = this.atEnd ? THE_END : quoted(this.current);
    const suggestion = closestWord(this.current, expected.filter(isLiteral));
    throw new EffectSyntaxError(`expected ${choices}, but found ${found}`, this.position, expected, suggestion);
  }
}
