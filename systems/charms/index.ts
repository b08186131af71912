/** What others may use of `charms`. */
export { CHARM_COMMANDS } from './commands.ts';
export { hangCharms } from './hang-charms.ts';
export { postCharmOrders } from './post-charm-orders.ts';
export { fillsOrder, hooksAt } from './queries.ts';
export { radiateCharms } from './radiate-charms.ts';
export { redeemCharms, redeemCharmSales } from './redeem-charms.ts';
export { CHARMS } from './tuning.ts';
