/** Prints parsed effects back in the effect language, so that parsing the text gives the same tree. */
import type { Amount, Condition, Effect, Measure, Result } from '#components/effects/language.ts';

export function printEffects(effects: readonly Effect[]): string {
  return effects.map(printEffect).join('; ');
}

export function printEffect(effect: Effect): string {
  const flags: string[] = [];
  if (effect.early) flags.push('early');
  if (effect.lasting) flags.push('lasting');
  if (effect.uses !== null) flags.push(effect.uses === 1 ? '1 use' : `${effect.uses} uses`);
  const head = flags.length > 0 ? `${effect.trigger} (${flags.join(', ')})` : effect.trigger;
  const guard = effect.condition === null ? '' : `if ${printCondition(effect.condition)} then `;
  return `${head}: ${guard}${printResults(effect.results)}`;
}

export function printAmounts(amounts: readonly Amount[]): string {
  return amounts.map(({ count, stuff }) => `${count} ${stuff}`).join(' + ');
}

export function printCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'and':
    case 'or':
      return condition.parts.map((part) => printPart(part, condition.kind)).join(` ${condition.kind} `);
    case 'not':
      return `not ${printPart(condition.part, condition.kind)}`;
    case 'fired':
      return 'fired';
    case 'dominantIs':
      return `dominant is ${condition.flavor}`;
    case 'lastIs':
      return `last is ${condition.source}`;
    case 'compare':
      return `${condition.left} ${condition.comparison} ${condition.right}`;
  }
}

function printPart(part: Condition, within: Condition['kind']): string {
  const needsBrackets = part.kind === 'or' || (part.kind === 'and' && within !== 'or');
  return needsBrackets ? `(${printCondition(part)})` : printCondition(part);
}

function printResults(results: readonly Result[]): string {
  return results.map(printResult).join(', ');
}

function printResult(result: Result): string {
  switch (result.kind) {
    case 'gain':
    case 'lose':
      return `${result.kind} ${printAmounts(result.amounts)}${printPer(result.per)}`;
    case 'turn':
      return `turn ${result.all ? 'all ' : ''}${printAmounts(result.from)} into ${printAmounts(result.into)}`;
    case 'repeat':
      return `repeat ${result.times}${printPer(result.per)} [${printResults(result.results)}]`;
    case 'while':
      return `while ${printCondition(result.condition)} [${printResults(result.results)}]`;
    case 'trigger':
      return `trigger ${result.trigger}`;
    case 'earn':
      return `earn ${result.coins}`;
    case 'keepStir':
      return 'keep stir';
    default:
      return result.kind;
  }
}

function printPer(per: Measure | null): string {
  return per === null ? '' : ` per ${per}`;
}
