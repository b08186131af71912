/** The strokes and dots that figures are drawn with, on paper and on the tablet alike. The style sheet gives the looks. */
import type { Line } from '#components/desk/shapes.ts';
import { along, distance, type Point } from './geometry.ts';

const DEGREES_PER_RADIAN = 180 / Math.PI;
/** Off the middle, where lines so often cross. */
const MARK_PLACE = 0.6;
const LANE_OFFSET = 1.5;

interface SegmentProps {
  readonly from: Point;
  readonly to: Point;
  readonly class: string;
  /** -1 or 1 for one of the two tracks of a double line. */
  readonly lane?: number;
  readonly mark?: 'arrow' | 'cross' | null;
}

const MARK_PATHS = { arrow: 'M-2.4-3 1.6 0-2.4 3', cross: 'M-2.4-2.4 2.4 2.4M-2.4 2.4 2.4-2.4' };

export function Segment({ from, to, lane = 0, mark, class: look }: SegmentProps) {
  // A track keeps its side whichever way the line is drawn.
  const heading = (to.x - from.x || to.y - from.y) > 0 ? 1 : -1;
  const aside = (lane * LANE_OFFSET * heading) / (distance(from, to) || 1);
  const [dx, dy] = [(from.y - to.y) * aside, (to.x - from.x) * aside];
  const path = `M${from.x + dx} ${from.y + dy} ${to.x + dx} ${to.y + dy}`;
  const { x, y } = along(from, to, MARK_PLACE);
  const angle = Math.atan2(to.y - from.y, to.x - from.x) * DEGREES_PER_RADIAN;
  return (
    <g class={look}>
      <path class="glow" d={path} />
      <path class="core" d={path} />
      {mark && <path class="mark" d={MARK_PATHS[mark]} transform={`translate(${x} ${y}) rotate(${angle})`} />}
    </g>
  );
}

export const endsOf = (points: readonly Point[], { from, to }: Line) => ({ from: points[from], to: points[to] });

export const lanesOf = (times: number): number[] => (times === 2 ? [-1, 1] : [0]);

/** A red dot is a spiked star, so that it is told by shape too. */
export function DotMark({ at, isRed }: { at: Point; isRed: boolean }) {
  return (
    <g class={isRed ? 'dot red' : 'dot'} transform={`translate(${at.x} ${at.y})`}>
      {isRed ? <path d="M0-5.2 1.9-1.9 5.2 0 1.9 1.9 0 5.2-1.9 1.9-5.2 0-1.9-1.9Z" /> : <circle r="2.4" />}
    </g>
  );
}
