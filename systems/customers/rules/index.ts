/** The rules of `customers` that others may use. None of them needs a world. */
export { between } from './floor.ts';
