/** Reads the sheets, with any packs over them, into the game's content, or throws every fault that they have. */
import type { Content } from '#components/core/content.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { INGREDIENTS_FORMAT } from '#src/ingredients/sheets/format.ts';
import { layOver } from '#src/packs/lay-over.ts';
import type { Pack } from '#src/packs/pack.ts';
import { crossCheck } from './cross-check.ts';
import { ContentError, type Fault } from './faults.ts';
import { buildSheet, readRawSheet, readSheet, type SheetSource } from './read-sheet.ts';
import {
  forEachSheet,
  formatOf,
  type RawSheets,
  SHEET_NAMES,
  type SheetName,
  type Sheets,
  type SheetSources,
} from './sheet-list.ts';

/** What a content was made from. */
export interface ContentOrigin {
  readonly shipped: RawSheets;
  /** In the order in which they are laid. */
  readonly packs: readonly Pack[];
  readonly sheets: Sheets;
}

/** Beside the content and not in it, because the simulation and its workers have no use for it. */
const origins = new WeakMap<Content, ContentOrigin>();

export function originOf(content: Content): ContentOrigin {
  const origin = origins.get(content);
  if (!origin) throw new Error('This content was not read from sheets.');
  return origin;
}

export const packsOf = (content: Content): readonly Pack[] => origins.get(content)?.packs ?? [];

/** `fileOf` names the files in faults. */
export const readRawSheets = (sources: SheetSources, fileOf = (name: SheetName) => `${name}.tsv`): RawSheets =>
  forEachSheet((name) => readRawSheet(fileOf(name), sources[name], formatOf(name).columns));

/** All that can be read, with the faults beside it. */
export function inspectSheets(shipped: RawSheets, packs: readonly Pack[] = []): { sheets: Sheets; faults: Fault[] } {
  const raw = layOver(shipped, packs);
  const sheets = forEachSheet((name) => buildSheet(raw[name], formatOf(name))) as Sheets;
  return { sheets, faults: [...SHEET_NAMES.flatMap((name) => sheets[name].faults), ...crossCheck(sheets)] };
}

/** Only for sheets without faults. */
export function contentOf(origin: ContentOrigin): Content {
  const content = forEachSheet((name) => origin.sheets[name].rows) as Content;
  origins.set(content, origin);
  return content;
}

export function buildContent(shipped: RawSheets, packs: readonly Pack[] = []): Content {
  const { sheets, faults } = inspectSheets(shipped, packs);
  if (faults.length > 0) throw new ContentError(faults);
  return contentOf({ shipped, packs, sheets });
}

export const loadContent = (sources: SheetSources, fileOf?: (name: SheetName) => string): Content =>
  buildContent(readRawSheets(sources, fileOf));

/** One ingredient sheet on its own. */
export function loadIngredients(file: string, source: SheetSource): ReadonlyMap<string, IngredientDef> {
  const { rows, faults } = readSheet(file, source, INGREDIENTS_FORMAT);
  if (faults.length > 0) throw new ContentError(faults);
  return rows;
}
