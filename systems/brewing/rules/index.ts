/** The rules of `brewing` that others may use. None of them needs a world. */
export { amountAt, essencesOf, withAmount } from './charm-effects.ts';
export { mixColour, STUFF_COLOURS } from './colour.ts';
export { mixAfter, movesOf } from './moves.ts';
export {
  bottledTaste,
  emptyPot,
  ingredientsOf,
  isStillKnown,
  makeMove,
  pourRecipe,
  steep,
  steepedPartOf,
  stirsIn,
} from './recipe.ts';
