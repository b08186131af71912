/** The rules of `effects` that others may use. None of them needs a world. */
export { scaled } from './amounts.ts';
export type { EffectTarget } from './effect-target.ts';
export { describeClause, describeCondition, describeEffect } from './language/describe.ts';
export { parseAmounts, parseCondition, parseEffects } from './language/parse.ts';
export { capitalized, chip, counted, joinPhrases, phraseText } from './language/phrase.ts';
export { printEffect, printEffects } from './language/print.ts';
export { closestWord, didYouMean, listChoices, quoted } from './language/suggest.ts';
export { EffectSyntaxError } from './language/tokens.ts';
export { type Brewing, brewRecipe } from './recipe.ts';
export { MAX_RESULTS_PER_ACTION, turnOf } from './run-effects.ts';
export { EMPTY_MIX, emptyMixFor, mixAwaiting, step } from './step.ts';
export { compare, dominantFlavor, partsOf, tasteOf } from './taste.ts';
export { isStuff, printAmounts } from './words/amounts.ts';
export { meets, printCondition, subjectsOf } from './words/conditions.ts';
export { isOfFlavors, measureOf } from './words/measures.ts';
export { wordForResult } from './words/results.ts';
