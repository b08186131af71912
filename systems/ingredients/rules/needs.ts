/** Which flavors a condition cannot do without. */
import { type Condition, FLAVORS } from '#components/effects/language.ts';
import { type Dice, shuffled } from '#systems/core/rules/index.ts';
import { isOfFlavors, isStuff } from '#systems/effects/rules/index.ts';
import type { Need } from './delivery-score.ts';

/** The needs of several orders, named flavors before `any`, as the delivery score takes them. */
export function needsOfAll(dice: Dice, conditions: readonly (Condition | null)[]): Need[] {
  const needs = conditions.flatMap((condition) => needsOf(dice, condition));
  return [...needs.filter((need) => need !== 'any'), ...needs.filter((need) => need === 'any')];
}

/** Of several ways to meet the condition it takes one that needs least, at random. */
export function needsOf(dice: Dice, condition: Condition | null): Need[] {
  switch (condition?.kind) {
    case 'and':
      return merged(condition.parts.map((part) => needsOf(dice, part)));
    case 'or':
      return shuffled(dice, condition.parts)
        .map((part) => needsOf(dice, part))
        .reduce((fewest, needs) => (needs.length < fewest.length ? needs : fewest));
    case 'dominantIs':
      return [condition.flavor];
    case 'tied':
      return ['any', 'any'];
    case 'compare':
      return needsOfComparison(condition);
    case undefined:
    case 'not':
    case 'fired':
    case 'matched':
    case 'lastIs':
      return [];
  }
}

/** A flavor that two parts name is needed once, and it also answers another part's `any`. */
function merged(parts: readonly Need[][]): Need[] {
  const named = [...new Set(parts.flat().filter((need) => need !== 'any'))];
  const mostFlavors = Math.max(...parts.map((needs) => needs.length));
  return [...named, ...Array<Need>(Math.max(0, mostFlavors - named.length)).fill('any')];
}

function needsOfComparison({ left, comparison, right }: Condition & { kind: 'compare' }): Need[] {
  if (comparison === '<' || comparison === '<=' || left === 'potency' || left === 'ingredients') return [];
  // A flavor to be outdone can be left out of the pot. Any other measure is taken to be 1.
  const bound = typeof right === 'number' ? right : Number(!isOfFlavors(right));
  const least = comparison === '>' ? bound + 1 : bound;
  if (least === 0) return [];
  if (left === 'unique') return Array<Need>(Math.min(least, FLAVORS.length)).fill('any');
  return [isStuff(left) ? left : 'any'];
}
