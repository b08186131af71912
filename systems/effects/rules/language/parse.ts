/** Parses the effect language: one function for each rule of the grammar in docs/effects.md. */
import {
  type Amount,
  type Condition,
  type Effect,
  FLAVORS,
  type Measure,
  type Result,
  SOURCES,
  STUFFS,
  TRIGGERS,
} from '#components/effects/language.ts';
import { EffectSyntaxError, Tokens } from './tokens.ts';

export { EffectSyntaxError };

const GAINABLE = [...STUFFS, 'dominant'] as const;
const TAKEABLE = [...GAINABLE, 'any'] as const;
const MEASURES = [...GAINABLE, 'flavors', 'unique', 'ingredients'] as const;
const COMPARISONS = ['<', '<=', '=', '>=', '>'] as const;
const VERBS = [
  'gain',
  'lose',
  'turn',
  'repeat',
  'while',
  'trigger',
  'echo',
  'keep',
  'refire',
  'bottle',
  'earn',
] as const;

type Flags = Pick<Effect, 'early' | 'lasting' | 'uses'>;

/** An ingredient's effects; none for blank text. Throws an EffectSyntaxError. */
export function parseEffects(text: string): Effect[] {
  if (text.trim() === '') return [];
  return parseWhole(text, (tokens) => tokens.separatedBy(';', readEffect));
}

/** Throws an EffectSyntaxError, also for blank text. */
export function parseCondition(text: string): Condition {
  return parseWhole(text, readCondition);
}

/** Amounts to be gained, such as a base; none for blank text. Throws an EffectSyntaxError. */
export function parseAmounts(text: string): Amount[] {
  if (text.trim() === '') return [];
  return parseWhole(text, (tokens) => readAmounts(tokens, GAINABLE));
}

function parseWhole<Tree>(text: string, read: (tokens: Tokens) => Tree): Tree {
  const tokens = new Tokens(text);
  const tree = read(tokens);
  tokens.expectEnd();
  return tree;
}

function readEffect(tokens: Tokens): Effect {
  const trigger = tokens.expect(...TRIGGERS);
  const flags = readFlags(tokens);
  tokens.expect(':');
  let condition: Condition | null = null;
  if (tokens.accept('if')) {
    condition = readCondition(tokens);
    tokens.expect('then');
  }
  return { trigger, ...flags, condition, results: readResults(tokens) };
}

function readFlags(tokens: Tokens): Flags {
  let flags: Flags = { early: false, lasting: false, uses: null };
  if (!tokens.accept('(')) return flags;
  do {
    const word = tokens.accept('early', 'lasting');
    if (word !== null) {
      flags = { ...flags, [word]: true };
      continue;
    }
    const { position } = tokens;
    const uses = tokens.expectNumber();
    tokens.expect('use', 'uses');
    if (flags.uses !== null) throw new EffectSyntaxError('the number of uses is given twice', position);
    flags = { ...flags, uses };
  } while (tokens.accept(','));
  tokens.expect(')');
  return flags;
}

function readResults(tokens: Tokens): Result[] {
  return tokens.separatedBy(',', readResult);
}

function readResult(tokens: Tokens): Result {
  const verb = tokens.expect(...VERBS);
  switch (verb) {
    case 'gain':
      return { kind: verb, amounts: readAmounts(tokens, GAINABLE), per: readPer(tokens) };
    case 'lose':
      return { kind: verb, amounts: readAmounts(tokens, TAKEABLE), per: readPer(tokens) };
    case 'turn':
      return readTurn(tokens);
    case 'repeat':
      return { kind: verb, times: tokens.expectNumber(), per: readPer(tokens), results: readBlock(tokens) };
    case 'while':
      return { kind: verb, condition: readCondition(tokens), results: readBlock(tokens) };
    case 'trigger':
      return { kind: verb, trigger: tokens.expect('stir', 'fire', 'brew') };
    case 'earn':
      return { kind: verb, coins: tokens.expectNumber() };
    case 'keep':
      tokens.expect('stir');
      return { kind: 'keepStir' };
    default:
      return { kind: verb };
  }
}

function readTurn(tokens: Tokens): Result {
  const all = tokens.accept('all') !== null;
  const { position } = tokens;
  const from = readAmounts(tokens, TAKEABLE);
  if (all && from.every((amount) => amount.count === 0)) {
    throw new EffectSyntaxError('"turn all" must take something, or it would never end', position);
  }
  tokens.expect('into');
  return { kind: 'turn', all, from, into: readAmounts(tokens, GAINABLE) };
}

function readBlock(tokens: Tokens): Result[] {
  tokens.expect('[');
  const results = tokens.nested(readResults);
  tokens.expect(']');
  return results;
}

function readAmounts(tokens: Tokens, stuffs: readonly Amount['stuff'][]): Amount[] {
  return tokens.separatedBy('+', () => ({ count: tokens.expectNumber(), stuff: tokens.expect(...stuffs) }));
}

function readPer(tokens: Tokens): Measure | null {
  return tokens.accept('per') ? tokens.expect(...MEASURES) : null;
}

function readCondition(tokens: Tokens): Condition {
  return readJoined(tokens, 'or', () => readJoined(tokens, 'and', readTest));
}

function readJoined(tokens: Tokens, kind: 'and' | 'or', readPart: (tokens: Tokens) => Condition): Condition {
  const parts = tokens.separatedBy(kind, readPart);
  return parts.length === 1 ? parts[0] : { kind, parts };
}

function readTest(tokens: Tokens): Condition {
  const word = tokens.expect('not', '(', 'fired', 'last', ...MEASURES);
  switch (word) {
    case 'not':
      return { kind: 'not', part: tokens.nested(readTest) };
    case '(': {
      const inner = tokens.nested(readCondition);
      tokens.expect(')');
      return inner;
    }
    case 'fired':
      return { kind: 'fired' };
    case 'last':
      tokens.expect('is');
      return { kind: 'lastIs', source: tokens.expect(...SOURCES) };
    default: {
      if (word === 'dominant' && tokens.accept('is')) return { kind: 'dominantIs', flavor: tokens.expect(...FLAVORS) };
      const comparison = tokens.expect(...COMPARISONS);
      return { kind: 'compare', left: word, comparison, right: tokens.acceptNumber() ?? tokens.expect(...MEASURES) };
    }
  }
}
