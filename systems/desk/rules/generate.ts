/** Endless figures: each is its own mirror image, and the solver has finished it before it is given out. */
import { EASIEST, type Figure, type FigureLine, LAST_COORDINATE, PAR_BONUS } from '#components/desk/shapes.ts';
import { between, type Dice, shuffled } from '#systems/core/rules/index.ts';
import { linesNeeded } from './board.ts';
import { crossingsIn, hasNearMiss, isSliver } from './clutter.ts';
import { dotName, dotNamed } from './figure.ts';
import { isSameLine } from './geometry.ts';
import { searchGraphOf } from './search-graph.ts';
import { solveFigure } from './solve.ts';

interface Style {
  /** The least and the most. */
  readonly lines: readonly [number, number];
  /** Without loops there is no wrong turn to take. */
  readonly leastLoops: number;
  readonly mostCrossings: number;
  /** Red dots, and a break that cannot be avoided. */
  readonly needsBreak: boolean;
  /** One-way lines, or lines drawn twice. */
  readonly isMarked: boolean;
}

/** From the easiest. */
const STYLES: readonly Style[] = [
  { lines: [7, 10], leastLoops: 2, mostCrossings: 2, needsBreak: false, isMarked: false },
  { lines: [11, 15], leastLoops: 4, mostCrossings: 4, needsBreak: false, isMarked: false },
  { lines: [11, 16], leastLoops: 3, mostCrossings: 4, needsBreak: false, isMarked: true },
  { lines: [7, 11], leastLoops: 1, mostCrossings: 4, needsBreak: true, isMarked: false },
  { lines: [8, 12], leastLoops: 1, mostCrossings: 4, needsBreak: true, isMarked: true },
];

/** The left half and the middle of each arrangement of dots. */
const FRAMES = [
  'e0 a2 a6 e8 e4 c3 c5',
  'e0 b1 a4 b7 e8 e4',
  'e0 c2 a4 c6 e8 e4 a0 a8',
  'c0 a2 a6 c8 e2 c4 e6',
  'e0 a3 c8 e5 c3 e8',
  'a0 e0 a4 a8 e8 e2 c4 e6',
  'e0 c4 a8 e8 e4 a2 e6',
  'b0 e2 a3 c5 e8 b8 e5',
].map((names) => names.split(' ').flatMap((name) => dotNamed(name) ?? []));

/** A figure that takes the solver longer is passed over. */
const SEARCH_BUDGET = 600;
/** Lines that a solution could use, scaffolds included. With more, proving a dead end would keep a hint waiting. */
const MOST_USABLE_LINES = 14;
const MARKS = ['arrows', 'twice'] as const;
type Mark = (typeof MARKS)[number];
const MARKED_PAIRS = 2;
/** Grid units. Anything smaller would huddle in a part of the tablet. */
const LEAST_SPAN = 6;

interface Generated {
  readonly figure: Figure;
  readonly par: number;
}

const pick = <Item>(dice: Dice, items: readonly Item[]): Item => items[between(dice, 0, items.length - 1)];

function mirrorOf({ dots }: Figure, dot: number): number {
  return dots.findIndex(({ x, y }) => x === LAST_COORDINATE - dots[dot].x && y === dots[dot].y);
}

function imageOf(figure: Figure, line: FigureLine): FigureLine {
  return { ...line, from: mirrorOf(figure, line.from), to: mirrorOf(figure, line.to) };
}

/** Sets a line and its mirror image, in place of any that were there. */
function withPair(figure: Figure, line: FigureLine): Figure {
  const image = imageOf(figure, line);
  const pair = isSameLine(line, image)
    ? [{ ...line, isOneWay: line.isOneWay && line.from === image.from }]
    : [line, image];
  const others = figure.lines.filter((other) => !pair.some((own) => isSameLine(own, other)));
  return { ...figure, lines: [...others, ...pair] };
}

/** A line that the figure lacks, and that stands clear of its dots, its lines and its own image. */
function freeLineFrom(dice: Dice, figure: Figure, from: number): FigureLine | undefined {
  const { dots, lines } = figure;
  const isFree = (line: FigureLine) =>
    !lines.some((other) => isSameLine(other, line) || isSliver(dots, other, line)) &&
    !isSliver(dots, line, imageOf(figure, line)) &&
    !hasNearMiss({ dots, lines: [line] });
  return shuffled(dice, [...dots.keys()])
    .filter((to) => to !== from)
    .map((to): FigureLine => ({ from, to, isOneWay: false, times: 1 }))
    .find(isFree);
}

