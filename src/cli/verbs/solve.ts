/** `emberwick solve`: the most potent recipe that a hand can make for an order. */
import type { Command } from 'commander';
import type { BrewAction } from '#components/effects/mix.ts';
import { printBrewing } from '#src/brewing/cli/verb.ts';
import { contentFor, countArgument, listCommand, type ListOptions, readValue } from '#src/cli/arguments.ts';
import { batchCase, NAMES, readBatch } from '#src/cli/batch.ts';
import { IngredientFinder, nameOfAction } from '#src/cli/ingredient-finder.ts';
import { grouped, paint, printJson, showProgress } from '#src/cli/output.ts';
import { emptyPotOfCase, POT_FIELDS, steepedPotOfCase } from '#src/cli/pot-case.ts';
import { emptyMeans } from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { holdsAll, without } from '#systems/core/rules/index.ts';
import { EMPTY_MIX, parseCondition } from '#systems/effects/rules/index.ts';
import { type Puzzle, type Solution, solve } from '#systems/solver/rules/index.ts';
import * as z from 'zod/mini';

interface SolveOptions extends ListOptions {
  readonly order?: string;
  readonly capacity?: number;
  readonly budget?: number;
}

const NOT_A_COUNT = 'must be a whole number, 0 or more';
const COUNT = z.nullish(z.int(NOT_A_COUNT).check(z.gte(0, NOT_A_COUNT)));
const CASE = batchCase({
  hand: NAMES,
  order: z.nullish(z.string('must be text')),
  capacity: COUNT,
  budget: COUNT,
  recipe: z.optional(z.unknown()),
  ...POT_FIELDS,
});

export function solveCommand(): Command {
  return listCommand('solve', 'hand', 'Wormwood, Wormwood, Star Mercury')
    .description('find the most potent recipe that a hand can make')
    .option('--order <condition>', 'what the potion must meet, such as "sweet >= 1 and not fired"')
    .option('--capacity <n>', 'the most ingredients to use (default: all)', countArgument)
    .option('--budget <n>', 'stop after so many states (default: no limit)', countArgument)
    .action(async (list: string, options: SolveOptions) => {
      const content = await contentFor(options);
      const finder = IngredientFinder.of(options, content);
      const puzzleOf = (fields: z.output<typeof CASE>): Puzzle => ({
        hand: finder.hand(fields.hand),
        start: emptyPotOfCase(fields, content),
        order: readValue('The order', emptyMeans(null, parseCondition), fields.order ?? options.order ?? ''),
        capacity: fields.capacity ?? options.capacity ?? Infinity,
        budget: fields.budget ?? options.budget,
      });
      if (options.batch !== undefined) {
        const cases = readBatch(options.batch, CASE, (fields) => waysToStart(puzzleOf(fields), fields, finder));
        for (const ways of cases) printJson(answerOf(bestOfWays(ways)));
        return;
      }
      const puzzle = puzzleOf({ hand: finder.split(list) });
      if (options.json) printJson(answerOf(solve(puzzle)));
      else printSolution(solveWithProgress(puzzle));
    });
}

interface Way {
  readonly opening: readonly BrewAction[];
  readonly puzzle: Puzzle;
}

/** From the empty pot; and, as in the shop, from a brew that has steeped, if the hand and the pot still allow it. */
function waysToStart(puzzle: Puzzle, fields: z.output<typeof CASE>, finder: IngredientFinder): Way[] {
  const plain = { opening: [], puzzle };
  if (!fields.steeped) return [plain];
  const names = z.safeParse(NAMES, fields.recipe);
  if (!names.success) throw new Unreadable('"steeped" needs a "recipe" that is a list of names.');
  const recipe = finder.recipe(names.data);
  const start = steepedPotOfCase(fields, recipe, puzzle.start ?? EMPTY_MIX);
  if (!start || start.ingredients.length > puzzle.capacity || !holdsAll(puzzle.hand, start.ingredients)) return [plain];
  const goingOn = { ...puzzle, start, hand: without(puzzle.hand, start.ingredients) };
  return [plain, { opening: recipe.slice(0, fields.steeped.steps), puzzle: goingOn }];
}

function bestOfWays(ways: readonly Way[]): Solution {
  const solutions = ways.map(({ opening, puzzle }) => {
    const { best, ...rest } = solveWithProgress(puzzle);
    return { ...rest, best: best && { ...best, actions: [...opening, ...best.actions] } };
  });
  const [strongest] = solutions.toSorted((first, second) => (second.best?.potency ?? -1) - (first.best?.potency ?? -1));
  return {
    best: strongest.best,
    status: solutions.find(({ status }) => status === 'out of budget')?.status ?? strongest.status,
    visited: solutions.reduce((sum, { visited }) => sum + visited, 0),
  };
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
