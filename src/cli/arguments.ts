/** What the verbs that take a list of ingredients have in common. */
import { Command, InvalidArgumentError } from 'commander';
import type { Content } from '#components/core/content.ts';
import type { CellReader } from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { tryCell } from '#src/content/format.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { tidy } from '#src/content/table.ts';
import { packOption, sourcesAt } from '#src/packs/from-disk.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';

export interface ListOptions {
  readonly sheet?: string;
  readonly pack?: string[];
  readonly json?: boolean;
  readonly batch?: string;
}

export function listCommand(verb: string, list: string, example: string): Command {
  return new Command(verb)
    .argument(`[${list}]`, `names separated by commas, such as "${example}"`)
    .option('--sheet <file>', 'use this ingredient sheet instead of the game’s')
    .addOption(packOption().conflicts('sheet'))
    .option('--json', 'print the answer as JSON')
    .option('--batch <file>', 'answer one JSON case a line')
    .hook('preAction', (command) => {
      const sources = command.args.length + (command.opts<ListOptions>().batch === undefined ? 0 : 1);
      if (sources !== 1) throw new Unreadable(`Give either a ${list}, such as "${example}", or --batch FILE.`);
    });
}

/** Reads an option or a field as a sheet's cell is read; a fault names `place`. */
export function readValue<Value>(place: string, read: CellReader<Value>, text: string): Value {
  const value = tryCell(read, tidy(text), (message) => {
    throw new Unreadable(`${place}: ${message}`);
  });
  // The report above throws, so a null here is the reader's own value.
  return value as Value;
}

export function countArgument(text: string): number {
  const count = Number(text);
  if (Number.isSafeInteger(count) && count >= 1) return count;
  throw new InvalidArgumentError('Expected a whole number, 1 or more.');
}

/** The game's own sheets, with any packs over them. */
export const contentFor = ({ pack }: ListOptions): Promise<Content> =>
  withPacksFrom(loadContentFromDisk(), sourcesAt(pack));
