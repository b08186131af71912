/** Everything that the interface shows, as plain data. Reading it never changes the world. */
import type { Serial } from '#components/data/serial.ts';
import { get } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { type CardView, type CauldronView, cauldronView, handView } from './brewing.ts';
import { type DayView, dayView } from './day.ts';
import { type BuildingView, buildingViews, type OfferView, supplierView } from './offers.ts';
import { type CustomerView, customerViews, type PotionView, rackView } from './orders.ts';

export interface GameView {
  readonly day: DayView;
  readonly customers: readonly CustomerView[];
  /** The customer whose ticket is on show. Previews are ticked against their order. */
  readonly inHand: CustomerView | null;
  readonly hand: readonly CardView[];
  readonly cauldron: CauldronView;
  readonly rack: readonly PotionView[];
  readonly supplier: readonly OfferView[];
  readonly buildings: readonly BuildingView[];
}

/** The player's choice while it has an order; else whoever stands at the counter with one. */
function orderInHand(customers: readonly CustomerView[], chosen: Serial | null): CustomerView | null {
  return (
    customers.find((customer) => customer.serial === chosen && customer.order) ??
    customers.find((customer) => customer.state === 'ordering') ??
    customers.find((customer) => customer.state === 'waiting') ??
    null
  );
}

export function gameView(world: World, chosen: Serial | null): GameView {
  const customers = customerViews(world);
  const inHand = orderInHand(customers, chosen);
  const customer = inHand ? get(world, inHand.serial) : undefined;
  return {
    day: dayView(world),
    customers,
    inHand,
    hand: handView(world, customer),
    cauldron: cauldronView(world, customer),
    rack: rackView(world, customer),
    supplier: supplierView(world),
    buildings: buildingViews(world),
  };
}
