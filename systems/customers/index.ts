/** What others may use of `customers`. */
export { admitCustomers } from './admit-customers.ts';
export { advanceCustomers } from './advance-customers.ts';
export { answerCues } from './answer-cues.ts';
export { CUSTOMER_COMMANDS } from './commands.ts';
export { expectVisitors } from './expect-visitors.ts';
export { postOrders } from './post-orders.ts';
export { customersInShop, isPacked, visitsToCome, visitsUnderWay, walkInsOn } from './queries.ts';
export { redeemRefunds, redeemRounds } from './redeem-rounds-and-refunds.ts';
export { redeemSales } from './redeem-sales.ts';
export { rememberSales } from './remember-sales.ts';
export { testPatience } from './test-patience.ts';
export { CUSTOMERS } from './tuning.ts';
export { validateCustomer, validatePurchase } from './validate.ts';
export { letInWalkIn } from './visits.ts';
export { walk } from './walk.ts';
