/** A figure on paper: the one to copy, a level's picture, or a charm's. */
import type { DrawnLine, Figure } from '#components/desk/shapes.ts';
import { keyOfLine, placeDots, SIDE } from './geometry.ts';
import { DotMark, endsOf, lanesOf, Segment } from './Marks.tsx';

interface FigurePictureProps {
  readonly figure: Figure;
  /** These fade, so that what is left to draw stands out. */
  readonly drawn?: readonly DrawnLine[];
  readonly label?: string;
}

export function FigurePicture({ figure, drawn = [], label }: FigurePictureProps) {
  const points = placeDots(figure);
  const counts = new Map(drawn.map((line) => [keyOfLine(line), line.count]));
  return (
    <svg class="sigil" viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={label} aria-hidden={!label}>
      {figure.lines.flatMap((line) =>
        lanesOf(line.times).map((lane, track) => (
          <Segment
            {...endsOf(points, line)}
            lane={lane}
            mark={line.isOneWay ? 'arrow' : null}
            class={track < (counts.get(keyOfLine(line)) ?? 0) ? 'done' : 'to-do'}
          />
        )),
      )}
      {figure.dots.map(({ isRed }, dot) => (
        <DotMark at={points[dot]} isRed={isRed} />
      ))}
    </svg>
  );
}
