/** A talisman level as JSON. Its dots keep the numbers that the file gives them, and it need not fit the tablet. */
import * as z from 'zod/mini';
import type { Figure, FigureLine } from '#components/desk/shapes.ts';
import { batchCase } from '#src/cli/batch.ts';
import { Unreadable } from '#src/content/faults.ts';
import { asUnreadable } from '#src/desk/sheets/format.ts';
import { figureFrom } from '#systems/desk/rules/index.ts';

/** The solver weighs every possible line against every other. */
const MOST_DOTS = 64;
/** Keeps the products of coordinates exact. */
const FARTHEST = 1_000_000;

const NOT_IN_RANGE = `must be a whole number from -${FARTHEST} to ${FARTHEST}`;
const whole = z.int(NOT_IN_RANGE).check(z.gte(-FARTHEST, NOT_IN_RANGE), z.lte(FARTHEST, NOT_IN_RANGE));
const pairs = (what: string) => z.array(z.tuple([whole, whole], `must be ${what}`), `must be a list of ${what}`);
const lines = pairs('[dot, dot]');

export const LEVEL = batchCase({
  dots: pairs('[x, y]').check(
    z.minLength(1, 'must not be empty'),
    z.maxLength(MOST_DOTS, `must be at most ${MOST_DOTS}`),
  ),
  red: z.nullish(z.array(whole, 'must be a list of dots')),
  lines,
  oneWay: z.nullish(lines),
  twice: z.nullish(lines),
});

type Level = z.output<typeof LEVEL>;

function checkDot({ dots }: Level, place: string, dot: number): void {
  if (dot in dots) return;
  throw new Unreadable(`"${place}" names dot ${dot}, but the dots are numbered from 0 to ${dots.length - 1}.`);
}

function checkApart({ dots }: Level): void {
  const places = dots.map(String);
  for (const [dot, place] of places.entries()) {
    const first = places.indexOf(place);
    if (first < dot) throw new Unreadable(`Dots ${first} and ${dot} are both at [${place}].`);
  }
}

function strokesIn(level: Level, field: 'lines' | 'oneWay' | 'twice'): FigureLine[] {
  return (level[field] ?? []).map(([from, to], index) => {
    const place = `${field}[${index}]`;
    for (const dot of [from, to]) checkDot(level, place, dot);
    if (from === to) throw new Unreadable(`"${place}" joins dot ${from} to itself.`);
    return { from, to, isOneWay: field === 'oneWay', times: field === 'twice' ? 2 : 1 };
  });
}

export function figureOfLevel(level: Level): Figure {
  const red = new Set(level.red);
  for (const dot of red) checkDot(level, 'red', dot);
  checkApart(level);
  const dots = level.dots.map(([x, y], index) => ({ x, y, isRed: red.has(index) }));
  const strokes = [...strokesIn(level, 'lines'), ...strokesIn(level, 'oneWay'), ...strokesIn(level, 'twice')];
  return asUnreadable(() => figureFrom(dots, strokes));
}
