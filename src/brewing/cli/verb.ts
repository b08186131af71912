/** `emberwick brew`: pours a recipe into a bare cauldron and shows what happened. */
import type { Command } from 'commander';
import { STUFFS } from '#components/effects/language.ts';
import type { BrewAction, BrewRefusal, Mix, TraceEntry } from '#components/effects/mix.ts';
import { contentFor, listCommand, type ListOptions } from '#src/cli/arguments.ts';
import { batchCase, NAMES, readBatch } from '#src/cli/batch.ts';
import { IngredientFinder, nameOfAction } from '#src/cli/ingredient-finder.ts';
import { paint, printJson, printTable, signed } from '#src/cli/output.ts';
import { emptyPotOfCase, POT_FIELDS, steepedPotOfCase } from '#src/cli/pot-case.ts';
import { type Brewing, brewRecipe, counted, describeEffect, phraseText } from '#systems/effects/rules/index.ts';

const REFUSALS: Record<BrewRefusal, string> = {
  empty: 'there is no ingredient in the cauldron',
  'already fired': 'a potion can be fired only once',
  'boils over': 'its effects feed each other for too long',
  full: 'the cauldron holds no more',
};

const CASE = batchCase({ recipe: NAMES, ...POT_FIELDS });

export function brewCommand(): Command {
  return listCommand('brew', 'recipe', 'Moon Honey, Fizzing Barm, stir')
    .description('brew a recipe in a bare cauldron and show each effect')
    .action(async (list: string, options: ListOptions) => {
      const content = await contentFor(options);
      const finder = IngredientFinder.of(options, content);
      if (options.batch !== undefined) {
        const brewings = readBatch(options.batch, CASE, (fields) => {
          const recipe = finder.recipe(fields.recipe);
          const empty = emptyPotOfCase(fields, content);
          const steeped = steepedPotOfCase(fields, recipe, empty);
          return brewRecipe(recipe.slice(steeped ? fields.steeped?.steps : 0), Infinity, steeped ?? empty);
        });
        for (const brewing of brewings) printJson(answerOf(brewing));
        return;
      }
      const recipe = finder.recipe(finder.split(list));
      if (options.json) printJson(answerOf(brewRecipe(recipe)));
      else printBrewing(recipe);
    });
}

function answerOf({ refused, mix }: Brewing): object {
  return refused === null ? { ...mix.counts, bottles: mix.bottles, coins: mix.coins } : { refused };
}

export function printBrewing(recipe: readonly BrewAction[]): void {
  const { refused, mix, steps } = brewRecipe(recipe);
  const rows = steps.flatMap(({ action, trace }, index) => {
    const shown = trace.filter(({ effect, ingredient }) => effect !== null || ingredient.base.length > 0);
    const lines = shown.length > 0 ? shown.map(describeLine) : [['', 'nothing happens']];
    return lines.map((line, at) => [at === 0 ? `${index + 1}. ${nameOfAction(action)}` : '', ...line]);
  });
  if (rows.length > 0) {
    printTable(['Step', 'Effect', 'Result'], rows);
    console.log();
  }
  if (refused === null) {
    console.log(`${paint('green', 'Potion:')} ${describePotion(mix)}`);
    return;
  }
  const culprit = nameOfAction(recipe.at(steps.length) ?? { kind: 'brew' });
  console.log(`${paint('red', 'Refused')} at step ${steps.length + 1}, ${culprit}: ${refused} (${REFUSALS[refused]}).`);
}

function describeLine({ ingredient, effect, outcome, change, depth }: TraceEntry): string[] {
  const cause =
    effect === null ? 'base' : `${'  '.repeat(depth)}${ingredient.name}: ${phraseText(describeEffect(effect))}`;
  if (outcome !== 'ran' && outcome !== 'base') return [cause, outcome];
  const changes = STUFFS.flatMap((stuff) => (change[stuff] === undefined ? [] : [`${signed(change[stuff])} ${stuff}`]));
  return [cause, changes.join(', ') || 'counts unchanged'];
}

function describePotion({ counts, bottles, coins, fired }: Mix): string {
  const flavors = STUFFS.filter((stuff) => stuff !== 'potency' && counts[stuff] > 0);
  const parts = [paint('bold', `${counts.potency} potency`), ...flavors.map((stuff) => `${counts[stuff]} ${stuff}`)];
  if (fired) parts.push('fired');
  parts.push(counted(bottles, 'bottle'));
  if (coins > 0) parts.push(counted(coins, 'coin'));
  return parts.join(', ');
}
