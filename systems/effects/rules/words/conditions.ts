/** Every condition of the effect language, each whole: how it is parsed, printed, worded and tested. */
import {
  type Condition,
  FLAVORS,
  type Measure,
  type Phrase,
  type Source,
  SOURCES,
} from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { listed, phraseOf, t } from '#systems/core/rules/index.ts';
import { describeComparison, type Voice } from '#systems/effects/rules/language/describe-comparison.ts';
import { chip, joinPhrases } from '#systems/effects/rules/language/phrase.ts';
import type { Tokens } from '#systems/effects/rules/language/tokens.ts';
import { compare, dominantFlavor, totalFlavor } from '#systems/effects/rules/taste.ts';
import { measureOf, MEASURES } from './measures.ts';

/** What a condition speaks of. `history` is anything that is no measure, such as the fired mark. */
type Subject = Measure | 'history';

interface ConditionWord<Own extends Condition> {
  /** The tokens that it can start with. */
  readonly starts: readonly string[];
  /** Reads on after the first token. Where words start alike, the later tries first, and gives null to pass. */
  parse(tokens: Tokens, start: string): Own | null;
  print(condition: Own): string;
  /** Negation is pushed down to the single tests, because "not (a or b)" reads badly. */
  describe(condition: Own, voice: Voice, negated: boolean): Phrase;
  holds(condition: Own, taste: Taste): boolean;
  subjects(condition: Own): readonly Subject[];
}

type Joined = Condition & { kind: 'and' | 'or' };

/** `readCondition` reads these two, as they stand between their parts. */
const JOINED = {
  starts: [],
  parse: () => null,
  print: ({ kind, parts }: Joined) => parts.map((part) => printPart(part, kind)).join(` ${kind} `),
  describe: describeJoined,
  subjects: ({ parts }: Joined): Subject[] => parts.flatMap(subjectsOf),
};

export const CONDITION_WORDS: { readonly [Kind in Condition['kind']]: ConditionWord<Condition & { kind: Kind }> } = {
  and: { ...JOINED, holds: ({ parts }, taste) => parts.every((part) => meets(taste, part)) },
  or: { ...JOINED, holds: ({ parts }, taste) => parts.some((part) => meets(taste, part)) },
  not: {
    starts: ['not'],
    parse: (tokens) => ({ kind: 'not', part: tokens.nested(readTest) }),
    print: ({ part }) => `not ${printPart(part, 'not')}`,
    describe: ({ part }, voice, negated) => describeIn(part, voice, !negated),
    holds: ({ part }, taste) => !meets(taste, part),
    subjects: ({ part }) => subjectsOf(part),
  },
  fired: {
    starts: ['fired'],
    parse: () => ({ kind: 'fired' }),
    print: () => 'fired',
    describe: (_, voice, negated) => [t('condition.fired', { voice, negated })],
    holds: (_, { fired }) => fired,
    subjects: () => ['history'],
  },
  matched: {
    starts: ['matched'],
    parse: () => ({ kind: 'matched' }),
    print: () => 'matched',
    describe: (_, _voice, negated) => [t('condition.matched', { negated })],
    holds: (_, { isMatched }) => isMatched,
    subjects: () => ['history'],
  },
  tied: {
    starts: ['tied'],
    parse: () => ({ kind: 'tied' }),
    print: () => 'tied',
    describe: (_, _voice, negated) => [t('condition.tied', { negated })],
    holds: (_, { counts }) => dominantFlavor(counts) === null && totalFlavor(counts) > 0,
    subjects: () => ['dominant'],
  },
  lastIs: {
    starts: ['last'],
    parse: (tokens) => tokens.expect('is') && { kind: 'lastIs', source: tokens.expect(...SOURCES) },
    print: ({ source }) => `last is ${source}`,
    describe: ({ source }, voice, negated) => describeSources([source], voice, negated),
    holds: ({ source }, { lastSource }) => lastSource === source,
    subjects: () => ['history'],
  },
  compare: {
    starts: MEASURES,
    parse: (tokens, left: Measure) => ({
      kind: 'compare',
      left,
      comparison: tokens.expect('<', '<=', '=', '>=', '>'),
      right: tokens.acceptNumber() ?? tokens.expect(...MEASURES),
    }),
    print: ({ left, comparison, right }) => `${left} ${comparison} ${right}`,
    describe: describeComparison,
    holds: ({ left, comparison, right }, taste) => compare(measureOf(taste, left), comparison, measureOf(taste, right)),
    subjects: ({ left, right }) => (typeof right === 'number' ? [left] : [left, right]),
  },
  dominantIs: {
    starts: ['dominant'],
    parse: (tokens) => tokens.accept('is') && { kind: 'dominantIs', flavor: tokens.expect(...FLAVORS) },
    print: ({ flavor }) => `dominant is ${flavor}`,
    describe: ({ flavor }, voice, negated) =>
      phraseOf('condition.dominantIs', { voice, negated, flavor: chip(flavor) }),
    holds: ({ flavor }, { counts }) => dominantFlavor(counts) === flavor,
    subjects: ({ flavor }) => [flavor],
  },
};

