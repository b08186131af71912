/** Words a condition, either as a line of a checklist or as a clause after "if" and "while". */
import type { Comparison, Condition, Measure, Phrase, Source } from '#components/data/effects.ts';
import { capitalized, chip, counted, joinPhrases, phrase } from './phrase.ts';
import { listChoices } from './suggest.ts';

type Voice = 'checklist' | 'clause';
type Relation = Comparison | '!=';
type Compare = Extract<Condition, { kind: 'compare' }>;

const OPPOSITES: Record<Comparison, Relation> = { '<': '>=', '<=': '>', '=': '!=', '>=': '<', '>': '<=' };

const RELATION_WORDS: Record<Relation, string> = {
  '<': 'less than',
  '<=': 'at most',
  '=': 'exactly',
  '!=': 'not',
  '>=': 'at least',
  '>': 'more than',
};

const SOURCE_WORDS: Record<Source, string> = {
  plant: 'a plant',
  animal: 'from an animal',
  mineral: 'a mineral',
  liquid: 'a liquid',
  fungus: 'a fungus',
};

/** A line of an order's checklist: "No {bitter}", "At most 2 ingredients". */
export function describeCondition(condition: Condition): Phrase {
  return capitalized(word(condition, 'checklist', false));
}

/** What follows "if" on a card: "there is no {bitter}". */
export function describeClause(condition: Condition): Phrase {
  return word(condition, 'clause', false);
}

/** Negation is pushed down to the single tests, because "not (a or b)" reads badly. */
function word(condition: Condition, voice: Voice, negated: boolean): Phrase {
  const not = negated ? 'not ' : '';
  const itIs = voice === 'clause' ? 'it is ' : '';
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
        return isCompound(part) ? phrase`(${words})` : words;
      });
      const needsAll = (condition.kind === 'and') !== negated;
      return joinPhrases(parts, needsAll ? ' and ' : ' or ');
    }
    case 'fired':
      return phrase`${itIs}${not}fired`;
    case 'dominantIs':
      return phrase`${itIs}${not}mostly ${chip(condition.flavor)}`;
    case 'lastIs':
      return wordSources([condition.source], voice, negated);
    case 'compare':
      return wordComparison(condition, negated ? OPPOSITES[condition.comparison] : condition.comparison, voice);
  }
}

function wordSources(sources: readonly Source[], voice: Voice, negated: boolean): Phrase {
  const choices = listChoices(sources.map((source) => SOURCE_WORDS[source]));
  return phrase`${voice === 'clause' ? 'the latest' : 'last'} ingredient is ${negated ? 'not ' : ''}${choices}`;
}

function isCompound(condition: Condition): boolean {
  return condition.kind === 'not' ? isCompound(condition.part) : 'parts' in condition;
}

function wordComparison({ left, right }: Compare, relation: Relation, voice: Voice): Phrase {
  if (typeof right !== 'number') {
    const words = relation === '=' ? 'the same as' : RELATION_WORDS[relation];
    return phrase`${nameOf(left)} is ${words} ${nameOf(right)}`;
  }
  // Counts are whole, so a strict bound can be said as the friendlier inclusive one.
  if (relation === '>') return wordBound(left, '>=', right + 1, voice);
  if (relation === '<' && right > 0) return wordBound(left, '<=', right - 1, voice);
  if (relation === '!=' && right === 0) return wordBound(left, '>=', 1, voice);
  return wordBound(left, relation, right, voice);
}

function wordBound(measure: Measure, relation: Relation, bound: number, voice: Voice): Phrase {
  const isNone = bound === 0 && (relation === '=' || relation === '<=');
  const itHas = voice === 'clause' ? 'it has ' : '';
  const limit = RELATION_WORDS[relation];
  switch (measure) {
    case 'ingredients':
      return phrase`${itHas}${limit} ${counted(bound, 'ingredient')}`;
    case 'unique':
      if (isNone) return phrase`${itHas}no flavor at all`;
      return phrase`${itHas}${limit} ${bound === 1 ? '1 flavor' : `${bound} different flavors`}`;
    case 'flavors':
      if (isNone) return phrase`${itHas}no flavor at all`;
      return phrase`${itHas}${limit} ${counted(bound, 'point')} of flavor in all`;
    case 'dominant':
      if (isNone) return phrase`no one flavor is strongest`;
      return phrase`the strongest flavor is ${limit} ${bound}`;
    default:
      if (isNone) return phrase`${itHas}no ${chip(measure)}`;
      if (voice === 'checklist' && relation === '>=') return phrase`${chip(measure)} ${bound}+`;
      return phrase`${itHas}${limit} ${chip(measure, bound)}`;
  }
}

function nameOf(measure: Measure): Phrase {
  switch (measure) {
    case 'dominant':
      return ['the strongest flavor'];
    case 'flavors':
      return ['the total flavor'];
    case 'unique':
      return ['the number of different flavors'];
    case 'ingredients':
      return ['the number of ingredients'];
    default:
      return chip(measure);
  }
}
