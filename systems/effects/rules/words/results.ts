/** Every result of the effect language, each whole: how it is parsed, printed, worded and run. */
import { type BareResult, type Phrase, type Result, STUFFS } from '#components/effects/language.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { gain, lose, scale, turn } from '#systems/effects/rules/amounts.ts';
import type { EffectTarget } from '#systems/effects/rules/effect-target.ts';
import { chip, joinPhrases, phraseText } from '#systems/effects/rules/language/phrase.ts';
import { EffectSyntaxError, type Tokens } from '#systems/effects/rules/language/tokens.ts';
import { describeAmounts, printAmounts, readGained, readTaken } from './amounts.ts';
import { describeIn, meets, printCondition, readCondition } from './conditions.ts';
import { describePer, measureOf, printPer, readPer } from './measures.ts';

interface ResultWord<Own extends Result> {
  /** Its first token, which no other result has. */
  readonly verb: string;
  /** Reads on after the verb. */
  parse(tokens: Tokens): Own;
  print(result: Own): string;
  describe(result: Own): Phrase;
  run(result: Own, cauldron: EffectTarget): void;
  /** If so, the log calls it idle when no count moved. */
  readonly onlyMovesCounts: boolean;
}

export const RESULT_WORDS: { readonly [Kind in Result['kind']]: ResultWord<Result & { kind: Kind }> } = {
  gain: {
    verb: 'gain',
    parse: (tokens) => ({ kind: 'gain', amounts: readGained(tokens), per: readPer(tokens) }),
    print: ({ amounts, per }) => `gain ${printAmounts(amounts)}${printPer(per)}`,
    describe: describeChange,
    run({ amounts, per }, cauldron) {
      const taste = cauldron.taste();
      cauldron.setCounts(gain(taste.counts, amounts, measureOf(taste, per ?? 1)));
    },
    onlyMovesCounts: true,
  },
  lose: {
    verb: 'lose',
    parse: (tokens) => ({ kind: 'lose', amounts: readTaken(tokens), per: readPer(tokens) }),
    print: ({ amounts, per }) => `lose ${printAmounts(amounts)}${printPer(per)}`,
    describe: describeChange,
    run({ amounts, per }, cauldron) {
      const taste = cauldron.taste();
      cauldron.setCounts(lose(taste.counts, amounts, measureOf(taste, per ?? 1)));
    },
    onlyMovesCounts: true,
  },
  raise: scaling('raise', 1),
  lower: scaling('lower', -1),
  turn: {
    verb: 'turn',
    parse(tokens) {
      const all = tokens.accept('all') !== null;
      const { position } = tokens;
      const from = readTaken(tokens);
      if (all && from.every(({ count }) => count === 0)) {
        throw new EffectSyntaxError('"turn all" must take something, or it would never end', position);
      }
      tokens.expect('into');
      return { kind: 'turn', all, from, into: readGained(tokens) };
    },
    print: ({ all, from, into }) => `turn ${all ? 'all ' : ''}${printAmounts(from)} into ${printAmounts(into)}`,
    describe: ({ all, from, into }) =>
      phraseOf('effect.turn', { all, from: describeAmounts(from), into: describeAmounts(into) }),
    run: ({ all, from, into }, cauldron) => cauldron.setCounts(turn(cauldron.taste().counts, from, into, all)),
    onlyMovesCounts: true,
  },
  repeat: {
    verb: 'repeat',
    parse: (tokens) => ({
      kind: 'repeat',
      times: tokens.expectNumber(),
      per: readPer(tokens),
      results: readBlock(tokens),
    }),
    print: ({ times, per, results }) => `repeat ${times}${printPer(per)} [${printResults(results)}]`,
    describe: ({ times, per, results }) =>
      phraseOf('effect.repeat', {
        times: t('effect.times', { times }),
        per: describePer(per),
        results: describeBlock(results),
      }),
    run({ times, per, results }, cauldron) {
      const rounds = times * measureOf(cauldron.taste(), per ?? 1);
      for (let round = 0; round < rounds && !cauldron.hasBoiledOver(); round++) cauldron.apply(results);
    },
    onlyMovesCounts: false,
  },
  while: {
    verb: 'while',
    parse: (tokens) => ({ kind: 'while', condition: readCondition(tokens), results: readBlock(tokens) }),
    print: ({ condition, results }) => `while ${printCondition(condition)} [${printResults(results)}]`,
    describe: ({ condition, results }) =>
      phraseOf('effect.while', { clause: describeIn(condition, 'clause'), results: describeBlock(results) }),
    run({ condition, results }, cauldron) {
      while (!cauldron.hasBoiledOver() && meets(cauldron.taste(), condition)) cauldron.apply(results);
    },
    onlyMovesCounts: true,
  },
  trigger: {
    verb: 'trigger',
    parse: (tokens) => ({ kind: 'trigger', trigger: tokens.expect('stir', 'fire', 'brew') }),
    print: ({ trigger }) => `trigger ${trigger}`,
    describe: ({ trigger }) => [t('effect.trigger', { trigger })],
    run: ({ trigger }, cauldron) => cauldron.trigger(trigger),
    onlyMovesCounts: false,
  },
  echo: { ...bare('echo', 'echo'), run: (_, cauldron) => cauldron.echo(), onlyMovesCounts: true },
  keepStir: { ...bare('keepStir', 'keep stir'), run: (_, cauldron) => cauldron.keepStir(), onlyMovesCounts: false },
  refire: { ...bare('refire', 'refire'), run: (_, cauldron) => cauldron.refire(), onlyMovesCounts: false },
  bottle: { ...bare('bottle', 'bottle'), run: (_, cauldron) => cauldron.addBottle(), onlyMovesCounts: false },
  earn: {
    verb: 'earn',
    parse: (tokens) => ({ kind: 'earn', coins: tokens.expectNumber() }),
    print: ({ coins }) => `earn ${coins}`,
    describe: ({ coins }) => [t('effect.earn', { coins })],
    run: ({ coins }, cauldron) => cauldron.earn(coins),
    onlyMovesCounts: false,
  },
};

