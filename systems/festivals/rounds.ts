/** Opening and closing one round of a contest. */
import { rowOf } from '#components/core/content.ts';
import type { Counts } from '#components/effects/language.ts';
import { attach, despawn, each } from '#components/entities.ts';
import type { ContestStep, Festival } from '#components/festivals/shapes.ts';
import type { World } from '#components/world.ts';
import { spawnJudge } from '#prefabs/festivals.ts';
import { cauldronOf, emptyCauldron } from '#systems/brewing/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { rebuildStats } from '#systems/statuses/index.ts';

export function goToStep(world: World, step: ContestStep): void {
  world.components.Contest.step[shopOf(world)] = step;
  world.events.push({ type: 'contestStep', step });
}

export function setStagePot(world: World, { twist, lentCapacity }: Festival): void {
  const pot = { twist: twist?.id ?? '', leastCapacity: lentCapacity, kindsAsked: [] };
  attach(world, shopOf(world), world.components.StagePot, pot);
}

export function dismissJudge(world: World): void {
  for (const judge of each(world, world.components.Round)) despawn(world, judge);
}

const roundsJudged = (world: World) => world.components.Contest.judged[shopOf(world)].length;

export function callJudge(world: World, festival: Festival): void {
  const host = rowOf(world.content.customers, festival.story.customer);
  rebuildStats(world, spawnJudge(world, host, festival, festival.rounds[roundsJudged(world)]));
}

export function openRound(world: World, festival: Festival): void {
  callJudge(world, festival);
  emptyCauldron(world, cauldronOf(world), festival.rounds[roundsJudged(world)].type);
  goToStep(world, 'brewing');
}

/** `counts` are those of the keeper's potion, or null for a pass. */
export function closeRound(world: World, festival: Festival, counts: Counts | null): void {
  const { judged } = world.components.Contest;
  const shop = shopOf(world);
  const { rival, guest, type } = festival.rounds[roundsJudged(world)];
  judged[shop] = [...judged[shop], { scores: { keeper: counts?.potency ?? 0, rival, guest }, counts }];
  dismissJudge(world);
  emptyCauldron(world, cauldronOf(world), type);
  goToStep(world, 'tasting');
}
