/** A potion that is bottled on stage goes straight to the judge, and its spare bottles to the crowd. */
import { despawn, each, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { marksOf, performanceOf } from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { decideByPotion } from '#systems/story/index.ts';
import { todaysFestival } from './poster-queries.ts';
import { judgeOf } from './queries.ts';
import { closeRound } from './rounds.ts';

export function judgePotions(world: World): void {
  const { Potion, JustBottled, Order } = world.components;
  const bottles = each(world, Potion, JustBottled);
  const judge = judgeOf(world);
  if (bottles.length === 0 || judge === undefined) return;
  const festival = todaysFestival(world);
  if (!festival) return;

  const potion = read(Potion, bottles[0]);
  const { counts } = potion;
  decideByPotion(world, Order.story[judge], potion);
  const marks = marksOf(world, judge);
  world.events.push({
    type: 'judged',
    festival: festival.number,
    marks,
    stars: starsFor(counts.potency, marks),
    potency: counts.potency,
    performance: performanceOf(world, judge, bottles[0]),
  });
  for (const bottle of bottles) despawn(world, bottle);
  closeRound(world, festival, counts);
}
