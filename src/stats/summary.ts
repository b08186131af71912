/** Adds logs up into the figures that the charts show. */
import type { Content } from '#components/core/content.ts';
import { CAMPAIGN_DAYS, weekOf } from '#components/core/time.ts';
import { MOST_STARS } from '#components/orders/shapes.ts';
import { t, oneTo } from '#systems/core/rules/index.ts';
import { capitalized, describeCondition, phraseText } from '#systems/effects/rules/index.ts';
import { type Fact, type FactOf, factsOf, type Log, MILESTONES } from './facts.ts';

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** What the value is a share of, if anything. */
  readonly of?: number;
}

/** One game day, over all runs. */
export interface Spread {
  readonly day: number;
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

export interface Summary {
  readonly players: number;
  readonly runs: number;
  readonly orders: number;
  readonly potions: number;
  /** Sittings on each day since a player's first, from 0. The last also holds all later ones. */
  readonly visits: readonly number[];
  readonly funnel: readonly Bar[];
  readonly stops: readonly Bar[];
  readonly failed: readonly Bar[];
  readonly declined: readonly Bar[];
  readonly undone: readonly Bar[];
  readonly hinted: readonly Bar[];
  /** Sales by their stars, and those of each week that earned all three. */
  readonly stars: readonly Bar[];
  /** Charms taken, of the times that they were offered. */
  readonly picks: readonly Bar[];
  /** Every ingredient of the game, the most used first. */
  readonly ingredients: readonly Bar[];
  readonly coins: { readonly players: readonly Spread[]; readonly runs: readonly Spread[] };
}

const LAST_VISIT_DAY = 14;
const LONGEST_LIST = 8;
function tally<Key>(keys: readonly Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const largestFirst = (bars: readonly Bar[]) =>
  bars.toSorted((first, second) => second.value - first.value || first.label.localeCompare(second.label));

const topOf = (counts: Map<string, number>, totals?: Map<string, number>) =>
  largestFirst([...counts].map(([label, value]) => ({ label, value, of: totals?.get(label) }))).slice(0, LONGEST_LIST);

/** An order counts under each thing that it asks for, because whole orders seldom repeat. */
function labelsOf({ story, wishes }: FactOf<'order'>, content: Content): string[] {
  const storyDef = content.stories.get(story);
  if (storyDef?.kind === 'quest') return [t('order.questPart', { title: storyDef.title, part: storyDef.part })];
  if (story) return [storyDef?.title ?? story];
  const labels = wishes.flatMap((id) => {
    const wish = content.wishes.get(id);
    if (!wish) return [id];
    const words = wish.condition ? phraseText(capitalized(describeCondition(wish.condition))) : '';
    return words ? [words] : [];
  });
  return labels.length > 0 ? [...new Set(labels)] : [t('stats.potencyOnly')];
}

function spreadsOf(logs: readonly Log[]): Spread[] {
  const byDay = new Map<number, number[]>();
  for (const { day, coins } of logs.flatMap((log) => factsOf(log, 'evening'))) {
    if (!byDay.get(day)?.push(coins)) byDay.set(day, [coins]);
  }
  const spreads = [...byDay].map(([day, purses]) => {
    const sorted = purses.toSorted((first, second) => first - second);
    const middle = (sorted.length - 1) / 2;
    const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
    return { day, least: sorted[0], median, most: sorted[sorted.length - 1] };
  });
  return spreads.sort((first, second) => first.day - second.day);
}

function funnelOf(logs: readonly Log[]): Bar[] {
  const reached = logs.map((log) => new Set(factsOf(log, 'milestone').map(({ milestone }) => milestone)));
  const starters = reached.filter((milestones) => milestones.has('started'));
  return MILESTONES.map((milestone) => ({
    label: t(`stats.milestone.${milestone}`),
    value: starters.filter((milestones) => milestones.has(milestone)).length,
    of: starters.length,
  }));
}

function starsOf(sales: readonly FactOf<'sale'>[]): Bar[] {
  const barOf = (label: string, some: typeof sales, wanted: number) => ({
    label,
    value: some.filter(({ stars }) => stars === wanted).length,
    of: some.length,
  });
  const inWeek = (week: number) => sales.filter(({ day }) => weekOf(day) === week);
  return [
    ...oneTo(MOST_STARS).map((stars) => barOf(t('stats.stars', { stars }), sales, stars)),
    ...oneTo(weekOf(CAMPAIGN_DAYS))
      .filter((week) => inWeek(week).length > 0)
      .map((week) => barOf(t('stats.starsInWeek', { week }), inWeek(week), MOST_STARS)),
  ];
}

function picksOf(picks: readonly FactOf<'pick'>[], { charms }: Content): Bar[] {
  const named = (ids: readonly string[]) => tally(ids.map((id) => charms.get(id)?.name ?? id));
  return topOf(named(picks.map(({ taken }) => taken)), named(picks.flatMap(({ offered }) => offered)));
}

/** Recorded runs have no sittings and need no teaching, so visits, stops and the funnel are the players' alone. */
export function summarise(players: readonly Log[], runs: readonly Log[], content: Content): Summary {
  const all = <Type extends Fact['type']>(type: Type) => [...players, ...runs].flatMap((log) => factsOf(log, type));
  const orders = all('order');
  const labelled = (some: typeof orders) => tally(some.flatMap((order) => labelsOf(order, content)));
  const asked = labelled(orders);
  const ordersThat = (holds: (order: FactOf<'order'>) => boolean) => topOf(labelled(orders.filter(holds)), asked);

  const visits = tally(all('visit').map(({ sinceFirst }) => Math.min(sinceFirst, LAST_VISIT_DAY)));
  const stops = all('stop').map(({ day, activity }) =>
    t('stats.stop', { day, activity: t(`stats.activity.${activity}`) }),
  );
  const brews = all('brew');
  const uses = tally(brews.flatMap(({ ingredients }) => [...new Set(ingredients)]));
  const ingredients = [...new Set([...content.ingredients.keys(), ...uses.keys()])].map((id) => ({
    label: content.ingredients.get(id)?.name ?? id,
    value: uses.get(id) ?? 0,
  }));

  return {
    players: players.length,
    runs: runs.length,
    orders: orders.length,
    potions: brews.length,
    visits: Array.from({ length: LAST_VISIT_DAY + 1 }, (_, day) => visits.get(day) ?? 0),
    funnel: funnelOf(players),
    stops: topOf(tally(stops)),
    failed: ordersThat(({ outcome }) => outcome === 'failed'),
    declined: ordersThat(({ outcome }) => outcome === 'declined'),
    undone: ordersThat(({ undos }) => undos > 0),
    hinted: ordersThat(({ hints }) => hints > 0),
    stars: starsOf(all('sale')),
    picks: picksOf(all('pick'), content),
    ingredients: largestFirst(ingredients),
    coins: { players: spreadsOf(players), runs: spreadsOf(runs) },
  };
}
