/** What others may use of `ingredients`. */
export { INGREDIENT_COMMANDS } from './commands.ts';
export {
  arrivedCrates,
  bookOf,
  findIngredient,
  ingredientsIn,
  priceOfIngredient,
  shelfOf,
  stockOf,
  suppliersRange,
} from './queries.ts';
export { redeemIngredients } from './redeem-ingredients.ts';
export { addToShelf } from './shelf.ts';
export { PRICES } from './tuning.ts';
export { unpackCrates } from './unpack-crates.ts';
