/** Reads about renown, and the rank that follows from it. */
import { type Content, rowOf } from '#components/core/content.ts';
import type { RankDef } from '#components/renown/rows.ts';
import type { World } from '#components/world.ts';
import { dayOf, isMarket, shopOf, tuned } from '#systems/core/index.ts';
import { RENOWN } from './tuning.ts';

export const renownOf = (world: World): number => world.components.Ledger.allTime[shopOf(world)].renown;

/** The lowest first. */
export const ranksOf = (content: Content): RankDef[] =>
  [...content.ranks.values()].sort((first, second) => first.renown - second.renown);

export function ranksReached(world: World): RankDef[] {
  const ranks = ranksOf(world.content);
  if (isMarket(world)) return ranks.slice(0, world.components.Market.rank[shopOf(world)]);
  return ranks.filter(({ renown }) => renown <= renownOf(world));
}

/** From 1. */
export const rankNumberOf = (world: World): number => ranksReached(world).length;

export const rankOf = (world: World): RankDef => ranksOf(world.content)[rankNumberOf(world) - 1];

/** An empty id asks for no rank. */
export const hasReached = (world: World, id: string): boolean =>
  id === '' || ranksReached(world).includes(rowOf(world.content.ranks, id));

export function renownForStars(world: World, stars: number): number {
  const rates = [RENOWN.renownForOneStar, RENOWN.renownForTwoStars, RENOWN.renownForThreeStars];
  return stars === 0 ? 0 : tuned(world, rates[stars - 1]) * rankOf(world).fame;
}

/** The cauldron's hooks that rank, or else time, has opened. */
export function hooksEarned(world: World): number {
  const isOpen = ({ id, hookDay }: RankDef) => hookDay !== null && (hasReached(world, id) || hookDay <= dayOf(world));
  return ranksOf(world.content).filter(isOpen).length;
}
