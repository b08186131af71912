/** A customer who is paying thinks the better of the shop, and their quest moves on. */
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { childrenOf, each, read } from '#components/entities.ts';
import { type BondReason, MOST_STARS } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { addNews, noteFestival, type Tunable, tuned } from '#systems/core/index.ts';
import { marksOf, storyOf } from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { changeBond, customerDef, giveGift, meet, questOf, REGULARS, standingOf } from '#systems/regulars/index.ts';
import { decideByPotion } from '#systems/story/index.ts';

/** A Bill lives from the cue of one tick to the transactions of the next, so this meets each one once. */
export function rememberSales(world: World): void {
  const { Customer, Bill, Potion, Regular, Order } = world.components;
  for (const customer of each(world, Customer, Bill)) {
    const story = storyOf(world, customer);
    if (story) addNews(world, { kind: 'story', id: story.id });
    // Only a save from before there were contests has such an order. It is due on the festival's day, or the next.
    if (story?.kind === 'festival') noteFestival(world, Math.round(Order.dueDay[customer] / DAYS_PER_WEEK));

    const regular = meet(world, Customer.id[customer]);
    if (regular === undefined) continue;
    Regular.lastPaid[regular] = Bill.total[customer];
    for (const potion of childrenOf(world, customer, Potion)) warmTo(world, customer, potion);
    if (story?.kind === 'quest') {
      for (const potion of childrenOf(world, customer, Potion)) decideByPotion(world, story.id, read(Potion, potion));
      Regular.questDone[regular]++;
      const isOver = Regular.questDone[regular] >= questOf(world, Regular.id[regular]).length;
      if (isOver) giveGift(world, customer, tuned(world, REGULARS.questGifts));
    }
  }
}

function warmTo(world: World, customer: Entity, potion: Entity): void {
  const { Potion, Vitality } = world.components;
  const { id, favourite } = customerDef(world, customer);
  const counts = Potion.counts[potion];
  const pleasures: [BondReason, Tunable, boolean][] = [
    ['served', REGULARS.bondForServing, true],
    ['amends', REGULARS.bondForAmends, standingOf(world, id) === 'cross'],
    ['favourite', REGULARS.bondForFavourite, favourite !== null && counts[favourite] > 0],
    ['strong', REGULARS.bondForStrength, starsFor(counts.potency, marksOf(world, customer)) === MOST_STARS],
    ['good mood', REGULARS.bondForGoodMood, Vitality.value[customer] >= tuned(world, REGULARS.goodMoodFrom)],
  ];
  for (const [reason, amount, applies] of pleasures) {
    if (applies) changeBond(world, id, tuned(world, amount), reason);
  }
}
