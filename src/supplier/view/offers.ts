/** What the supplier and the buildings sell. */
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { STUFFS } from '#components/effects/language.ts';
import { each, has, only, serialOf } from '#components/entities.ts';
import type { OfferDef, Price } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { ingredientView, type IngredientView } from '#src/ingredients/view/ingredient.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { bookOf } from '#systems/ingredients/index.ts';
import { offersOf } from '#systems/supplier/index.ts';
import { balanceOf, offerDef, priceOf } from '#systems/trade/index.ts';

export interface OfferView extends Pick<OfferDef, 'id' | 'name' | 'text' | 'grants' | 'item' | 'amount'> {
  readonly price: readonly Price[];
  readonly buy: ActionView;
  /** What a packed crate holds, a kind an entry. */
  readonly contents: readonly CrateEntry[];
  /** The names of the upgrades that it cannot stand beside. */
  readonly rivals: readonly string[];
}

export interface CrateEntry {
  readonly id: string;
  readonly copies: number;
  readonly isNew: boolean;
}

export interface BuildingView {
  readonly serial: Serial;
  readonly id: string;
  readonly name: string;
  /** What has grown there, for a building that grows something. */
  readonly stock: number | null;
  readonly offers: readonly OfferView[];
}

/** Each flavor comes beside what feeds on it, as in the hand. */
function contentsOf(world: World, offer: Entity): CrateEntry[] {
  const { Packed, Book } = world.components;
  const ids = has(world, offer, Packed) ? Packed.ingredients[offer] : [];
  const place = ({ accent, feedsOn }: IngredientView) => STUFFS.indexOf(accent) * 2 + Number(feedsOn !== null);
  return [...new Set(ids)]
    .map((id) => ingredientView(rowOf(world.content.ingredients, id)))
    .sort((first, second) => place(first) - place(second))
    .map(({ id }) => ({
      id,
      copies: ids.filter((other) => other === id).length,
      isNew: !Book.met[bookOf(world)].includes(id),
    }));
}

export function offerViews(world: World, seller: Entity): OfferView[] {
  return offersOf(world, seller).map((offer) => {
    const { id, name, text, grants, item, amount, excludes } = offerDef(world, offer);
    const rivals = excludes.map((rival) => rowOf(world.content.buildings, rival).name);
    const buy = actionView(world, { type: 'buy', offer: serialOf(world, offer) });
    return {
      id,
      name,
      text,
      grants,
      item,
      amount,
      price: priceOf(world, offer),
      buy,
      contents: contentsOf(world, offer),
      rivals,
    };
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
