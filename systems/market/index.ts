/** What others may use of `market`. */
export { closeMarketDay } from './close-market-day.ts';
export { noteBestPotion } from './note-best-potion.ts';
export { isWeekOver, marketOf, quotaOn, starsShort, TRADING_DAYS } from './queries.ts';
export { createMarketWeek } from './set-up.ts';
export { MARKET } from './tuning.ts';
