/** `emberwick hearth`: shows the energy flowing through a layout. It knows no limit of reach or threads. */
import { Command } from 'commander';
import { ENERGY_KINDS, type EnergyAmounts, NO_ENERGY, type TowerFlow } from '#components/hearth/shapes.ts';
import { batchCase, readBatch, readCase } from '#src/cli/batch.ts';
import { paint, printJson, printTable } from '#src/cli/output.ts';
import { Unreadable } from '#src/content/faults.ts';
import { flowThrough, type LinkedTower } from '#systems/hearth/rules/index.ts';
import * as z from 'zod/mini';

/** Keeps the sum along any chain that fits in a file exact. */
const MOST_ENERGY = 1_000_000_000;
const NOT_AN_AMOUNT = `must be a whole number from 0 to ${MOST_ENERGY}`;
const NOT_ENERGY = `must be four amounts: [${ENERGY_KINDS.join(', ')}]`;
const amount = z.int(NOT_AN_AMOUNT).check(z.gte(0, NOT_AN_AMOUNT), z.lte(MOST_ENERGY, NOT_AN_AMOUNT));

const NOT_A_KIND = `must be one of ${ENERGY_KINDS.join(', ')}`;
const kind = z.pipe(z.string(NOT_A_KIND).check(z.trim(), z.toLowerCase()), z.enum(ENERGY_KINDS, NOT_A_KIND));

const TOWER = batchCase({
  name: z.optional(z.string('must be text')),
  own: z.optional(z.array(amount, NOT_ENERGY).check(z.length(ENERGY_KINDS.length, NOT_ENERGY))),
  cost: z.optional(amount),
  accepts: z.optional(z.array(kind, 'must be a list')),
  next: z.nullish(z.int('must be the number of a tower, or null')),
});
const LAYOUT = batchCase({ towers: z.array(TOWER, 'must be a list of towers') });

type NamedTower = LinkedTower & { readonly name: string };

function towersOf({ towers }: z.output<typeof LAYOUT>): NamedTower[] {
  return towers.map(({ name = '', own = NO_ENERGY, cost = 0, accepts = ENERGY_KINDS, next = null }, index) => {
    if (next !== null && !(next in towers)) {
      const numbering = `the towers are numbered from 0 to ${towers.length - 1}`;
      throw new Unreadable(`"towers[${index}].next" names tower ${next}, but ${numbering}.`);
    }
    return { name: `${index} ${name}`.trim(), own, cost, accepts, next };
  });
}

export function hearthCommand(): Command {
  return new Command('hearth')
    .description('show the energy flowing through a layout of towers')
    .argument('[file]', 'JSON: {"towers": [{"own": [0, 0, 2, 0], "cost": 1, "accepts": ["heart"], "next": 1}, ...]}')
    .option('--batch <file>', 'answer one JSON layout a line')
    .option('--json', 'print the answer as JSON')
    .action((file: string | undefined, { batch, json }: { batch?: string; json?: boolean }) => {
      if (file !== undefined && batch === undefined) {
        const towers = readCase(file, LAYOUT, towersOf);
        return json ? printJson(answerOf(towers)) : printFlow(towers);
      }
      if (file !== undefined || batch === undefined)
        throw new Unreadable('Give either a layout’s FILE or --batch FILE.');
      for (const towers of readBatch(batch, LAYOUT, towersOf)) printJson(answerOf(towers));
    });
}

function answerOf(towers: readonly LinkedTower[]) {
  const flows = flowThrough(towers);
  if (!flows) return { refused: 'ring' };
  return { powered: flows.map(({ short }) => short === 0), extra: flows.map(({ extra }) => extra) };
}

function energyText(amounts: EnergyAmounts): string {
  return ENERGY_KINDS.flatMap((name, at) => (amounts[at] > 0 ? [`${amounts[at]} ${name}`] : [])).join(', ') || '-';
}

function rowOf({ name, own, cost, accepts, next }: NamedTower, { total, extra, short }: TowerFlow): string[] {
  const kinds = new Set(accepts).size === ENERGY_KINDS.length ? 'any' : accepts.join('/') || 'nothing';
  return [
    name,
    energyText(own),
    energyText(total),
    cost === 0 ? '-' : `${cost} of ${kinds}`,
    energyText(extra),
    next === null ? '-' : `→ ${next}`,
    short === 0 ? paint('green', 'powered') : paint('red', `${short} short`),
  ];
}

function printFlow(towers: readonly NamedTower[]): void {
  const flows = flowThrough(towers);
  if (!flows) return console.log(paint('red', 'Refused (ring): the links lead round in a circle.'));
  const rows = towers.map((tower, index) => rowOf(tower, flows[index]));
  printTable(['Tower', 'Own', 'Total', 'Cost', 'Extra', 'Next', 'State'], rows);
}
