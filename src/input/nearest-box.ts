/** Which of several boxes on the screen lies next in a direction. */
export type Direction = 'up' | 'down' | 'left' | 'right';
type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** A step aside counts for this many steps ahead, so that rows and columns are kept to. */
const ASIDE_WEIGHT = 3;
/** Settles ties between boxes that all lie in the way, in favour of the best centred. */
const OFF_CENTRE_WEIGHT = 0.05;

/** Turned so that the direction runs from `start` to `end`. */
function seenGoing(direction: Direction, { left, right, top, bottom }: Box) {
  if (direction === 'right') return { start: left, end: right, low: top, high: bottom };
  if (direction === 'left') return { start: -right, end: -left, low: top, high: bottom };
  if (direction === 'down') return { start: top, end: bottom, low: left, high: right };
  return { start: -bottom, end: -top, low: left, high: right };
}

/** Infinity for a box that is not ahead. */
function distanceAhead(from: Box, to: Box, direction: Direction): number {
  const here = seenGoing(direction, from);
  const there = seenGoing(direction, to);
  const isAhead = (there.start + there.end) / 2 > here.end && there.start > (here.start + here.end) / 2;
  if (!isAhead) return Number.POSITIVE_INFINITY;
  const aside = Math.max(0, there.low - here.high, here.low - there.high);
  const offCentre = Math.abs(there.low + there.high - here.low - here.high) / 2;
  return Math.max(0, there.start - here.end) + aside * ASIDE_WEIGHT + offCentre * OFF_CENTRE_WEIGHT;
}

export function nearestAhead<Item extends { box: Box }>(from: Box, items: readonly Item[], direction: Direction) {
  const distances = items.map(({ box }) => distanceAhead(from, box, direction));
  const least = Math.min(...distances);
  return Number.isFinite(least) ? items[distances.indexOf(least)] : undefined;
}
