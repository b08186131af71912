/** What others may use of `orders`. */
export { holdTips } from './hold-tips.ts';
export { markOrders } from './mark-orders.ts';
export { isRenownDue, marksOf } from './mark-queries.ts';
export { payOf, quoteOf } from './pay-queries.ts';
export { placeOrder } from './place-order.ts';
export { proveAgain, recipeFrom } from './prove-again.ts';
export {
  checkOrder,
  conditionOf,
  daysUntilDue,
  fitsOrder,
  fittingPotion,
  hasAcceptedOrder,
  storyOf,
  lastRoundOf,
  waysOf,
  wishesOf,
} from './queries.ts';
export { quoteOrders } from './quote-orders.ts';
export {
  canBeAdvanced,
  ordersLeftShort,
  ordersToBrew,
  problemOf,
  reservedFrom,
  unsparingProblemOf,
} from './reservation-queries.ts';
export { MARKS, ORDERS, PAY } from './tuning.ts';
export { performanceOf } from './performance-queries.ts';
