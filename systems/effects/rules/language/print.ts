/** Prints parsed effects back in the effect language, so that parsing the text gives the same tree. */
import type { Effect } from '#components/effects/language.ts';
import { printCondition } from '#systems/effects/rules/words/conditions.ts';
import { printResults } from '#systems/effects/rules/words/results.ts';

export function printEffects(effects: readonly Effect[]): string {
  return effects.map(printEffect).join('; ');
}

export function printEffect(effect: Effect): string {
  const flags: string[] = [];
  if (effect.early) flags.push('early');
  if (effect.late) flags.push('late');
  if (effect.lasting) flags.push('lasting');
  if (effect.uses !== null) flags.push(effect.uses === 1 ? '1 use' : `${effect.uses} uses`);
  const head = flags.length > 0 ? `${effect.trigger} (${flags.join(', ')})` : effect.trigger;
  const guard = effect.condition === null ? '' : `if ${printCondition(effect.condition)} then `;
  return `${head}: ${guard}${printResults(effect.results)}`;
}
