/** The counter and the pantry. The summary is part of every view; the cards are built while their window is open. */
import type { Serial } from '#components/core/serial.ts';
import { serialOf } from '#components/entities.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { nightsLeftOf } from '#src/brewing/view/brewing.ts';
import { byFlavor, ingredientView, type IngredientView } from '#src/ingredients/view/ingredient.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import {
  counterOf,
  counterPlacesOf,
  inPantry,
  inPots,
  isCounterFull,
  isCounterLocked,
  kindsOf,
  kindToMakeWay,
  ordersForToday,
  unpackedStock,
} from '#systems/pantry/index.ts';

export interface PantrySummary {
  /** The kinds in the pantry. With none, there is no pantry to show. */
  readonly kinds: number;
  /** With those of kinds that have run out, so it does not shrink during a day. */
  readonly placesTaken: number;
  readonly isLocked: boolean;
}

export interface PantryCard extends IngredientView {
  readonly copies: number;
  readonly nightsLeft: number | null;
  readonly note: 'potted' | 'runOut' | null;
  /** Those whose orders for today are counting on it. */
  readonly wantedBy: readonly Serial[];
  /** To the pantry, or to the counter. */
  readonly move: ActionView;
}

export interface PantryView {
  readonly places: number;
  readonly counter: readonly PantryCard[];
  readonly stored: readonly PantryCard[];
  /** The id of the kind that would make way for another; null while there is a free place. */
  readonly makesWay: string | null;
  readonly orders: readonly Serial[];
  readonly reset: ActionView;
}

export function pantrySummary(world: World): PantrySummary {
  return {
    kinds: kindsOf(inPantry(world)).length,
    placesTaken: counterOf(world).kinds.length,
    isLocked: isCounterLocked(world),
  };
}

export function pantryView(world: World): PantryView {
  const stock = unpackedStock(world);
  const orders = ordersForToday(world);
  const serialsOf = (customers: readonly Entity[]) => customers.map((customer) => serialOf(world, customer));

  function cardOf(def: IngredientDef, type: 'setOut' | 'putAway'): PantryCard {
    const copies = stock.filter((card) => card === def).length;
    const potted = inPots(world).includes(def) ? 'potted' : null;
    return {
      ...ingredientView(def),
      copies,
      nightsLeft: nightsLeftOf(world, def),
      note: copies === 0 ? 'runOut' : potted,
      wantedBy: serialsOf(orders.filter((customer) => world.components.Order.recipe[customer].includes(def.id))),
      move: actionView(world, { type, ingredient: def.id }),
    };
  }
  const cardsOf = (ids: readonly string[], type: 'setOut' | 'putAway') =>
    [...world.content.ingredients.values()]
      .filter(({ id }) => ids.includes(id))
      .map((def) => cardOf(def, type))
      .sort(byFlavor);

  return {
    places: counterPlacesOf(world),
    counter: cardsOf(counterOf(world).kinds, 'putAway'),
    stored: cardsOf(kindsOf(inPantry(world)), 'setOut'),
    makesWay: (isCounterFull(world) && kindToMakeWay(world)) || null,
    orders: serialsOf(orders),
    reset: actionView(world, { type: 'resetCounter' }),
  };
}
