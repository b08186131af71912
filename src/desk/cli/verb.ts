/** `emberwick talisman`: draws a level, and gives its par and a solution. */
import { Command } from 'commander';
import type { Figure } from '#components/desk/shapes.ts';
import { countArgument } from '#src/cli/arguments.ts';
import { readBatch, readCase } from '#src/cli/batch.ts';
import { grouped, paint, printJson } from '#src/cli/output.ts';
import { Unreadable } from '#src/content/faults.ts';
import { asUnreadable } from '#src/desk/sheets/format.ts';
import {
  EMPTY_BOARD,
  flawInFigure,
  linkTo,
  parseFigure,
  parseLink,
  type Solution,
  solveFigure,
  strokeTo,
} from '#systems/desk/rules/index.ts';
import { counted } from '#systems/effects/rules/index.ts';
import { PICTURE_KEY, pictureOf } from './figure-picture.ts';
import { figureOfLevel, LEVEL } from './level-file.ts';

/** Positions. Each is kept, so this also bounds the memory. */
const USUAL_BUDGET = 2_000_000;

interface TalismanOptions {
  readonly figure?: string;
  readonly batch?: string;
  readonly json?: boolean;
  readonly budget: number;
}

export function talismanCommand(): Command {
  return new Command('talisman')
    .description('draw a talisman level, and give its par and a solution')
    .argument('[file]', 'a level as JSON: {"dots": [[x, y], ...], "red": [dot, ...], "lines": [[dot, dot], ...]}')
    .option('--figure <text>', 'a shared link, or a figure as the level sheet spells it, such as "a0-e0-c4-a0"')
    .option('--batch <file>', 'answer one JSON level a line')
    .option('--budget <n>', 'stop after so many positions', countArgument, USUAL_BUDGET)
    .option('--json', 'print the answer as JSON')
    .action((file: string | undefined, { figure: spelling, batch, json, budget }: TalismanOptions) => {
      if ([file, spelling, batch].filter((source) => source !== undefined).length !== 1) {
        throw new Unreadable('Give one of a level’s FILE, --figure TEXT and --batch FILE.');
      }
      for (const figure of figuresFrom(file, spelling, batch)) {
        const solution = solveFigure(figure, budget);
        if (json || batch !== undefined) printJson(answerOf(solution));
        else printSolution(figure, solution, budget);
      }
    });
}

function figuresFrom(file?: string, spelling = '', batch?: string): Figure[] {
  if (file !== undefined) return [readCase(file, LEVEL, figureOfLevel)];
  if (batch !== undefined) return readBatch(batch, LEVEL, figureOfLevel);
  const linked = /[?&]talisman=([^&#]*)/.exec(spelling);
  return [asUnreadable(() => (linked ? parseLink(linked[1]) : parseFigure(spelling)))];
}

function answerOf(solution: Solution) {
  const path = solution.status === 'solved' ? solution.path : null;
  return { status: solution.status, par: path && path.length - 1, path };
}

function printSolution(figure: Figure, solution: Solution, budget: number): void {
  console.log(`${pictureOf(figure)}\n\n${paint('dim', PICTURE_KEY)}\n`);
  if (solution.status !== 'solved') {
    const gaveUp = `No solution within ${grouped(budget)} positions. There may be one: raise --budget.`;
    console.log(paint('red', solution.status === 'impossible' ? 'No solution.' : gaveUp));
    return;
  }
  console.log(paint('bold', `Par: ${counted(solution.path.length - 1, 'line')}`));
  console.log(`Path: ${solution.path.join(' → ')}`);
  for (const note of breaksAlong(figure, solution.path)) console.log(`  ${note}`);
  if (flawInFigure(figure) === null) console.log(`Link: ${linkTo(figure)}`);
}

function* breaksAlong(figure: Figure, path: readonly number[]): Iterable<string> {
  let board = EMPTY_BOARD;
  for (const dot of path) {
    const stroke = strokeTo(figure, board, dot);
    const broken = stroke.broken.map(({ from, to }) => `${from}–${to}`);
    if (broken.length > 0) yield `${board.pen} → ${dot} breaks ${broken.join(', ')}`;
    board = stroke.board;
  }
}
