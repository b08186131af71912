/** `emberwick score`: the delivery score of a set of ingredients, term by term. */
import type { Command } from 'commander';
import { FLAVORS } from '#components/effects/language.ts';
import { contentFor, listCommand, type ListOptions, readValue } from '#src/cli/arguments.ts';
import { batchCase, NAMES, readBatch } from '#src/cli/batch.ts';
import { IngredientFinder } from '#src/cli/ingredient-finder.ts';
import { paint, printJson, printTable, signed } from '#src/cli/output.ts';
import { listOf, oneOf } from '#src/content/cells.ts';
import { type DeliveryScore, scoreDelivery } from '#systems/ingredients/rules/index.ts';
import * as z from 'zod/mini';

const CASE = batchCase({ set: NAMES, needs: z.nullish(NAMES) });

const TERM_LABELS: readonly (readonly [keyof DeliveryScore['terms'], string])[] = [
  ['fedConsumers', 'Consumers that find their flavor'],
  ['starvedConsumers', 'Consumers that do not'],
  ['unmetNeed', 'A need that cannot be met'],
  ['starvedWildcards', 'Consumers of any flavor, with none left'],
  ['leftovers', 'Flavors left over'],
  ['noPotency', 'No potency ingredient'],
  ['imbalance', 'Flavor and potency out of balance'],
  ['utility', 'Utility ingredients'],
];

export function scoreCommand(): Command {
  return listCommand('score', 'set', 'Wormwood, Star Mercury, Moon Honey')
    .description('score a set of ingredients as a delivery')
    .option('--needs <flavors>', 'flavors that the orders require, such as "sweet, any"')
    .action(async (list: string, options: ListOptions & { readonly needs?: string }) => {
      const finder = IngredientFinder.of(options, await contentFor(options));
      const scoreOf = ({ set, needs }: z.output<typeof CASE>) => {
        const needsText = needs?.join(',') ?? options.needs ?? '';
        return scoreDelivery(finder.hand(set), readValue('The needs', listOf(oneOf([...FLAVORS, 'any'])), needsText));
      };
      if (options.batch !== undefined) {
        for (const answer of readBatch(options.batch, CASE, scoreOf)) printJson(answer);
        return;
      }
      const answer = scoreOf({ set: finder.split(list) });
      if (options.json) printJson(answer);
      else printScore(answer);
    });
}

function printScore({ score, terms }: DeliveryScore): void {
  const rows = TERM_LABELS.map(([term, label]) => [label, signed(terms[term])]);
  printTable(['Term', 'Points'], rows);
  console.log(`\n${paint('bold', `Score: ${score}`)}`);
}
