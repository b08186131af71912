/** What each place in a contest wins. */
import { attach } from '#components/entities.ts';
import type { Festival } from '#components/festivals/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { RowOf, World } from '#components/world.ts';
import { offerDraft } from '#systems/charms/index.ts';
import { isMarket, noteFestival, shopOf, tuned } from '#systems/core/index.ts';
import { earnRenown, rankOf } from '#systems/renown/index.ts';
import { redeemGoods, sellGoods } from '#systems/trade/index.ts';
import { festivalResults } from './queries.ts';
import { placeOf, totalsOf } from './rules/standings.ts';
import { FESTIVALS } from './tuning.ts';

const PLACES = ['first', 'second', 'third'] as const;

export interface Prize {
  readonly coins: number;
  readonly renown: number;
  /** Of the charms to choose from. */
  readonly strength: number;
}

export function prizeFor(world: World, { story }: Festival, place: number): Prize {
  const name = PLACES[place - 1];
  return {
    coins: Math.round((story.bonus * tuned(world, FESTIVALS[`${name}Prize`])) / FULL_PERCENT),
    renown: tuned(world, FESTIVALS[`${name}Renown`]) * rankOf(world).fame,
    strength: tuned(world, FESTIVALS[`${name}Charm`]),
  };
}

/** A keeper who passed every round has only the charm, for turning up. */
export function awardPrizes(world: World, festival: Festival, { judged }: RowOf<'Contest'>): void {
  const { week, story, twist, guest } = festival;
  const totals = totalsOf(judged);
  const place = placeOf(totals);
  const prize = prizeFor(world, festival, place);
  const { coins, renown } = totals.keeper > 0 ? prize : { coins: 0, renown: 0 };

  const result = { week, story: story.id, twist: twist?.id ?? '', guest, totals, place, coins, renown };
  attach(world, shopOf(world), world.components.FestivalResults, { results: [...festivalResults(world), result] });
  noteFestival(world, week);
  if (coins > 0) sellGoods(world, [], 'prize', story.id, coins);
  earnRenown(world, renown);
  if (!isMarket(world)) offerDraft(world, prize.strength);
}

/** The town pays a prize as a buyer pays for goods. */
export function redeemPrizes(world: World): void {
  redeemGoods(world, 'prize');
}
