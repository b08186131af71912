/** What others may use of `charms`. */
export { awardCharms } from './award-charms.ts';
export { gainCharm, offerDraft, startWithCharms } from './collect.ts';
export { CHARM_COMMANDS } from './commands.ts';
export { dealDrafts } from './deal-drafts.ts';
export { growCharms } from './grow-charms.ts';
export { hangCharms } from './hang-charms.ts';
export { postCharmOrders } from './post-charm-orders.ts';
export {
  collectionOf,
  draftOf,
  fillsOrder,
  hasFreeHook,
  hooksAt,
  isHung,
  ownsCharm,
  resaleOf,
  twinOf,
} from './queries.ts';
export { radiateCharms } from './radiate-charms.ts';
export { redeemBoughtCharms, redeemCharms, redeemCharmSales } from './redeem-charms.ts';
export { stockCharms } from './stock-charms.ts';
export { CHARMS } from './tuning.ts';
export { welcomeCharms } from './welcome-charms.ts';
