/** What others may use of `trade`. */
export { redeemGoods, sellGoods, strikeDeal } from './deals.ts';
export { balanceOf, isFromSheet, offerDef, priceOf, shortfallOf } from './queries.ts';
export { redeem, redeemResources } from './redeem-tokens.ts';
export { settleTransactions } from './settle-transactions.ts';
export { changeBalance, noteInLedger } from './stock.ts';
