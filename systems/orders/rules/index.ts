/** The rules of `orders` that others may use. None of them needs a world. */
export {
  ADVICE_BUDGET,
  advise,
  bestBy,
  emptyPotFor,
  glanceAt,
  FEWEST_CARDS,
  mostPotent,
  nextMove,
  payMeasure,
  reachOfMarks,
} from './advice.ts';
export { starsFor } from './marks.ts';
export { proveOrder } from './order-draw.ts';
export { UNPAID } from './pay.ts';
export { hasRoomFor } from './room-for-flavor.ts';
export { atLeastIngredients, conditionOfAll, narrowedTo } from './wish-draw.ts';
export { muting, underCharms, withoutCharms } from './muting.ts';
