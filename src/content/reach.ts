/** Finds what never unlocks: ingredients, buildings and offers that no chain of purchases leads to. */
import { LAST_DAY } from '#components/core/limits.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { isCellarOffer, type OfferDef, SUPPLIER } from '#components/trade/rows.ts';
import type { Fault } from './faults.ts';
import { isAllRead, placeOf } from './references.ts';
import type { Sheets } from './sheet-list.ts';

interface Reach {
  /** With the supplier, as a seller that is always there. */
  readonly standing: ReadonlySet<string>;
  readonly onSale: ReadonlySet<OfferDef>;
  readonly ingredients: readonly IngredientDef[];
}

export function reachOf(sheets: Sheets, { withCellar }: { withCellar: boolean }): Reach {
  const { offers, buildings, ingredients, customers, creatures, loot } = sheets;
  const waitingFor = new Map<string, OfferDef[]>();
  for (const offer of offers.rows.values()) {
    if (!withCellar && isCellarOffer(offer)) continue;
    for (const id of [...offer.sellers, offer.requires]) {
      if (!waitingFor.has(id)) waitingFor.set(id, []);
      waitingFor.get(id)?.push(offer);
    }
  }

  const starters = [...buildings.rows.values()].filter(({ starts }) => starts);
  const rewards = withCellar ? [...creatures.rows.values()].flatMap(({ reward }) => reward || []) : [];
  const standing = new Set([SUPPLIER, ...starters.map(({ id }) => id), ...rewards]);
  const onSale = new Set<OfferDef>();
  // The loop also meets the buildings that it adds.
  for (const id of standing) {
    for (const offer of waitingFor.get(id) ?? []) {
      const hasSeller = offer.sellers.some((seller) => standing.has(seller));
      if (!hasSeller || offer.day > LAST_DAY || (offer.requires && !standing.has(offer.requires))) continue;
      onSale.add(offer);
      if (offer.grants === 'building') standing.add(offer.item);
    }
  }

  const sold = [...onSale].filter(({ grants }) => grants === 'ingredient').map(({ item }) => item);
  const gifts = [...customers.rows.values()].filter(({ regular }) => regular).map(({ gift }) => gift);
  const found = withCellar ? loot.rowNumbers.keys() : [];
  const given = new Set([...sold, ...gifts, ...found]);
  const arrives = ({ id, weight, day }: IngredientDef) => (weight > 0 && day <= LAST_DAY) || given.has(id);
  return { standing, onSale, ingredients: [...ingredients.rows.values()].filter(arrives) };
}

/** A faulty row may be the very one that leads to the rest, so nothing is judged until those are mended. */
export function canJudgeReach({ offers, buildings, customers, creatures }: Sheets): boolean {
  return [offers, buildings, customers, creatures].every(
    (sheet) => isAllRead(sheet) || (sheet.isWhole && sheet.rowNumbers.size === 0),
  );
}

export function* findUnreachable(sheets: Sheets): Iterable<Fault> {
  if (!canJudgeReach(sheets)) return;
  const { offers, buildings, ingredients } = sheets;
  const reach = reachOf(sheets, { withCellar: true });
  const tooLate = `the calendar ends on day ${LAST_DAY}. Give it an earlier day.`;

  const arriving = new Set(reach.ingredients);
  for (const ingredient of ingredients.rows.values()) {
    if (arriving.has(ingredient)) continue;
    const { id, name, weight } = ingredient;
    const undrawn = 'no offer sells it and no regular gives it. Give it a weight above 0, or an offer.';
    const [column, cause] = weight === 0 ? ['weight', undrawn] : ['day', tooLate];
    yield { ...placeOf(ingredients, id, column), message: `${name} never unlocks: ${cause}` };
  }
  for (const { id, name } of buildings.rows.values()) {
    if (reach.standing.has(id)) continue;
    const message = `${name} can never be built: no offer that goes on sale grants it. Add one, or let the shop start with it.`;
    yield { ...placeOf(buildings, id, 'starts'), message };
  }
  for (const offer of offers.rows.values()) {
    const { id, name, day, sellers, requires } = offer;
    // An unknown id is a fault of its own.
    const isKnown = (building: string) => ['', SUPPLIER].includes(building) || buildings.rows.has(building);
    if (reach.onSale.has(offer) || ![...sellers, requires].every(isKnown)) continue;
    const fault = (column: string, cause: string) => ({
      ...placeOf(offers, id, column),
      message: `${name} never goes on sale: ${cause}`,
    });
    if (day > LAST_DAY) yield fault('day', tooLate);
    else if (requires && !reach.standing.has(requires))
      yield fault('requires', `"${requires}" can never be built. Require something else.`);
    else yield fault('sellers', `none of its sellers can be built. Add "${SUPPLIER}".`);
  }
}
