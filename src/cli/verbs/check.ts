/** `emberwick check`: validates a folder of sheets, or shows one ingredient sheet as it is read. */
import { statSync } from 'node:fs';
import { Command } from 'commander';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { paint, printJson, printTable } from '#src/cli/output.ts';
import { ContentError, Unreadable } from '#src/content/faults.ts';
import { ASSETS_FOLDER, readFileBytes, readSheetFiles, sheetPath } from '#src/content/from-disk.ts';
import { inspectContent, loadIngredients } from '#src/content/load.ts';
import { review } from '#src/content/review.ts';
import { SHEET_NAMES } from '#src/content/sheet-list.ts';
import { counted, printAmounts, printEffects } from '#systems/effects/rules/index.ts';

interface CheckOptions {
  readonly sheet?: string;
  readonly json?: boolean;
}

export function checkCommand(): Command {
  return new Command('check')
    .description('validate the content and list every fault')
    .argument('[folder]', 'a folder with all the sheets (default: the game’s)')
    .option('--sheet <file>', 'read just this ingredient sheet, and print it as read')
    .option('--json', 'print the answer as JSON')
    .action((folder: string | undefined, { sheet, json = false }: CheckOptions) => {
      if (sheet !== undefined && folder !== undefined) throw new Unreadable('Give either a folder or --sheet FILE.');
      if (sheet === undefined) checkFolder(folder ?? ASSETS_FOLDER, json);
      else checkSheet(sheet, json);
    });
}

function checkFolder(folder: string, json: boolean): void {
  if (!isFolder(folder)) throw new Unreadable(`${folder}: There is no such folder. For one file, use --sheet FILE.`);
  const inspection = inspectContent(readSheetFiles(folder), (name) => sheetPath(folder, name));
  const { sheets } = inspection;
  const faults = [...inspection.faults, ...review(sheets)];
  const rowCounts = SHEET_NAMES.map((name) => [name, sheets[name].rowNumbers.size] as const);
  if (json) printJson({ rows: Object.fromEntries(rowCounts), faults });
  if (faults.length > 0) throw new ContentError(faults);
  if (json) return;
  const rows = rowCounts.map(([name, count]) => [name, String(count)]);
  printTable(['Sheet', 'Rows'], rows);
  console.log(`\n${paint('green', 'No faults.')}`);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function checkSheet(file: string, json: boolean): void {
  const ingredients = [...loadIngredients(file, readFileBytes(file)).values()].map(normalised);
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
