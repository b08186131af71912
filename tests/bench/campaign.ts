/** Has a bot play the campaign, and watches it for the balance survey. */
import { CAMPAIGN_DAYS, DAYS_PER_WEEK, isFestivalDay } from '#components/core/time.ts';
import { each, get } from '#components/entities.ts';
import { ROUNDS } from '#components/festivals/shapes.ts';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { fromSupplier } from '#src/bots/shopping.ts';
import { orderLinesOf } from '#src/cli/order-log.ts';
import { figuresOf } from '#src/cli/standing.ts';
import { Recorder } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { bareCapacityOf, barePotOf } from '#systems/brewing/queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { holdsAll } from '#systems/core/rules/multiset.ts';
import { festivalResults } from '#systems/festivals/queries.ts';
import { ingredientsIn } from '#systems/ingredients/queries.ts';
import { conditionOf } from '#systems/orders/queries.ts';
import { ordersToBrew } from '#systems/orders/reservation-queries.ts';
import { standingOf } from '#systems/regulars/queries.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { shortfallOf } from '#systems/trade/queries.ts';
import { sum } from './figures.ts';

const COUNTS = [
  'orders',
  'crateCoins',
  'beyondShelf',
  'laterOrdersDue',
  'impossible',
  'refusals',
  'daysSaving',
  'steeped',
  'charmsSealed',
  'charmsSold',
];
const LISTS = ['lines', 'ordersByDay', 'weeks'];

export function playCampaign(content, bot, seed, { days = CAMPAIGN_DAYS, mode } = {}) {
  const world = startGame(content, seed);
  if (mode) world.commands.push({ type: 'setMode', mode });
  const seen = {
    ...Object.fromEntries(COUNTS.map((name) => [name, 0])),
    ...Object.fromEntries(LISTS.map((name) => [name, []])),
  };
  function watch() {
    seen.lines.push(...orderLinesOf(world));
    for (const event of world.events) WATCHES[event.type]?.(seen, world, event);
  }

  const recorder = new Recorder(world);
  let isStuck = false;
  while (!isStuck && dayOf(world) <= days) isStuck = !playDay(bot, recorder, watch);
  const { Campaign, Shop } = world.components;
  const shop = shopOf(world);
  return {
    ...seen,
    ...figuresOf(world),
    results: festivalResults(world),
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
  greeted(seen, world, event) {
    const { Order } = world.components;
    const customer = get(world, event.customer);
    if (!each(world, Order).includes(customer) || Order.dueDay[customer] > dayOf(world)) return;
    seen.orders++;
    if (Order.recipe[customer].length === 0) seen.beyondShelf++;
  },

  purchased(seen, world, { offer, paid }) {
    if (world.content.offers.get(offer)?.grants === 'crate') seen.crateCoins += sum(paid.map(({ amount }) => amount));
  },
  bottled(seen, _world, { recipe }) {
    if (recipe.moves.some((move) => move.type === 'steep')) seen.steeped++;
  },
  charmSealed(seen) {
    seen.charmsSealed++;
  },
  charmStrengthened(seen) {
    seen.charmsSealed++;
  },
  charmHandedOver(seen) {
    seen.charmsSold++;
  },
  sold(seen, world, { story }) {
    if (world.content.stories.get(story)?.kind === 'quest') seen.firstQuestDay ??= dayOf(world);
  },
  phaseChanged(seen, world, { phase, day }) {
    if (phase === 'evening') watchEvening(seen, world, day);
    if (phase !== 'morning') return;
    // An order's own delivery is that of the morning on which it is due.
    const { accepted, dueDay } = world.components.Order;
    const orders = ordersToBrew(world).filter((customer) => accepted[customer] && dueDay[customer] <= dayOf(world));
    seen.laterOrdersDue += orders.length;
    if (!canMakeAll(world, orders)) seen.impossible++;
  },
};

function watchEvening(seen, world, day) {
  const { Regular } = world.components;
  const regulars = each(world, Regular);
  const friends = regulars.filter((regular) => standingOf(world, Regular.id[regular]) === 'friend').length;
  const { served, declined, failed } = world.components.Ledger.today[shopOf(world)];
  seen.ordersByDay.push(served + declined + failed + (isFestivalDay(day) ? ROUNDS : 0));
  if (friends > 0) seen.firstFriendDay ??= day;
  const isOutOfReach = (offer) => shortfallOf(world, offer, shopOf(world)).some(({ resource }) => resource === 'coins');
  if (day > CAMPAIGN_DAYS - DAYS_PER_WEEK && fromSupplier(world, 'building').some(isOutOfReach)) seen.daysSaving++;
  if (day % DAYS_PER_WEEK !== 0) return;
  const questParts = regulars.reduce((sum, regular) => sum + Regular.questDone[regular], 0);
  const upgrades = world.components.Shop.boughtOnce[shopOf(world)].length;
  seen.weeks.push({
    ...figuresOf(world),
    friends,
    questParts,
    upgrades,
    capacity: bareCapacityOf(world),
    crateCoins: seen.crateCoins,
  });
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
    start: barePotOf(world, Order.type[customer]),
    order: conditionOf(world, customer),
    leastPotency: Order.potency[customer],
    capacity: bareCapacityOf(world),
    takesFirst: true,
    budget,
  });
  return best !== null;
}
