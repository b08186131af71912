/** The rules of `brewing` that others may use. None of them needs a world. */
export {
  amountOf,
  cauldronCharm,
  copiedHook,
  essencesOf,
  extraCapacityOf,
  hasPrice,
  mutedAmong,
  ownEffectsOf,
  withAmount,
  withMuted,
} from './charm-effects.ts';
export { asEssence, type Essence } from './essence.ts';
export { mixColour, STUFF_COLOURS } from './colour.ts';
export { mixAfter, movesOf } from './moves.ts';
export {
  bottledTaste,
  emptyPot,
  ingredientsOf,
  isStillKnown,
  makeMove,
  pourRecipe,
  recipeMuting,
  steep,
  steepedPartOf,
  stirsIn,
} from './recipe.ts';