const WORDS: readonly ConditionWord<Condition>[] = Object.values(CONDITION_WORDS);
const STARTS = [...new Set(['not', '(', ...WORDS.flatMap(({ starts }) => starts)])];

const wordFor = ({ kind }: Condition): ConditionWord<Condition> => CONDITION_WORDS[kind];

export function readCondition(tokens: Tokens): Condition {
  return readJoined(tokens, 'or', () => readJoined(tokens, 'and', readTest));
}

export function printCondition(condition: Condition): string {
  return wordFor(condition).print(condition);
}

export function describeIn(condition: Condition, voice: Voice, negated = false): Phrase {
  return wordFor(condition).describe(condition, voice, negated);
}

export function meets(taste: Taste, condition: Condition): boolean {
  return wordFor(condition).holds(condition, taste);
}

export function subjectsOf(condition: Condition): readonly Subject[] {
  return wordFor(condition).subjects(condition);
}

function readJoined(tokens: Tokens, kind: Joined['kind'], readPart: (tokens: Tokens) => Condition): Condition {
  const parts = tokens.separatedBy(kind, readPart);
  return parts.length === 1 ? parts[0] : { kind, parts };
}

function readTest(tokens: Tokens): Condition {
  const start = tokens.expect(...STARTS);
  if (start === '(') return tokens.enclosed(readCondition, ')');
  for (const word of WORDS.toReversed()) {
    const test = word.starts.includes(start) ? word.parse(tokens, start) : null;
    if (test !== null) return test;
  }
  return tokens.fail();
}

function printPart(part: Condition, within: Condition['kind']): string {
  const needsBrackets = part.kind === 'or' || (part.kind === 'and' && within !== 'or');
  return needsBrackets ? `(${printCondition(part)})` : printCondition(part);
}

function describeJoined({ kind, parts }: Joined, voice: Voice, negated: boolean): Phrase {
  const sources = parts.flatMap((part) => (part.kind === 'lastIs' ? [part.source] : []));
  if (kind === 'or' && sources.length === parts.length) return describeSources(sources, voice, negated);
  const phrases = parts.map((part) => {
    const words = describeIn(part, voice, negated);
    return isCompound(part) ? phraseOf('effect.bracketed', { words }) : words;
  });
  const needsAll = (kind === 'and') !== negated;
  return joinPhrases(phrases, t(needsAll ? 'effect.and' : 'effect.or'));
}

function describeSources(sources: readonly Source[], voice: Voice, negated: boolean): Phrase {
  const choices = sources.map((source) => t(`condition.source.${source}`));
  return [t('condition.lastIs', { voice, negated, sources: listed(choices, 'or') })];
}

function isCompound(condition: Condition): boolean {
  return condition.kind === 'not' ? isCompound(condition.part) : 'parts' in condition;
}
