/** The rules of `core` that others may use. None of them needs a world. */
export { oneTo } from './counting.ts';
export { distance } from './distance.ts';
export { eitherOf, holdsAll, shared, without } from './multiset.ts';
export { between, type Dice, diceFor, happens, pickByWeight, pickIfAny, pickOne, shuffled } from './random.ts';
export { type Catalogue, listed, numberText, phraseOf, setLanguage, t, type TextKey } from './text.ts';
