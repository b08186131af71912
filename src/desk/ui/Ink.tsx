/** What glows on the tablet: the lines drawn, the stroke in view with what it would break, a hint, and the dots. */
import type { Line, TalismanHint } from '#components/desk/shapes.ts';
import type { StrokeView, TabletView } from '#src/desk/view/desk.ts';
import { keyOfLine, type Point, SIDE } from './geometry.ts';
import { DotMark, endsOf, lanesOf, Segment } from './Marks.tsx';

interface InkProps {
  readonly tablet: TabletView;
  readonly points: readonly Point[];
  /** The dot that a stroke is being considered to. */
  readonly aimed: number | null;
  /** Where the pointer is, when it is near no dot. */
  readonly loose: Point | null;
  readonly hint: TalismanHint | null | undefined;
  /** Broken by the latest stroke. */
  readonly shattered: readonly Line[];
}

const Ring = ({ at, class: look }: { at: Point; class: string }) => (
  <circle class={`ring ${look}`} cx={at.x} cy={at.y} r="5.6" />
);

function Drawn({
  tablet: { lines, figure },
  points,
  preview,
}: Pick<InkProps, 'tablet' | 'points'> & { preview?: StrokeView }) {
  const doomed = new Set(preview?.refusal ? [] : preview?.broken.map(keyOfLine));
  const wanted = new Map(figure.lines.map((line) => [keyOfLine(line), line]));
  return (
    <>
      {lines.flatMap((line) => {
        const key = keyOfLine(line);
        const look = doomed.has(key) ? 'doomed' : line.isStray ? 'stray' : 'true';
        const arrow = wanted.get(key)?.isOneWay ? 'arrow' : null;
        return lanesOf(wanted.get(key)?.times ?? 1)
          .slice(0, line.count)
          .map((lane) => (
            <Segment
              key={`${key} ${lane}`}
              {...endsOf(points, line)}
              lane={lane}
              mark={doomed.has(key) ? 'cross' : arrow}
              class={`inked ${look}`}
            />
          ));
      })}
    </>
  );
}

function Ghost({ points, preview }: { points: readonly Point[]; preview: StrokeView }) {
  const barred = new Set(preview.inTheWay.map(keyOfLine));
  return (
    <>
      {preview.lines.map((line) => (
        <Segment
          {...endsOf(points, line)}
          mark={barred.has(keyOfLine(line)) ? 'cross' : null}
          class={preview.refusal ? 'ghost barred' : 'ghost'}
        />
      ))}
    </>
  );
}

export function Ink({ tablet, points, aimed, loose, hint, shattered }: InkProps) {
  const { figure, pen, isSolved } = tablet;
  const preview = aimed === null || aimed === pen || isSolved ? undefined : tablet.previews[aimed];
  const advised = hint?.kind === 'start' || hint?.kind === 'stroke' ? hint : null;
  return (
    <svg class={isSolved ? 'ink solved' : 'ink'} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
      {shattered.map((line) => (
        <Segment key={`${keyOfLine(line)} ${tablet.linesDrawn}`} {...endsOf(points, line)} class="shattered" />
      ))}
      <Drawn tablet={tablet} points={points} preview={preview} />
      {preview && <Ghost points={points} preview={preview} />}
      {loose && pen !== null && !isSolved && <Segment from={points[pen]} to={loose} class="ghost loose" />}
      {advised && <Segment {...endsOf(points, advised)} mark="arrow" class="advised" />}
      {advised?.kind === 'start' && <Ring at={points[advised.from]} class="advised" />}
      {figure.dots.map(({ isRed }, dot) => (
        <DotMark at={points[dot]} isRed={isRed} />
      ))}
      {pen !== null && !isSolved && <Ring at={points[pen]} class="pen" />}
      {preview && aimed !== null && <Ring at={points[aimed]} class={preview.refusal ? 'aim barred' : 'aim'} />}
    </svg>
  );
}
