import * as z from 'zod/mini';
import { expect, test } from 'vitest';
import { readCase } from '#src/cli/batch.ts';
import { figureOfLevel, LEVEL } from '#src/desk/cli/level-file.ts';
import { boardAfter } from '#systems/desk/rules/board.ts';
import { newScratch, run } from '#tests/cli/run.ts';
import { casePath, parseJsonLines, readCases } from '#tests/fixtures/cases.ts';

const { scratchFile } = newScratch();

test('the worked cases get their par, and a path that draws the figure in that many lines', () => {
  const answers = parseJsonLines(run('talisman', '--batch', casePath('talisman.jsonl')).stdout);
  const cases = readCases('talisman.jsonl');
  expect(answers).toMatchObject(cases.map((worked) => worked.expect));
  for (const [index, { par, path }] of answers.entries()) {
    const board = path && boardAfter({ figure: figureOfLevel(z.parse(LEVEL, cases[index])), strokes: path });
    expect(board && [board.isSolved, board.linesDrawn]).toEqual(par && [true, par]);
  }
});

test('a level, which may lie off the tablet, is drawn with its par and its breaks', () => {
  const level = {
    dots: [
      [0, -50],
      [-40, 0],
      [40, 0],
      [0, 50],
    ],
    red: [0],
    lines: [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  };
  const { stdout } = run('talisman', scratchFile('foot.json', JSON.stringify(level, null, 2)));
  expect(stdout).toMatch(/\[0\][^]*\(1\) +\| +\(2\)[^]*Par: 4 lines\nPath: 0 → . → . → 0 → 3\n {2}0 → 3 breaks/);
});

test.each([
  ['{"dots": [[0, 0], [1, 0]], "lines": [[0, 2]]}', /"lines\[0\]" names dot 2, but the dots are numbered from 0 to 1/],
  ['{"dots": [[0, 0], [1, 0]], "lines": [[1, 1]]}', /joins dot 1 to itself/],
  ['{"dots": [[0, 0], [1, 0]], "lines": [], "red": [-1]}', /"red" names dot -1/],
  ['{"dots": [[0, 0], [0, 0]], "lines": []}', /Dots 0 and 1 are both at/],
  ['{"dots": [[0.5, 0]], "lines": []}', /"dots\[0\]\[0\]" must be a whole number/],
  ['{"dots": [[0, 0]]}', /"lines" must be a list/],
  ['{"dots": [', /bad\.json: This is not one whole JSON value/],
])('the level %s is refused with the cause', (text, cause) => {
  expect(() => readCase(scratchFile('bad.json', text), LEVEL, figureOfLevel)).toThrow(cause);
});
