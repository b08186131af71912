/** The scale of the potency gauge. */

/** The length of the bar when there is no order to measure against. */
const USUAL_GOAL = 12;
/** Where the marks stand along the bar. They are spread evenly whatever their numbers, so that none covers another. */
export const MARK_PLACES = [0.32, 0.62, 0.92];

/** How much of the bar this potency fills. */
export function gaugeShare(potency: number, marks: readonly number[] | undefined): number {
  if (!marks) return Math.min(1, potency / USUAL_GOAL);
  const next = marks.findIndex((mark) => potency < mark);
  if (next < 0) return potency > marks[marks.length - 1] ? 1 : MARK_PLACES[marks.length - 1];
  const [from, start] = next === 0 ? [0, 0] : [marks[next - 1], MARK_PLACES[next - 1]];
  return start + ((MARK_PLACES[next] - start) * (potency - from)) / (marks[next] - from);
}
