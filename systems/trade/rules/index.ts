/** The rules of `trade` that others may use. None of them needs a world. */
export { priceText } from './price-text.ts';
