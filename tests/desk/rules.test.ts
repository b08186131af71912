import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceFor } from '#systems/core/rules/random.ts';
import { boardAfter, EMPTY_BOARD, lineOfFigure, strokeTo } from '#systems/desk/rules/board.ts';
import { dotName, FigureError, figureFrom } from '#systems/desk/rules/figure.ts';
import { hintFor } from '#systems/desk/rules/hint.ts';
import { linkTo, parseFigure, parseLink, spellFigure } from '#systems/desk/rules/notation.ts';
import { solveFigure, Solver } from '#systems/desk/rules/solve.ts';
import { blunder, dotsNamed } from '#tests/fixtures/talismans.ts';

const NIKOLAUS = parseFigure('a4-c4-c2-b0-a2-c2-a4-a2-c4');
const CROWS_FOOT = parseFigure('b0-a2.b0-c2.b0-b4.red-b0');

const attempt = (figure, names) => ({ figure, strokes: dotsNamed(figure, names) });
const stroke = (figure, names, name) =>
  strokeTo(figure, boardAfter(attempt(figure, names)), dotsNamed(figure, name)[0]);
const spelt = ({ dots }, lines) => lines.map(({ from, to }) => `${dotName(dots[from])}-${dotName(dots[to])}`);

describe('drawing', () => {
  const row = parseFigure('a0-e0.dot-c0-c2');

  test('a stroke is split at the dots that it passes, and is refused whole if one of its lines is drawn', () => {
    expect(spelt(row, stroke(row, 'e0', 'a0').lines)).toEqual(['e0-c0', 'c0-a0']);
    const back = stroke(row, 'a0 c0 c2 e0', 'a0');
    expect(back.refused).toBe('drawn already');
    expect(spelt(row, back.inTheWay)).toEqual(['c0-a0']);
    expect(back.board.linesDrawn).toBe(3);
  });

  test('a stray line is allowed, and keeps the figure from being solved', () => {
    const { lines, isSolved } = boardAfter(attempt(row, 'c2 a0 e0'));
    expect(lines.map(({ isStray }) => isStray)).toEqual([true, false, false]);
    expect(isSolved).toBe(false);
    expect(stroke(row, 'a0 e0', 'c2').refused).toBe('figure finished');
  });

  test('a line breaks what it crosses only if it starts on a red dot', () => {
    expect(spelt(CROWS_FOOT, stroke(CROWS_FOOT, 'b0 a2 c2 b0', 'b4').broken)).toEqual(['a2-c2']);
    expect(stroke(CROWS_FOOT, 'a2 c2 b4', 'b0').broken).toEqual([]);
  });

  test('of a split stroke, only the piece that starts on the red dot breaks', () => {
    const figure = parseFigure('b0-b4.a1-c1.a3-c3.red-b2');
    expect(spelt(figure, stroke(figure, 'c3 a3 a1 c1 b0', 'b4').broken)).toEqual(['c3-a3']);
  });

  test('an arrow is drawn its own way', () => {
    const figure = parseFigure('way-c0-a0');
    expect(stroke(figure, 'a0', 'c0').refused).toBe('wrong way');
    expect(stroke(figure, 'c0', 'a0').board.isSolved).toBe(true);
  });

  test('a double line is drawn twice and no more, and a break takes both passes', () => {
    const figure = parseFigure('twice-a1-c1.b0-b2.red-b0');
    expect(stroke(figure, 'a1 c1', 'a1').board.lines).toMatchObject([{ count: 2 }]);
    expect(stroke(figure, 'a1 c1 a1', 'c1').refused).toBe('drawn already');
    expect(spelt(figure, stroke(figure, 'a1 c1 a1 b0', 'b2').board.lines)).toEqual(['a1-b0', 'b0-b2']);
  });

  test('the house of Nikolaus has 88 solutions, 44 from each bottom corner', () => {
    function solutionsFrom(board) {
      if (board.isSolved) return 1;
      return [...NIKOLAUS.dots.keys()]
        .map((dot) => strokeTo(NIKOLAUS, board, dot))
        .filter(({ refused, lines }) => !refused && lines.every((line) => lineOfFigure(NIKOLAUS, line)))
        .reduce((sum, next) => sum + solutionsFrom(next.board), 0);
    }
    const counts = NIKOLAUS.dots.map((dot, pen) => [dotName(dot), solutionsFrom({ ...EMPTY_BOARD, pen })]);
    expect(Object.fromEntries(counts)).toEqual({ b0: 0, a2: 0, c2: 0, a4: 44, c4: 44 });
  });
});

/** Five dots in general position or not, any of them red, with any of the marks. */
const smallFigure = fc
  .record({
    places: fc.uniqueArray(fc.nat(11), { minLength: 5, maxLength: 5 }),
    red: fc.subarray([0, 1, 2, 3, 4]),
    lines: fc.uniqueArray(
      fc.record({ ends: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 2 }), mark: fc.nat(6) }),
      {
        minLength: 2,
        maxLength: 7,
        selector: ({ ends }) => 2 ** ends[0] + 2 ** ends[1],
      },
    ),
  })
  .map(({ places, red, lines }) => {
    const dots = places.map((place, dot) => ({ x: place % 4, y: Math.floor(place / 4), isRed: red.includes(dot) }));
    const plain = figureFrom(
      dots,
      lines.map(({ ends: [from, to] }) => ({ from, to, isOneWay: false, times: 1 })),
    );
    const markOf = (index) => lines[index % lines.length].mark;
    return {
      dots,
      lines: plain.lines.map((line, index) => ({
        ...line,
        isOneWay: markOf(index) === 1,
        times: markOf(index) === 2 ? 2 : 1,
      })),
    };
  });

