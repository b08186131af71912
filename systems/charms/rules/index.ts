/** The rules of `charms` that others may use. None of them needs a world. */
export { canBeScribed, nextStrength } from './sealing.ts';
