/** What the supplier and the buildings sell. */
import type { OfferDef, Price } from '#components/data/content.ts';
import { rowOf } from '#components/data/content.ts';
import type { Serial } from '#components/data/serial.ts';
import { each, only, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { offerDef, offersOf, priceOf } from '#queries/offers.ts';
import { balanceOf } from '#queries/shop.ts';
import { type ActionView, actionView } from './action.ts';

export interface OfferView extends Pick<OfferDef, 'id' | 'name' | 'text' | 'grants' | 'item'> {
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

function offerViews(world: World, seller: Entity): OfferView[] {
  return offersOf(world, seller).map((offer) => {
    const { id, name, text, grants, item } = offerDef(world, offer);
    const buy = actionView(world, { type: 'buy', offer: serialOf(world, offer) });
    return { id, name, text, grants, item, price: priceOf(world, offer), buy };
  });
}

export const supplierView = (world: World): OfferView[] => offerViews(world, only(world, world.components.Supplier));

export function buildingViews(world: World): BuildingView[] {
  const { Building } = world.components;
  return each(world, Building).map((building) => {
    const { id, name, grows } = rowOf(world.content.buildings, Building.id[building]);
    const stock = grows && balanceOf(world, building, grows.resource);
    return { serial: serialOf(world, building), id, name, stock, offers: offerViews(world, building) };
  });
}
