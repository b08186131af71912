/** The keeper's renown, and what each rank opens. */
import { MOST_STARS } from '#components/orders/shapes.ts';
import type { RankDef } from '#components/renown/rows.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { World } from '#components/world.ts';
import { listed, t, oneTo } from '#systems/core/rules/index.ts';
import { hasReached, rankNumberOf, rankOf, ranksOf, renownForStars, renownOf } from '#systems/renown/index.ts';

export interface RenownSummary {
  readonly points: number;
  /** From 1. */
  readonly rank: number;
  readonly name: string;
  /** The renown of the next rank; null at the top. */
  readonly next: number | null;
  /** The way from this rank to the next, 0 to 1. */
  readonly progress: number;
}

export interface RankView extends RankDef {
  readonly number: number;
  readonly isReached: boolean;
  /** What it has that the rank before it lacks. */
  readonly opens: readonly string[];
}

export interface RanksView {
  readonly ranks: readonly RankView[];
  /** What one, two and three stars earn today. */
  readonly rates: readonly number[];
}

export function renownSummary(world: World): RenownSummary {
  const points = renownOf(world);
  const rank = rankNumberOf(world);
  const { name, renown } = rankOf(world);
  const next = ranksOf(world.content).at(rank)?.renown ?? null;
  return { points, rank, name, next, progress: next === null ? 1 : (points - renown) / (next - renown) };
}

function openedBy(world: World, rank: RankDef, below: RankDef): string[] {
  const { pay, fame, goods, hookDay, second, third } = rank;
  const offers = [...world.content.offers.values()].filter((offer) => offer.rank === rank.id).map(({ name }) => name);
  return [
    pay > below.pay && t('rank.opens.pay', { percent: pay - FULL_PERCENT }),
    fame > below.fame && t('rank.opens.fame', { fame }),
    goods !== below.goods && t('rank.opens.goods', { rarity: t(`rarity.${goods}`).toLowerCase() }),
    goods === below.goods && rank.finery > below.finery && t('rank.opens.finery'),
    hookDay !== null && t('rank.opens.hook', { day: hookDay, isReached: hasReached(world, rank.id) }),
    offers.length > 0 && t('rank.opens.offers', { names: listed(offers) }),
    t('rank.opens.marks', { second, third }),
  ].filter((line) => line !== false);
}

export function ranksView(world: World): RanksView {
  return {
    ranks: ranksOf(world.content).map((rank, index, all) => ({
      ...rank,
      number: index + 1,
      isReached: hasReached(world, rank.id),
      opens: openedBy(world, rank, all[Math.max(0, index - 1)]),
    })),
    rates: oneTo(MOST_STARS).map((stars) => renownForStars(world, stars)),
  };
}
