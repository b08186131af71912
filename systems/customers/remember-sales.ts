/** A customer who is paying thinks the better of the shop, and their quest or festival moves on. */
import { childrenOf, each } from '#components/entities.ts';
import type { BondReason } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { addNews } from '#systems/core/news.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { customerDef, storyOf } from '#systems/orders/queries.ts';
import { changeBond, giveGift, meet } from '#systems/regulars/bonds.ts';
import { standingOf } from '#systems/regulars/queries.ts';
import type { TuningKey } from '#systems/tuning.ts';

/** A Bill lives from the cue of one tick to the transactions of the next, so this meets each one once. */
export function rememberSales(world: World): void {
  const { Customer, Bill, Potion, Regular, Campaign } = world.components;
  for (const customer of each(world, Customer, Bill)) {
    const story = storyOf(world, customer);
    if (story) addNews(world, { kind: 'story', id: story.id });
    if (story?.kind === 'festival') {
      const shop = shopOf(world);
      Campaign.festivalsServed[shop] = [...Campaign.festivalsServed[shop], Campaign.festivalAsked[shop]];
    }

    const regular = meet(world, Customer.id[customer]);
    if (regular === undefined) continue;
    Regular.lastPaid[regular] = Bill.total[customer];
    for (const potion of childrenOf(world, customer, Potion)) warmTo(world, customer, potion);
    if (story?.kind === 'quest') {
      Regular.questDone[regular]++;
      giveGift(world, customer, tuned(world, 'questGifts'));
    }
  }
}

function warmTo(world: World, customer: Entity, potion: Entity): void {
  const { Potion, Order, Vitality } = world.components;
  const { id, favourite } = customerDef(world, customer);
  const counts = Potion.counts[potion];
  const pleasures: [BondReason, TuningKey, boolean][] = [
    ['served', 'bondForServing', true],
    ['amends', 'bondForAmends', standingOf(world, id) === 'cross'],
    ['favourite', 'bondForFavourite', favourite !== null && counts[favourite] > 0],
    ['strong', 'bondForStrength', counts.potency >= Order.potency[customer] * tuned(world, 'strongFrom')],
    ['good mood', 'bondForGoodMood', Vitality.value[customer] >= tuned(world, 'goodMoodFrom')],
  ];
  for (const [reason, amount, applies] of pleasures) {
    if (applies) changeBond(world, id, tuned(world, amount), reason);
  }
}
