/** What the keeper will wake to. */
import { each, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { carryOut, copyOf } from '#src/views/dry-run.ts';
import { shopOf } from '#systems/core/index.ts';
import { arrivedCrates, ingredientsIn } from '#systems/ingredients/index.ts';
import { quoteOf } from '#systems/orders/index.ts';
import { customerDef } from '#systems/regulars/index.ts';
import { lastNightOf, type ShelfLosses } from './day.ts';

/** The supplier will send what this order lacks, and take its price from any pay above the promise. */
interface Advance {
  readonly name: string;
  readonly coins: number;
  readonly promised: number;
}

export interface Forecast extends ShelfLosses {
  /** On the shelf and in the crates together. */
  readonly ingredients: number;
  readonly advances: readonly Advance[];
  readonly hasBasket: boolean;
}

/** It passes the night, which can take a tenth of a second, so ask only when something has changed. */
export function forecastOf(world: World): Forecast {
  const morning = copyOf(world);
  const { Order, Delivery } = morning.components;
  const owedBefore = new Map(each(morning, Order).map((customer) => [customer, Order.advance[customer]]));
  const cratesBefore = arrivedCrates(morning).map((crate) => serialOf(morning, crate));
  carryOut(morning, { type: 'sleep' });

  const crates = arrivedCrates(morning);
  const isNewBasket = (crate: Entity) =>
    Delivery.kind[crate] === 'basket' && !cratesBefore.includes(serialOf(morning, crate));
  return {
    ...lastNightOf(morning),
    ingredients: [shopOf(morning), ...crates].flatMap((holder) => ingredientsIn(morning, holder)).length,
    advances: each(morning, Order)
      .map((customer) => ({
        name: customerDef(morning, customer).name,
        coins: Order.advance[customer] - (owedBefore.get(customer) ?? 0),
        promised: quoteOf(morning, customer).least,
      }))
      .filter(({ coins }) => coins > 0),
    hasBasket: crates.some(isNewBasket),
  };
}
