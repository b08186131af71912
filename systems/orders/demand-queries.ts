/** How much customers ask for today: it follows the day and the keeper's record. */
import { each } from '#components/entities.ts';
import type { WishDef } from '#components/orders/rows.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { World } from '#components/world.ts';
import { dayOf, hasOpened, shopOf, tuned } from '#systems/core/index.ts';
import { ORDERS } from './tuning.ts';

const MOST_WISHES = 3;
/** Orders that a record is taken to start with, half of them served, so that the first few do not swing it. */
const PRESUMED_ORDERS = 6;

/** From −1 for a keeper who serves nobody to 1 for one who serves everyone. */
function trackRecordOf(world: World): number {
  const { served, declined, failed } = world.components.Ledger.allTime[shopOf(world)];
  return (served - declined - failed) / (served + declined + failed + PRESUMED_ORDERS);
}

/** The potency of an average order. */
export function usualPotency(world: World): number {
  const byDay = tuned(world, ORDERS.firstDayPotency) + tuned(world, ORDERS.potencyPerDay) * (dayOf(world) - 1);
  return byDay * (1 + (trackRecordOf(world) * tuned(world, ORDERS.recordSway)) / FULL_PERCENT);
}

/** A keeper who turns most orders down is not given several wishes at once. */
export function mostWishes(world: World): number {
  if (trackRecordOf(world) < 0) return 1;
  const extra = Math.floor(dayOf(world) / Math.max(1, tuned(world, ORDERS.extraWishEvery)));
  return Math.min(MOST_WISHES, 1 + extra);
}

/** Unlocked wishes, without those of open orders and of the latest ones, as long as that leaves any. */
export function freshWishes(world: World, hard: boolean): WishDef[] {
  const { Order, Campaign } = world.components;
  const open = each(world, Order).flatMap((customer) => Order.wishes[customer]);
  const taken = new Set([...open, ...Campaign.recentWishes[shopOf(world)]]);
  const unlocked = [...world.content.wishes.values()].filter(
    (wish) => hasOpened(world, 'wishes', wish.day) && wish.hard === hard,
  );
  const fresh = unlocked.filter(({ id }) => !taken.has(id));
  return fresh.length > 0 ? fresh : unlocked;
}

export function isFirstOrder(world: World): boolean {
  const { Ledger, Order } = world.components;
  const { served, declined, failed } = Ledger.allTime[shopOf(world)];
  return dayOf(world) === 1 && served + declined + failed + each(world, Order).length === 0;
}
