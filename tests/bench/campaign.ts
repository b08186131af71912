/** Has a bot play the campaign, and watches it for the balance survey. */
import { CAMPAIGN_DAYS, DAYS_PER_WEEK } from '#components/core/time.ts';
import { each, get } from '#components/entities.ts';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { fromSupplier } from '#src/bots/shopping.ts';
import { figuresOf } from '#src/cli/standing.ts';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { capacityOf, emptyPotOf, withinReach } from '#systems/brewing/queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { holdsAll } from '#systems/core/rules/multiset.ts';
import { ingredientsIn } from '#systems/ingredients/queries.ts';
import { conditionOf } from '#systems/orders/queries.ts';
import { ordersToBrew, problemOf } from '#systems/orders/reservation-queries.ts';
import { standingOf } from '#systems/regulars/queries.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { shortfallOf } from '#systems/trade/queries.ts';

const COUNTS = [
  'walkIns',
  'beyondShelf',
  'laterOrdersDue',
  'impossible',
  'refusals',
  'daysSaving',
  'steeped',
  'charmsSealed',
  'charmsSold',
];
const LISTS = ['problems', 'kindsInHand', 'greetingMs', 'weeks'];

export function playCampaign(content, bot, seed, { days = CAMPAIGN_DAYS, mode } = {}) {
  const world = startGame(content, seed);
  if (mode) world.commands.push({ type: 'setMode', mode });
  const seen = {
    ...Object.fromEntries(COUNTS.map((name) => [name, 0])),
    ...Object.fromEntries(LISTS.map((name) => [name, []])),
  };
  class Watcher extends Recorder {
    tick() {
      const start = performance.now();
      super.tick();
      for (const event of world.events) WATCHES[event.type]?.(seen, world, event, performance.now() - start);
    }
  }
  const watcher = new Watcher(world);
  let isStuck = false;
  while (!isStuck && dayOf(world) <= days) isStuck = !playDay(bot, watcher);
  const { Campaign, Shop } = world.components;
  const shop = shopOf(world);
  return {
    ...seen,
    ...figuresOf(world),
    saveBytes: Buffer.byteLength(writeSave(world)),
    isStuck,
    sawEnding: Campaign.endingSeen[shop],
    mode: Shop.mode[shop],
  };
}

const WATCHES = {
  refused(seen) {
    seen.refusals++;
  },
  greeted(seen, world, event, milliseconds) {
    const { Order } = world.components;
    const customer = get(world, event.customer);
    if (!each(world, Order).includes(customer)) return;
    seen.greetingMs.push(milliseconds);
    seen.problems.push(problemOf(world, customer));
    if (Order.story[customer] !== '') return;
    seen.walkIns++;
    if (Order.recipe[customer].length > 0) return;
    seen.beyondShelf++;
  },
  bottled(seen, _world, { recipe }) {
    if (recipe.moves.some((move) => move.type === 'steep')) seen.steeped++;
  },
  charmSealed(seen) {
    seen.charmsSealed++;
  },
  charmHandedOver(seen) {
    seen.charmsSold++;
  },
  sold(seen, world, { story }) {
    if (world.content.stories.get(story)?.kind === 'quest') seen.firstQuestDay ??= dayOf(world);
  },
  phaseChanged(seen, world, { phase, day }) {
    if (phase === 'open') seen.kindsInHand.push(new Set(withinReach(world)).size);
    if (phase === 'evening') watchEvening(seen, world, day);
    if (phase !== 'morning') return;
    // An order's own delivery is that of the morning on which it is due.
    const orders = ordersToBrew(world).filter((customer) => world.components.Order.dueDay[customer] <= dayOf(world));
    seen.laterOrdersDue += orders.length;
    if (!canMakeAll(world, orders)) seen.impossible++;
  },
};

function watchEvening(seen, world, day) {
  const { Regular } = world.components;
  const regulars = each(world, Regular);
  const friends = regulars.filter((regular) => standingOf(world, Regular.id[regular]) === 'friend').length;
  if (friends > 0) seen.firstFriendDay ??= day;
  const isOutOfReach = (offer) => shortfallOf(world, offer, shopOf(world)).some(({ resource }) => resource === 'coins');
  if (day > CAMPAIGN_DAYS - DAYS_PER_WEEK && fromSupplier(world, 'building').some(isOutOfReach)) seen.daysSaving++;
  if (day % DAYS_PER_WEEK !== 0) return;
  const questParts = regulars.reduce((sum, regular) => sum + Regular.questDone[regular], 0);
  const upgrades = world.components.Shop.boughtOnce[shopOf(world)].length;
  seen.weeks.push({ ...figuresOf(world), friends, questParts, upgrades, capacity: capacityOf(world) });
}

/** Whether the morning's stock holds every order's recipe at once, and each recipe really makes its order. */
export function canMakeAll(world, customers) {
  const { Order, Delivery, Cauldron } = world.components;
  const holders = [shopOf(world), ...each(world, Cauldron), ...each(world, Delivery)];
  const stock = holders.flatMap((holder) => ingredientsIn(world, holder));
  const hands = customers.map((customer) => Order.recipe[customer].map((id) => world.content.ingredients.get(id)));
  return holdsAll(stock, hands.flat()) && customers.every((customer, index) => canMake(world, customer, hands[index]));
}

export function canMake(world, customer, hand, budget = Infinity) {
  const { Order } = world.components;
  const { best } = solve({
    hand,
    start: emptyPotOf(world, Order.type[customer]),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: capacityOf(world),
    takesFirst: true,
    budget,
  });
  return best !== null;
}
