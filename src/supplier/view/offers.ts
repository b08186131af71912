/** What the supplier and the buildings sell. */
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { each, only, serialOf } from '#components/entities.ts';
import type { OfferDef, Price } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { offersOf } from '#systems/supplier/index.ts';
import { balanceOf, offerDef, priceOf } from '#systems/trade/index.ts';

export interface OfferView extends Pick<OfferDef, 'id' | 'name' | 'text' | 'grants' | 'item' | 'amount'> {
  readonly price: readonly Price[];
  readonly buy: ActionView;
}

export interface BuildingView {
  readonly serial: Serial;
  readonly id: string;
  readonly name: string;
  /** What has grown there, for a building that grows something. */
  readonly stock: number | null;
  readonly offers: readonly OfferView[];
}

export function offerViews(world: World, seller: Entity): OfferView[] {
  return offersOf(world, seller).map((offer) => {
    const { id, name, text, grants, item, amount } = offerDef(world, offer);
    const buy = actionView(world, { type: 'buy', offer: serialOf(world, offer) });
    return { id, name, text, grants, item, amount, price: priceOf(world, offer), buy };
  });
}

export interface SupplierView {
  readonly offers: readonly OfferView[];
}

export function supplierView(world: World): SupplierView {
  return { offers: offerViews(world, only(world, world.components.Supplier)) };
}

export function buildingViews(world: World): BuildingView[] {
  const { Building } = world.components;
  return each(world, Building).map((building) => {
    const { id, name, grows } = rowOf(world.content.buildings, Building.id[building]);
    const stock = grows && balanceOf(world, building, grows.resource);
    return { serial: serialOf(world, building), id, name, stock, offers: offerViews(world, building) };
  });
}
