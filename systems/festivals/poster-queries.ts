/** Reads about each week's festival, as its poster announces it. */
import { DAYS_PER_WEEK, isFestivalDay, weekOf } from '#components/core/time.ts';
import { type Festival, FESTIVALS_IN_CAMPAIGN, type RoundPlan, ROUNDS } from '#components/festivals/shapes.ts';
import type { Problem } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { World } from '#components/world.ts';
import { firstPotionType } from '#prefabs/brewing.ts';
import { bareCapacityOf } from '#systems/brewing/index.ts';
import { dayOf, isSandbox, phaseOf, shopOf, tuned } from '#systems/core/index.ts';
import { between, diceFor } from '#systems/core/rules/index.ts';
import { lastRoundOf } from '#systems/orders/index.ts';
import { atLeastIngredients, conditionOfAll } from '#systems/orders/rules/index.ts';
import { drawBriefs, drawGuest, drawTwist, festivalNumberOf } from './rules/draw.ts';
import { FESTIVALS } from './tuning.ts';

/** The least that another entrant scores, which keeps a round's three marks apart. */
const LEAST_SCORE = { guest: 2, rival: 3 };

function rivalStrengthIn(world: World, week: number): number {
  const byWeek = [FESTIVALS.rivalInWeek1, FESTIVALS.rivalInWeek2, FESTIVALS.rivalInWeek3, FESTIVALS.rivalInWeek4];
  const weeksBeyond = Math.max(0, week - byWeek.length);
  const usual = tuned(world, byWeek[week - weeksBeyond - 1]) + weeksBeyond * tuned(world, FESTIVALS.rivalGrowth);
  return (usual * tuned(world, FESTIVALS.rivalShare)) / FULL_PERCENT;
}

/** Null if the sheets have no festival. With fewer than four, they come round sooner. */
export function festivalOfWeek(world: World, week: number): Festival | null {
  const { content } = world;
  const stories = [...content.stories.values()].filter(({ kind }) => kind === 'festival');
  const story = stories.find(({ part }) => part === ((week - 1) % stories.length) + 1);
  if (!story || isSandbox(world)) return null;

  const seed = world.components.Dice.seed[shopOf(world)];
  const day = week * DAYS_PER_WEEK;
  const number = festivalNumberOf(week);
  const isFinale = number === FESTIVALS_IN_CAMPAIGN;
  const twist = drawTwist(content, seed, week);
  const lentCapacity = isFinale ? tuned(world, FESTIVALS.finaleCapacity) : 0;
  const leastIngredients = Math.min(lentCapacity, tuned(world, FESTIVALS.finaleIngredients));

  const isTypeOpen = (content.potions.get(story.type)?.day ?? Infinity) <= day;
  const own = {
    ...story,
    id: '',
    condition: lastRoundOf(story, content.scenes.values()),
    type: isTypeOpen ? story.type : firstPotionType(world),
  };
  const briefs = drawBriefs(content, seed, week);
  const dice = diceFor(`scores ${week} ${seed}`);
  const spread = tuned(world, FESTIVALS.entrantSpread);
  const varied = (score: number) => Math.round(score * (1 + between(dice, -spread, spread) / FULL_PERCENT));
  const strength = (rivalStrengthIn(world, week) * (twist?.rival ?? FULL_PERCENT)) / FULL_PERCENT;

  const rounds = Array.from({ length: ROUNDS }, (_, index): RoundPlan => {
    const brief = briefs.at(index);
    const { id, title, line, type, condition } = brief ?? own;
    const usual = (strength * (brief?.rival ?? FULL_PERCENT - story.ease)) / FULL_PERCENT;
    const rival = Math.max(LEAST_SCORE.rival, varied(usual));
    const guest = varied((usual * tuned(world, FESTIVALS.guestStrength)) / FULL_PERCENT);
    return {
      brief: id,
      title,
      line,
      type,
      ownCondition: condition,
      condition: conditionOfAll([{ condition }, { condition: atLeastIngredients(leastIngredients) }]),
      rival,
      guest: Math.max(LEAST_SCORE.guest, Math.min(rival - 1, guest)),
    };
  });
  const guest = drawGuest(content, seed, week);
  return { story, week, day, number, isFinale, twist, lentCapacity, leastIngredients, guest, rounds };
}

export function todaysFestival(world: World): Festival | null {
  return isFestivalDay(dayOf(world)) ? festivalOfWeek(world, weekOf(dayOf(world))) : null;
}

/** The next to be held. Its poster goes up as the last one ends; the first waits, so that day 1 has one thing to learn. */
export function comingFestival(world: World): Festival | null {
  const day = dayOf(world);
  if (day < tuned(world, FESTIVALS.firstPosterDay)) return null;
  return festivalOfWeek(world, weekOf(phaseOf(world) === 'evening' ? day + 1 : day));
}

export type Demand = Pick<Problem, 'type' | 'condition' | 'twist' | 'capacity'> & { readonly rival: number };

/** What each round of a contest asks of this shop. */
export function demandsOf(world: World, { rounds, twist, lentCapacity }: Festival): Demand[] {
  const capacity = Math.max(bareCapacityOf(world), lentCapacity);
  return rounds.map(({ type, condition, rival }) => ({ type, condition, twist: twist?.id, capacity, rival }));
}