/** Breadth first through the game's own rules, over every line that can be drawn. */
function plainFewest(figure, start) {
  const keyOf = ({ pen, lines }) =>
    [pen, ...lines.map(({ from, to, count }) => `${2 ** from + 2 ** to}x${count}`).sort()].join();
  const queue = start.pen === null ? figure.dots.map((_, pen) => ({ ...start, pen })) : [start];
  const seen = new Set(queue.map(keyOf));
  for (const board of queue) {
    if (board.isSolved) return board.linesDrawn - start.linesDrawn;
    for (const dot of figure.dots.keys()) {
      const { refused, lines, board: next } = strokeTo(figure, board, dot);
      if (refused || lines.length > 1 || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push(next);
    }
  }
  return null;
}

describe('the solver', () => {
  test('agrees with a plain search, from the empty tablet and from the middle of a blunder', () => {
    const seen = { solved: 0, impossible: 0, withBreaks: 0 };
    const agrees = fc.property(smallFigure, fc.nat(5), (figure, length) => {
      const strokes = blunder(diceFor(spellFigure(figure)), figure).slice(0, length);
      const board = boardAfter({ figure, strokes });
      const { status, path } = new Solver(figure, Infinity).solveFrom(board);
      expect(path ? path.length - 1 : null).toBe(plainFewest(figure, board));
      seen[status]++;
      if (!path) return;
      const end = boardAfter({ figure, strokes: [...strokes, ...path.slice(Math.min(1, strokes.length))] });
      expect(end.isSolved).toBe(true);
      if (end.linesDrawn > figure.lines.reduce((sum, { times }) => sum + times, 0)) seen.withBreaks++;
    });
    fc.assert(agrees, { seed: 7, numRuns: 150 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });

  test('says when it ran out of budget, which is not "impossible"', () => {
    expect(solveFigure(NIKOLAUS, 3)).toEqual({ status: 'out of budget' });
    expect(hintFor({ figure: NIKOLAUS, strokes: [] }, 3)).toEqual({ kind: 'unknown' });
  });

  test('a hint gives the start, the next stroke, or the fewest undos', () => {
    const [top, foot] = dotsNamed(CROWS_FOOT, 'b0 b4');
    expect(hintFor({ figure: CROWS_FOOT, strokes: [] })).toMatchObject({ kind: 'start', from: top, linesLeft: 4 });
    expect(hintFor(attempt(CROWS_FOOT, 'b0 a2 c2 b0'))).toEqual({ kind: 'stroke', from: top, to: foot, linesLeft: 1 });
    expect(hintFor(attempt(CROWS_FOOT, 'b0 a2 c2 b0 b4'))).toEqual({ kind: 'solved' });
    expect(hintFor(attempt(CROWS_FOOT, 'b0 a2 b4 c2'))).toEqual({ kind: 'undo', strokes: 2 });
    expect(hintFor(attempt(NIKOLAUS, 'b0 a2 a4'))).toEqual({ kind: 'undo', strokes: 3 });
    expect(hintFor(attempt(parseFigure('a0-c0.a2-c2'), 'a0'))).toEqual({ kind: 'impossible' });
  });
});

describe('links', () => {
  const linkValue = (figure) => new URLSearchParams(linkTo(figure)).get('talisman');
  const meaning = (figure) => ({
    dots: figure.dots.map((dot) => `${dotName(dot)} ${dot.isRed}`).sort(),
    lines: figure.lines
      .map((line) => {
        const ends = spelt(figure, [line])[0].split('-');
        return [...(line.isOneWay ? ends : ends.sort()), line.isOneWay, line.times].join();
      })
      .sort(),
  });

  test('a figure comes back from its link, which needs no escaping, and no part of the link passes for a figure', () => {
    const roundTrips = fc.property(smallFigure, fc.nat(), (figure, cut) => {
      const value = linkValue(figure);
      expect(meaning(parseLink(value))).toEqual(meaning(figure));
      expect(encodeURIComponent(value)).toBe(value);
      expect(() => parseLink(value.slice(0, cut % value.length))).toThrow(/cut short/);
    });
    fc.assert(roundTrips, { seed: 7 });
  });

  test('letter case and the full stop of a sentence do not matter', () => {
    expect(parseLink(`${linkValue(CROWS_FOOT).toUpperCase()}).`)).toEqual(parseLink(linkValue(CROWS_FOOT)));
  });

  test('any text gives a figure or a FigureError', () => {
    const word = fc.constantFrom('a0', 'c2', 'e4', 'i8', 'j9', 'way', 'twice', 'red', 'dot', '', 'é', '__proto__');
    const text = fc
      .array(fc.array(word, { maxLength: 4 }), { maxLength: 4 })
      .map((parts) => parts.map((words) => words.join('-')).join('.'));
    const isAnswered = fc.property(text, (spelling) => {
      try {
        return parseFigure(spelling).lines.length > 0;
      } catch (error) {
        return error instanceof FigureError;
      }
    });
    fc.assert(isAnswered, { seed: 7, numRuns: 500 });
  });

  test.each([
    ['a0-j1', /"j1" in "a0-j1" is not a dot/],
    ['a0-b1.rde-a0', /"rde" in "rde-a0" is not a dot/],
    ['a0-b1.c2', /"c2" names too few dots/],
    ['a0-a0', /joins a dot to itself/],
    ['way-a0-b1-a0', /both directions/],
    ['red-a0', /no lines/],
    ['a0-b0-c0-d0-e0-f0-g0-h0-i0-i1-h1-g1-f1-e1-d1-c1-b1', /17 dots, and the tablet takes 16/],
    ['a0-b1.'.repeat(200), /at most 1000 characters/],
  ])('the figure number %# is refused with the cause', (spelling, cause) => {
    expect(() => parseLink(`${spelling}.end`)).toThrow(cause);
  });
});
