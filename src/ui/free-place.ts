/** Finds room for a label among others. */
import type { ScreenArea } from '#components/core/stage.ts';

const GAP = 3;

const overlap = (one: ScreenArea, other: ScreenArea) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

export function nudgedInto(area: ScreenArea, box: ScreenArea): ScreenArea {
  const x = Math.max(area.x, Math.min(box.x, area.x + area.width - box.width));
  const y = Math.max(area.y, Math.min(box.y, area.y + area.height - box.height));
  return { ...box, x, y };
}

/** The nearest place in the area, at most `reach` away, that overlaps nothing taken. */
export function freePlace(wanted: ScreenArea, taken: readonly ScreenArea[], area: ScreenArea, reach: number) {
  const start = nudgedInto(area, wanted);
  const isFree = (box: ScreenArea) => !taken.some((other) => overlap(box, other));
  if (isFree(start)) return start;
  const across = [start.x, ...taken.flatMap(({ x, width }) => [x - start.width - GAP, x + width + GAP])];
  const down = [start.y, ...taken.flatMap(({ y, height }) => [y - start.height - GAP, y + height + GAP])];
  const distanceOf = ({ x, y }: ScreenArea) => Math.hypot(x - start.x, y - start.y);
  return across
    .flatMap((x) => down.map((y) => nudgedInto(area, { ...start, x, y })))
    .filter((box) => distanceOf(box) <= reach && isFree(box))
    .sort((one, other) => distanceOf(one) - distanceOf(other))
    .at(0);
}
