/** Reads the sheets into the game's content, or throws every fault that they have. */
import type { Content } from '#components/core/content.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { checkCellar } from '#src/cellar/sheets/check.ts';
import { INGREDIENTS_FORMAT } from '#src/ingredients/sheets/format.ts';
import { crossCheck } from './cross-check.ts';
import { ContentError, type Fault } from './faults.ts';
import { withoutLooseEnds } from './loose-ends.ts';
import { readSheet, type SheetSource } from './read-sheet.ts';
import { forEachSheet, formatOf, SHEET_NAMES, type SheetName, type Sheets, type SheetSources } from './sheet-list.ts';

export { ContentError, type Fault };

/** All that can be read, with the faults beside it. `fileOf` names the files in those faults. */
export function inspectContent(
  sources: SheetSources,
  fileOf = (name: SheetName) => `${name}.tsv`,
): { sheets: Sheets; faults: Fault[] } {
  const sheets = forEachSheet((name) => readSheet(fileOf(name), sources[name], formatOf(name))) as Sheets;
  const ownFaults = SHEET_NAMES.flatMap((name) => sheets[name].faults);
  return { sheets, faults: [...ownFaults, ...crossCheck(sheets), ...checkCellar(sheets)] };
}

/** Only for sheets without faults. */
export const contentOf = (sheets: Sheets) => withoutLooseEnds(forEachSheet((name) => sheets[name].rows) as Content);

export function loadContent(sources: SheetSources, fileOf?: (name: SheetName) => string): Content {
  const { sheets, faults } = inspectContent(sources, fileOf);
  if (faults.length > 0) throw new ContentError(faults);
  return contentOf(sheets);
}

/** One ingredient sheet on its own. */
export function loadIngredients(file: string, source: SheetSource): ReadonlyMap<string, IngredientDef> {
  const { rows, faults } = readSheet(file, source, INGREDIENTS_FORMAT);
  if (faults.length > 0) throw new ContentError(faults);
  return rows;
}
