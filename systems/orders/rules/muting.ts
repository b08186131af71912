/** Any charm can be muted for a pot, so an answer about an order has to cover every way of muting them. */
import type { CharmPower } from '#components/charms/rows.ts';
import type { Content } from '#components/core/content.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { cauldronCharm, extraCapacityOf, hasPrice, mutedAmong, withMuted } from '#systems/brewing/rules/index.ts';

/** The same order and pot, with other charms over it. */
export function underCharms(problem: Problem, charms: readonly CharmPower[], content: Content): Problem {
  const bare = problem.capacity - extraCapacityOf(problem.charms ?? [], content);
  return { ...problem, charms, capacity: bare + extraCapacityOf(charms, content) };
}

export const muting = (problem: Problem, ids: readonly string[], content: Content): Problem =>
  underCharms(problem, withMuted(problem.charms ?? [], ids), content);

export const withoutCharms = (problem: Problem, content: Content): Problem =>
  muting(problem, problem.charms?.map(({ id }) => id) ?? [], content);

interface Muting {
  readonly problem: Problem;
  /**
   * `bare` is all of them, on which promises rest. `priced` is one that takes something for what it gives.
   * The rest seldom help, and are searched only for a proof.
   */
  readonly kind: 'as posed' | 'bare' | 'priced' | 'other';
}

/** Every way, the likeliest first. */
export function mutingsOf(problem: Problem, content: Content): Muting[] {
  const ids = problem.charms?.map(({ id }) => id) ?? [];
  const posed = mutedAmong(problem.charms ?? []).join();
  const kindOf = (muted: readonly string[]): Muting['kind'] => {
    if (muted.join() === posed) return 'as posed';
    if (muted.length === ids.length) return 'bare';
    const def = muted.length === 1 ? cauldronCharm(content, muted[0]) : undefined;
    return def && hasPrice(def) ? 'priced' : 'other';
  };
  const all = ids
    .reduce<string[][]>((subsets, id) => subsets.flatMap((subset) => [subset, [...subset, id]]), [[]])
    .sort((first, second) => first.length - second.length)
    .map((muted) => ({ problem: muting(problem, muted, content), kind: kindOf(muted) }));
  return (['as posed', 'priced', 'bare', 'other'] as const).flatMap((kind) => all.filter((way) => way.kind === kind));
}
