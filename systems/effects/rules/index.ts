/** The rules of `effects` that others may use. None of them needs a world. */
export { describeCondition, describeEffect, phraseText } from './language/describe.ts';
export { EffectSyntaxError, parseAmounts, parseCondition, parseEffects } from './language/parse.ts';
export { capitalized, chip, counted, joinPhrases } from './language/phrase.ts';
export { printAmounts, printCondition, printEffect, printEffects } from './language/print.ts';
export { closestWord, didYouMean, listChoices, quoted } from './language/suggest.ts';
export { type Brewing, brewRecipe } from './recipe.ts';
export { MAX_RESULTS_PER_ACTION } from './run-effects.ts';
export { EMPTY_MIX, emptyMixFor, step } from './step.ts';
export { compare, dominantFlavor, measureOf, meets, partsOf, tasteOf } from './taste.ts';
