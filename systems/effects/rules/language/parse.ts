/** Parses the effect language, whose grammar is in docs/developers/effects.md. Each word reads its own arguments. */
import { type Amount, type Condition, type Effect, TRIGGERS } from '#components/effects/language.ts';
import { readGained } from '#systems/effects/rules/words/amounts.ts';
import { readCondition } from '#systems/effects/rules/words/conditions.ts';
import { readResults } from '#systems/effects/rules/words/results.ts';
import { EffectSyntaxError, Tokens } from './tokens.ts';

type Flags = Pick<Effect, 'early' | 'late' | 'lasting' | 'uses'>;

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
  return parseWhole(text, readGained);
}

function parseWhole<Tree>(text: string, read: (tokens: Tokens) => Tree): Tree {
  const tokens = new Tokens(text);
  const tree = read(tokens);
  tokens.expectEnd();
  return tree;
}

export function readEffect(tokens: Tokens): Effect {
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
  let flags: Flags = { early: false, late: false, lasting: false, uses: null };
  if (!tokens.accept('(')) return flags;
  do {
    const { position } = tokens;
    const word = tokens.accept('early', 'late', 'lasting');
    if (word !== null) {
      flags = { ...flags, [word]: true };
      if (flags.early && flags.late) throw new EffectSyntaxError('an effect cannot be both early and late', position);
      continue;
    }
    const uses = tokens.expectNumber();
    tokens.expect('use', 'uses');
    if (flags.uses !== null) throw new EffectSyntaxError('the number of uses is given twice', position);
    flags = { ...flags, uses };
  } while (tokens.accept(','));
  tokens.expect(')');
  return flags;
}
