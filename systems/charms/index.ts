/** What others may use of `charms`. */
export { CHARM_COMMANDS } from './commands.ts';
export { offerDraft } from './draft.ts';
export { hangCharms } from './hang-charms.ts';
export { postCharmOrders } from './post-charm-orders.ts';
export { draftOf, fillsOrder, hooksAt } from './queries.ts';
export { radiateCharms } from './radiate-charms.ts';
export { redeemCharms, redeemCharmSales } from './redeem-charms.ts';
export { CHARMS } from './tuning.ts';
