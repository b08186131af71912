/** `emberwick check`: validates the content and its packs, or shows one ingredient sheet as it is read. */
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Command } from 'commander';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { paint, printJson, printTable } from '#src/cli/output.ts';
import { ContentError, type Fault, faultOfFile, Unreadable } from '#src/content/faults.ts';
import { ASSETS_FOLDER, readFileText, readShippedSheets } from '#src/content/from-disk.ts';
import { loadIngredients } from '#src/content/load.ts';
import { review } from '#src/content/review.ts';
import { isSheetFile } from '#src/content/sheet-files.ts';
import { type RawSheets, SHEET_NAMES } from '#src/content/sheet-list.ts';
import { packOption, sourcesAt } from '#src/packs/from-disk.ts';
import type { Pack, PackRow } from '#src/packs/pack.ts';
import { scriptsOf } from '#src/packs/pack.ts';
import { inspectPacks, looksMeant } from '#src/packs/read-pack.ts';
import { readShippedScripts } from '#src/story/ink/from-disk.ts';
import { reviewScripts } from '#src/story/ink/review.ts';
import { counted, printAmounts, printEffects } from '#systems/effects/rules/index.ts';

interface CheckOptions {
  readonly sheet?: string;
  readonly pack?: string[];
  readonly json?: boolean;
}

const MOST_CHANGES_LISTED = 12;

export function checkCommand(): Command {
  return new Command('check')
    .description('validate the content, with any packs over it, and list every fault')
    .argument('[pack]', 'a sheet, a folder or a workbook, as for --pack')
    .addOption(packOption())
    .option('--sheet <file>', 'read just this ingredient sheet, and print it as read')
    .option('--json', 'print the answer as JSON')
    .action(async (first: string | undefined, { sheet, pack = [], json = false }: CheckOptions) => {
      const paths = first === undefined ? pack : [first, ...pack];
      if (sheet === undefined) return checkContent(paths, json);
      if (paths.length > 0) throw new Unreadable('Give either packs or --sheet FILE.');
      return checkSheet(sheet, json);
    });
}

/** In assets/ only a file with a sheet's very name is read. */
function findUnreadAssets(shipped: RawSheets): Fault[] {
  const read = SHEET_NAMES.map((name) => parse(shipped[name].file).name.toLowerCase());
  const isRead = (file: string) => isSheetFile(file) && read.includes(parse(file).name.toLowerCase());
  const message =
    'The game does not read this file. Name it as its sheet, with .tsv or .csv, or move it out and use it as a pack.';
  const files = readdirSync(ASSETS_FOLDER).filter((file) => looksMeant(file) && !isRead(file));
  return files.map((file) => faultOfFile(join(ASSETS_FOLDER, file), message));
}

function changesText({ sheets, scripts }: Pack, shipped: RawSheets): string {
  const parts = SHEET_NAMES.flatMap((name) => {
    const ids = new Set(shipped[name].rows.map(({ id }) => id));
    const textOf = ({ id, cells }: PackRow) =>
      !cells ? `removes ${id}` : ids.has(id) ? `changes ${id} (${Object.keys(cells).join(', ')})` : `adds ${id}`;
    const rows = sheets[name] ?? [];
    const more = rows.length > MOST_CHANGES_LISTED ? [`and ${rows.length - MOST_CHANGES_LISTED} more`] : [];
    return rows.length > 0
      ? [`  ${name}: ${[...rows.slice(0, MOST_CHANGES_LISTED).map(textOf), ...more].join('; ')}`]
      : [];
  });
  if (scripts) parts.push(`  scripts: ${Object.keys(scripts).join('; ')}`);
  return parts.join('\n') || '  It changes nothing.';
}

async function checkContent(paths: readonly string[], json: boolean): Promise<void> {
  const shipped = readShippedSheets();
  const { sheets, packs, ...inspection } = await inspectPacks(sourcesAt(paths), { shipped, packs: [] });
  const scripts = { ...readShippedScripts(), ...scriptsOf(packs) };
  const faults = [
    ...findUnreadAssets(shipped),
    ...inspection.faults,
    ...review(sheets),
    ...reviewScripts(sheets, scripts),
  ];
  const rowCounts = SHEET_NAMES.map((name) => [name, sheets[name].rowNumbers.size] as const);
  if (json) printJson({ rows: Object.fromEntries(rowCounts), faults, packs });
  if (faults.length > 0) throw new ContentError(faults);
  if (json) return;
  const rows = rowCounts.map(([name, count]) => [name, String(count)]);
  printTable(['Sheet', 'Rows'], rows);
  for (const pack of packs) console.log(`\n${paint('bold', pack.name)}\n${changesText(pack, shipped)}`);
  console.log(`\n${paint('green', 'No faults.')}`);
}

function checkSheet(file: string, json: boolean): void {
  const ingredients = [...loadIngredients(file, readFileText(file)).values()].map(normalised);
  if (json) {
    printJson(ingredients);
    return;
  }
  const rows = ingredients.map((row) => [row.name, row.source, row.class, row.base, row.effects]);
  printTable(['Name', 'Source', 'Class', 'Base', 'Effects'], rows);
  console.log(`\n${paint('green', `${counted(ingredients.length, 'ingredient')}, no faults.`)}`);
}

function normalised(ingredient: IngredientDef) {
  return { ...ingredient, base: printAmounts(ingredient.base), effects: printEffects(ingredient.effects) };
}
