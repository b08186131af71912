/** Words a condition, either as a line of a checklist or as a clause after "if" and "while". */
import type { Comparison, Condition, Measure, Phrase, Source } from '#components/effects/language.ts';
import { listed, phraseOf, t } from '#systems/core/rules/index.ts';
import { capitalized, chip, joinPhrases, tidied } from './phrase.ts';

type Voice = 'checklist' | 'clause';
type Relation = Comparison | '!=';
type Compare = Extract<Condition, { kind: 'compare' }>;

const OPPOSITES: Record<Comparison, Relation> = { '<': '>=', '<=': '>', '=': '!=', '>=': '<', '>': '<=' };

/** A line of an order's checklist: "No {bitter}", "At most 2 ingredients". */
export function describeCondition(condition: Condition): Phrase {
  return capitalized(tidied(word(condition, 'checklist', false)));
}

/** What follows "if" on a card: "there is no {bitter}". */
export function describeClause(condition: Condition): Phrase {
  return word(condition, 'clause', false);
}

/** Negation is pushed down to the single tests, because "not (a or b)" reads badly. */
function word(condition: Condition, voice: Voice, negated: boolean): Phrase {
  switch (condition.kind) {
    case 'not':
      return word(condition.part, voice, !negated);
    case 'and':
    case 'or': {
      const sources = condition.parts.flatMap((part) => (part.kind === 'lastIs' ? [part.source] : []));
      if (condition.kind === 'or' && sources.length === condition.parts.length)
        return wordSources(sources, voice, negated);
      const parts = condition.parts.map((part) => {
        const words = word(part, voice, negated);
        return isCompound(part) ? phraseOf('effect.bracketed', { words }) : words;
      });
      const needsAll = (condition.kind === 'and') !== negated;
      return joinPhrases(parts, t(needsAll ? 'effect.and' : 'effect.or'));
    }
    case 'fired':
      return [t('condition.fired', { voice, negated })];
    case 'dominantIs':
      return phraseOf('condition.dominantIs', { voice, negated, flavor: chip(condition.flavor) });
    case 'lastIs':
      return wordSources([condition.source], voice, negated);
    case 'compare':
      return wordComparison(condition, negated ? OPPOSITES[condition.comparison] : condition.comparison, voice);
  }
}

function wordSources(sources: readonly Source[], voice: Voice, negated: boolean): Phrase {
  const choices = sources.map((source) => t(`condition.source.${source}`));
  return [t('condition.lastIs', { voice, negated, sources: listed(choices, 'or') })];
}

function isCompound(condition: Condition): boolean {
  return condition.kind === 'not' ? isCompound(condition.part) : 'parts' in condition;
}

function wordComparison({ left, right }: Compare, relation: Relation, voice: Voice): Phrase {
  if (typeof right !== 'number') {
    const words = t(relation === '=' ? 'condition.same' : `condition.relation.${relation}`);
    return phraseOf('condition.compare', { left: nameOf(left), relation: words, right: nameOf(right) });
  }
  // Counts are whole, so a strict bound can be said as the friendlier inclusive one.
  if (relation === '>') return wordBound(left, '>=', right + 1, voice);
  if (relation === '<' && right > 0) return wordBound(left, '<=', right - 1, voice);
  if (relation === '!=' && right === 0) return wordBound(left, '>=', 1, voice);
  return wordBound(left, relation, right, voice);
}

function wordBound(measure: Measure, relation: Relation, bound: number, voice: Voice): Phrase {
  const isNone = bound === 0 && (relation === '=' || relation === '<=');
  const limit = t(`condition.relation.${relation}`);
  switch (measure) {
    case 'ingredients':
      return [t('condition.ingredients', { voice, limit, bound })];
    case 'unique':
    case 'flavors':
      return [isNone ? t('condition.noFlavor', { voice }) : t(`condition.${measure}`, { voice, limit, bound })];
    case 'dominant':
      return [isNone ? t('condition.noDominant') : t('condition.dominant', { limit, bound })];
    default:
      if (isNone) return phraseOf('condition.none', { voice, stuff: chip(measure) });
      if (voice === 'checklist' && relation === '>=')
        return phraseOf('condition.orMore', { stuff: chip(measure), bound });
      return phraseOf('condition.amount', { voice, limit, amount: chip(measure, bound) });
  }
}

function nameOf(measure: Measure): Phrase {
  switch (measure) {
    case 'dominant':
    case 'flavors':
    case 'unique':
    case 'ingredients':
      return [t(`condition.measure.${measure}`)];
    default:
      return chip(measure);
  }
}
