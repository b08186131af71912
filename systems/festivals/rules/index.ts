/** The rules of `festivals` that others may use. None of them needs a world. */
export { standingsOf, totalsOf } from './standings.ts';