const BY_VERB = Object.fromEntries<ResultWord<Result>>(Object.values(RESULT_WORDS).map((word) => [word.verb, word]));

export const wordForResult = ({ kind }: Result): ResultWord<Result> => RESULT_WORDS[kind];

export const isLoop = (result: Result): boolean => 'results' in result;

export function readResults(tokens: Tokens): Result[] {
  return tokens.separatedBy(',', () => BY_VERB[tokens.expect(...Object.keys(BY_VERB))].parse(tokens));
}

export function printResults(results: readonly Result[]): string {
  return results.map((result) => wordForResult(result).print(result)).join(', ');
}

/** A run of equal results is said once: "…, twice". */
export function describeResults(results: readonly Result[], separator: string): Phrase {
  const runs: { words: Phrase; times: number }[] = [];
  for (const result of results) {
    const words = wordForResult(result).describe(result);
    const run = runs.at(-1);
    if (run !== undefined && phraseText(run.words) === phraseText(words)) run.times++;
    else runs.push({ words, times: 1 });
  }
  const parts = runs.map(({ words, times }) =>
    times === 1 ? words : phraseOf('effect.repeated', { words, times: t('effect.times', { times }) }),
  );
  return joinPhrases(parts, separator);
}

/** A word that takes no arguments, and whose message is named after its kind. */
function bare<const Kind extends BareResult['kind']>(kind: Kind, spelling: string) {
  const [verb, ...rest] = spelling.split(' ');
  return {
    verb,
    parse(tokens: Tokens) {
      for (const token of rest) tokens.expect(token);
      return { kind };
    },
    print: () => spelling,
    describe: () => [t(`effect.${kind}`)],
  };
}

/** `raise potency by 50%`, and its opposite. */
function scaling<const Kind extends 'raise' | 'lower'>(kind: Kind, sign: number): ResultWord<Result & { kind: Kind }> {
  type Scaling = Result & { kind: 'raise' | 'lower' };
  return {
    verb: kind,
    parse(tokens) {
      const stuff = tokens.expect(...STUFFS, 'dominant');
      tokens.expect('by');
      const percent = tokens.expectNumber();
      tokens.expect('%');
      return { kind, stuff, percent, per: readPer(tokens) };
    },
    print: ({ stuff, percent, per }: Scaling) => `${kind} ${stuff} by ${percent}%${printPer(per)}`,
    describe: ({ stuff, percent, per }: Scaling) =>
      phraseOf(`effect.${kind}`, {
        stuff: stuff === 'dominant' ? t('condition.measure.dominant') : chip(stuff),
        percent,
        per: describePer(per),
      }),
    run({ stuff, percent, per }: Scaling, cauldron) {
      const taste = cauldron.taste();
      cauldron.setCounts(scale(taste.counts, stuff, sign * percent * measureOf(taste, per ?? 1)));
    },
    onlyMovesCounts: true,
  };
}

function readBlock(tokens: Tokens): Result[] {
  tokens.expect('[');
  return tokens.enclosed(readResults, ']');
}

function describeBlock(results: readonly Result[]): Phrase {
  const words = describeResults(results, t('effect.and'));
  return results.some(isLoop) ? phraseOf('effect.bracketed', { words }) : words;
}

function describeChange({ kind, amounts, per }: Result & { kind: 'gain' | 'lose' }): Phrase {
  const [{ count, stuff }] = amounts;
  const isWholeDominant = per === 'dominant' && amounts.length === 1 && stuff === 'dominant' && count === 1;
  if (isWholeDominant) return [t(`effect.${kind}Dominant`)];
  return phraseOf(`effect.${kind}`, { amounts: describeAmounts(amounts), per: describePer(per) });
}