/** A walk from the middle, with its mirror image. The two make one trail, so most such figures can be drawn. */
function mirroredWalk(dice: Dice, leastLines: number, doubledSteps: readonly number[]): Figure {
  const half = pick(dice, FRAMES);
  const whole = [...half, ...half.map(({ x, y }) => ({ x: LAST_COORDINATE - x, y }))];
  const dots = [...new Map(whole.map((dot) => [dotName(dot), { ...dot, isRed: false }])).values()];
  let figure: Figure = { dots, lines: [] };
  let pen = pick(
    dice,
    [...dots.keys()].filter((dot) => mirrorOf(figure, dot) === dot),
  );
  for (let step = 0; figure.lines.length < leastLines; step++) {
    const line = freeLineFrom(dice, figure, pen);
    if (!line) break;
    const isDoubled = doubledSteps.includes(step);
    figure = withPair(figure, { ...line, times: isDoubled ? 2 : 1 });
    // There and back again.
    if (!isDoubled) pen = line.to;
  }
  return withoutSpareDots(figure);
}

function withoutSpareDots({ dots, lines }: Figure): Figure {
  const used = [...dots.keys()].filter((dot) => lines.some(({ from, to }) => from === dot || to === dot));
  return {
    dots: used.map((dot) => dots[dot]),
    lines: lines.map((line) => ({ ...line, from: used.indexOf(line.from), to: used.indexOf(line.to) })),
  };
}

/** One more pair of lines spoils the trail, and a red dot or two may mend it. */
function withRedDots(dice: Dice, figure: Figure): Figure {
  const anyDot = () => between(dice, 0, figure.dots.length - 1);
  const extra = freeLineFrom(dice, figure, anyDot());
  const red = anyDot();
  const dots = figure.dots.map((dot, index) => ({ ...dot, isRed: index === red || index === mirrorOf(figure, red) }));
  return { ...(extra ? withPair(figure, extra) : figure), dots };
}

function withArrows(dice: Dice, figure: Figure): Figure {
  const chosen = shuffled(dice, figure.lines).slice(0, MARKED_PAIRS);
  return chosen.reduce((marked, line) => withPair(marked, { ...line, isOneWay: true }), figure);
}

function sketch(dice: Dice, { lines: [least, most], needsBreak }: Style, mark: Mark | null): Figure {
  const doubledSteps =
    mark === 'twice' ? Array.from({ length: MARKED_PAIRS }, () => between(dice, 0, Math.floor(least / 2) - 1)) : [];
  const walk = mirroredWalk(dice, between(dice, least, most) - (needsBreak ? 2 : 0), doubledSteps);
  const figure = needsBreak ? withRedDots(dice, walk) : walk;
  return mark === 'arrows' ? withArrows(dice, figure) : figure;
}

function isShapely(figure: Figure, { lines: [least, most], leastLoops, mostCrossings, isMarked }: Style): boolean {
  const { dots, lines } = figure;
  const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);
  const fillsTablet = [dots.map(({ x }) => x), dots.map(({ y }) => y)].every((values) => spanOf(values) >= LEAST_SPAN);
  const hasMarks = lines.some((line) => line.isOneWay || line.times > 1);
  const isRightSize = lines.length >= least && lines.length <= most && lines.length - dots.length + 1 >= leastLoops;
  return isRightSize && fillsTablet && hasMarks === isMarked && crossingsIn(figure) <= mostCrossings;
}

/** The strays of a solution must keep clear of the dots too, or a drag along one would catch on them. */
function isEasyToTrace({ dots }: Figure, path: readonly number[]): boolean {
  const lines = path.slice(1).map((to, index) => ({ from: path[index], to, isOneWay: false, times: 1 as const }));
  return !hasNearMiss({ dots, lines });
}

export function generateFigure(dice: Dice, difficulty: number): Generated {
  const style = STYLES[difficulty - EASIEST];
  // Once, or the mark that more often gives a solvable figure would crowd the other out.
  const mark = style.isMarked ? pick(dice, MARKS) : null;
  for (;;) {
    const figure = sketch(dice, style, mark);
    if (!isShapely(figure, style)) continue;
    if (style.needsBreak && searchGraphOf(figure).threads.length > MOST_USABLE_LINES) continue;
    const solution = solveFigure(figure, SEARCH_BUDGET);
    if (solution.status !== 'solved' || !isEasyToTrace(figure, solution.path)) continue;
    const par = solution.path.length - 1;
    if (par > linesNeeded(figure) === style.needsBreak) return { figure, par };
  }
}

/** When it is drawn at par. */
export const gradeOfGenerated = (difficulty: number): number =>
  difficulty + (STYLES[difficulty - EASIEST].needsBreak ? PAR_BONUS : 0);
