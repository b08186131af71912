/** Every feature's tuning table, in the panel's order. */
import { BREWING } from '#systems/brewing/index.ts';
import { CELLAR, FIGHTING } from '#systems/cellar/index.ts';
import { CHARMS } from '#systems/charms/index.ts';
import { CUSTOMERS } from '#systems/customers/index.ts';
import { DESK } from '#systems/desk/index.ts';
import { FESTIVALS } from '#systems/festivals/index.ts';
import { HEARTH } from '#systems/hearth/index.ts';
import { PRICES } from '#systems/ingredients/index.ts';
import { MARKET } from '#systems/market/index.ts';
import { MARKS, ORDERS, PAY } from '#systems/orders/index.ts';
import { PANTRY } from '#systems/pantry/index.ts';
import { REGULARS } from '#systems/regulars/index.ts';
import { RENOWN } from '#systems/renown/index.ts';
import { SHELF } from '#systems/shelf/index.ts';
import { STORY } from '#systems/story/index.ts';
import { DELIVERIES } from '#systems/supplier/index.ts';

export const TUNING = {
  ...BREWING,
  ...PAY,
  ...CUSTOMERS,
  ...ORDERS,
  ...MARKS,
  ...RENOWN,
  ...REGULARS,
  ...STORY,
  ...PRICES,
  ...SHELF,
  ...PANTRY,
  ...DELIVERIES,
  ...DESK,
  ...CHARMS,
  ...FESTIVALS,
  ...MARKET,
  ...HEARTH,
  ...CELLAR,
  ...FIGHTING,
};

export type TuningKey = keyof typeof TUNING;
export const TUNING_KEYS = Object.keys(TUNING) as TuningKey[];
