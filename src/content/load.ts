/** Reads the sheets into the game's content, or throws every fault that they have. */
import type { Content, IngredientDef } from '#components/data/content.ts';
import { crossCheck, type Sheets } from './cross-check.ts';
import { ContentError, type Fault } from './faults.ts';
import { BUILDINGS_FORMAT } from './formats/buildings.ts';
import { CUSTOMERS_FORMAT } from './formats/customers.ts';
import { INGREDIENTS_FORMAT } from './formats/ingredients.ts';
import { OFFERS_FORMAT } from './formats/offers.ts';
import { POTIONS_FORMAT } from './formats/potions.ts';
import { STATUSES_FORMAT } from './formats/statuses.ts';
import { STORIES_FORMAT } from './formats/stories.ts';
import { WISHES_FORMAT } from './formats/wishes.ts';
import { readSheet } from './read-sheet.ts';

export { ContentError, type Fault };

export const SHEET_NAMES = [
  'ingredients',
  'statuses',
  'offers',
  'buildings',
  'customers',
  'wishes',
  'potions',
  'stories',
] as const;
export type SheetName = (typeof SHEET_NAMES)[number];
export type SheetSources = Record<SheetName, Uint8Array | string>;

/** All that can be read, with the faults beside it. `fileOf` names the files in those faults. */
export function inspectContent(
  sources: SheetSources,
  fileOf = (name: SheetName) => `${name}.tsv`,
): { sheets: Sheets; faults: Fault[] } {
  const sheets: Sheets = {
    ingredients: readSheet(fileOf('ingredients'), sources.ingredients, INGREDIENTS_FORMAT),
    statuses: readSheet(fileOf('statuses'), sources.statuses, STATUSES_FORMAT),
    offers: readSheet(fileOf('offers'), sources.offers, OFFERS_FORMAT),
    buildings: readSheet(fileOf('buildings'), sources.buildings, BUILDINGS_FORMAT),
    customers: readSheet(fileOf('customers'), sources.customers, CUSTOMERS_FORMAT),
    wishes: readSheet(fileOf('wishes'), sources.wishes, WISHES_FORMAT),
    potions: readSheet(fileOf('potions'), sources.potions, POTIONS_FORMAT),
    stories: readSheet(fileOf('stories'), sources.stories, STORIES_FORMAT),
  };
  return { sheets, faults: [...SHEET_NAMES.flatMap((name) => sheets[name].faults), ...crossCheck(sheets)] };
}

export function loadContent(sources: SheetSources, fileOf?: (name: SheetName) => string): Content {
  const { sheets, faults } = inspectContent(sources, fileOf);
  if (faults.length > 0) throw new ContentError(faults);
  return {
    ingredients: sheets.ingredients.rows,
    statuses: sheets.statuses.rows,
    offers: sheets.offers.rows,
    buildings: sheets.buildings.rows,
    customers: sheets.customers.rows,
    wishes: sheets.wishes.rows,
    potions: sheets.potions.rows,
    stories: sheets.stories.rows,
  };
}

/** One ingredient sheet on its own. */
export function loadIngredients(file: string, source: Uint8Array | string): ReadonlyMap<string, IngredientDef> {
  const { rows, faults } = readSheet(file, source, INGREDIENTS_FORMAT);
  if (faults.length > 0) throw new ContentError(faults);
  return rows;
}
