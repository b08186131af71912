/** The rules of `ingredients` that others may use. None of them needs a world. */
export { type CrateRequest, drawCrate } from './crate.ts';
export { type DeliveryScore, scoreDelivery } from './delivery-score.ts';
export { needsOf, needsOfAll } from './needs.ts';
