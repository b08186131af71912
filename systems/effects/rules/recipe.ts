/** Follows a whole recipe to the bottle. */
import type { BrewAction, BrewRefusal, Mix, TraceEntry } from '#components/effects/mix.ts';
import { EMPTY_MIX, step } from './step.ts';

export interface Brewing {
  /** Why the action after the last of `steps` was refused, if one was. */
  readonly refused: BrewRefusal | null;
  /** The potion; after a refusal, the mix as it stood. */
  readonly mix: Mix;
  readonly steps: readonly { readonly action: BrewAction; readonly trace: readonly TraceEntry[] }[];
}

/** Adds the final brew itself. */
export function brewRecipe(actions: readonly BrewAction[], capacity = Infinity, start = EMPTY_MIX): Brewing {
  let mix = start;
  const steps: Brewing['steps'][number][] = [];
  for (const action of [...actions, { kind: 'brew' } as const]) {
    const result = step(mix, action, capacity);
    if (result.refused !== null) return { refused: result.refused, mix, steps };
    mix = result.mix;
    steps.push({ action, trace: result.trace });
  }
  return { refused: null, mix, steps };
}
