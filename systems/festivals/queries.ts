/** Reads about the contest under way, and those that are over. */
import { each, has, read } from '#components/entities.ts';
import type { FestivalResult } from '#components/festivals.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { isOnStage, phaseOf, shopOf } from '#systems/core/index.ts';
import { visitsToCome, visitsUnderWay } from '#systems/customers/index.ts';
import { todaysFestival } from './poster-queries.ts';

export const contestOf = (world: World): RowOf<'Contest'> | null =>
  isOnStage(world) ? read(world.components.Contest, shopOf(world)) : null;

/** There is one only while a round is being brewed. */
export const judgeOf = (world: World): Entity | undefined => each(world, world.components.Round).at(0);

/** True on a festival's day, from the opening until the keeper goes on stage or shuts the shop. */
export function isContestAhead(world: World): boolean {
  return phaseOf(world) === 'open' && !isOnStage(world) && todaysFestival(world) !== null;
}

export const isShopClear = (world: World): boolean => visitsToCome(world) + visitsUnderWay(world).length === 0;

/** The earliest first. A festival that was missed has none. */
export function festivalResults(world: World): readonly FestivalResult[] {
  const { FestivalResults } = world.components;
  return has(world, shopOf(world), FestivalResults) ? FestivalResults.results[shopOf(world)] : [];
}

export const festivalsWon = (world: World): number => festivalResults(world).filter(({ place }) => place === 1).length;
