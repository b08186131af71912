/** `emberwick solve`: the most potent recipe that a hand can make for an order. */
import type { Command } from 'commander';
import { printBrewing } from '#src/brewing/cli/verb.ts';
import { countArgument, listCommand, type ListOptions, readValue } from '#src/cli/arguments.ts';
import { batchCase, NAMES, readBatch } from '#src/cli/batch.ts';
import { grouped, paint, printJson, showProgress } from '#src/cli/output.ts';
import { nameOfAction, Pantry } from '#src/cli/pantry.ts';
import { emptyMeans } from '#src/content/cells.ts';
import { parseCondition } from '#systems/effects/rules/index.ts';
import { type Puzzle, type Solution, solve } from '#systems/solver/rules/index.ts';
import * as z from 'zod/mini';

interface SolveOptions extends ListOptions {
  readonly order?: string;
  readonly capacity?: number;
  readonly budget?: number;
}

const NOT_A_COUNT = 'must be a whole number, 0 or more';
const COUNT = z.nullish(z.int(NOT_A_COUNT).check(z.gte(0, NOT_A_COUNT)));
const CASE = batchCase({ hand: NAMES, order: z.nullish(z.string('must be text')), capacity: COUNT, budget: COUNT });

export function solveCommand(): Command {
  return listCommand('solve', 'hand', 'Wormwood, Wormwood, Star Mercury')
    .description('find the most potent recipe that a hand can make')
    .option('--order <condition>', 'what the potion must meet, such as "sweet >= 1 and not fired"')
    .option('--capacity <n>', 'the most ingredients to use (default: all)', countArgument)
    .option('--budget <n>', 'stop after so many states (default: no limit)', countArgument)
    .action(async (list: string, options: SolveOptions) => {
      const pantry = await Pantry.open(options);
      const puzzleOf = (fields: z.output<typeof CASE>): Puzzle => ({
        hand: pantry.hand(fields.hand),
        order: readValue('The order', emptyMeans(null, parseCondition), fields.order ?? options.order ?? ''),
        capacity: fields.capacity ?? options.capacity ?? Infinity,
        budget: fields.budget ?? options.budget,
      });
      if (options.batch !== undefined) {
        for (const puzzle of readBatch(options.batch, CASE, puzzleOf)) printJson(answerOf(solve(puzzle)));
        return;
      }
      const puzzle = puzzleOf({ hand: pantry.split(list) });
      if (options.json) printJson(answerOf(solve(puzzle)));
      else printSolution(solveWithProgress(puzzle));
    });
}

function solveWithProgress(puzzle: Puzzle): Solution {
  const solution = solve({ ...puzzle, onProgress: (visited) => showProgress(`${grouped(visited)} states so far…`) });
  showProgress('');
  return solution;
}

function answerOf({ status, best, visited }: Solution): object {
  return { status, potency: best?.potency ?? null, recipe: best?.actions.map(nameOfAction) ?? null, visited };
}

function printSolution({ status, best, visited }: Solution): void {
  const effort = paint('dim', `(states searched: ${grouped(visited)})`);
  if (best === null) {
    const verdict =
      status === 'impossible'
        ? 'Impossible: no recipe from this hand meets the order.'
        : 'Out of budget: no recipe found yet, but there may be one.';
    console.log(`${paint('red', verdict)} ${effort}`);
    return;
  }
  const heading = status === 'best' ? 'Best recipe:' : 'Out of budget; the best so far:';
  console.log(`${paint('bold', heading)} ${best.actions.map(nameOfAction).join(', ')} ${effort}\n`);
  printBrewing(best.actions);
}
