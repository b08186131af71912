/** A pack: a named set of rows that is laid over the shipped content by id. Saves and recordings carry it in this form. */
import { ContentError, faultOfFile } from '#src/content/faults.ts';
import { forEachSheet, SHEET_NAMES, type SheetName } from '#src/content/sheet-list.ts';
import * as z from 'zod/mini';

const packRow = z.object({
  id: z.string(),
  /** Only the cells that it adds or changes. null removes the row. */
  cells: z.nullable(z.record(z.string(), z.string())),
  /** Where the designer wrote it, for naming a fault. */
  file: z.string(),
  row: z.int(),
});

/** Ink sources, by the id of their scene. */
const scripts = z.record(z.string(), z.object({ file: z.string(), text: z.string() }));

export const packsSchema = z.array(
  z.object({
    name: z.string(),
    sheets: z.partialRecord(z.enum(SHEET_NAMES), z.array(packRow)),
    scripts: z.optional(scripts),
  }),
);

export type PackRow = z.infer<typeof packRow>;
export type Scripts = z.infer<typeof scripts>;
export type Pack = z.infer<typeof packsSchema>[number];

/** They travel in every save, which must stay small enough to be stored at once as a tab closes. */
const MAX_MEGABYTES = 2;

export function refuseIfTooHeavy(packs: readonly Pack[]): void {
  if (JSON.stringify(packs).length <= MAX_MEGABYTES * 1_000_000) return;
  throw new ContentError([
    faultOfFile(packs[packs.length - 1].name, `A game's packs may hold ${MAX_MEGABYTES} MB of changes in all.`),
  ]);
}

export const rowsOfPack = (pack: Pack): PackRow[] => Object.values(pack.sheets).flat();

/** Without the sheets that are left with no row. */
export function packOf(name: string, rowsOf: (sheet: SheetName) => PackRow[], own: Scripts = {}): Pack {
  const sheets = Object.entries(forEachSheet(rowsOf)).filter(([, rows]) => rows.length > 0);
  return { name, sheets: Object.fromEntries(sheets), ...(Object.keys(own).length > 0 && { scripts: own }) };
}

/** A pack takes the place of one with its name, and else goes on top. */
export function stacked(packs: readonly Pack[], pack: Pack): Pack[] {
  const place = packs.findIndex(({ name }) => name === pack.name);
  return place === -1 ? [...packs, pack] : packs.with(place, pack);
}

export const baseNameOf = (path: string) => path.replace(/^.*[\\/](?=.)/, '');

/** "Autumn (2).xlsx" is the pack "Autumn", so a fresh download takes the place of the last. */
export const packNameOf = (path: string): string =>
  baseNameOf(path)
    .replace(/\.[a-z]+$|[\\/]$/i, '')
    .replace(/ ?\(\d+\)$/, '') || 'Pack';

export const isScript = (path: string): boolean => /\.ink$/i.test(path);
export const sceneNamedBy = (path: string): string => packNameOf(path).toLowerCase();

/** A later pack's take the place of an earlier one's. */
export const scriptsOf = (packs: readonly Pack[]): Scripts =>
  Object.fromEntries(packs.flatMap((pack) => Object.entries(pack.scripts ?? {})));

/** A save is handed to others, who need not see where the designer keeps their files. */
export function withoutFolders({ name, sheets, scripts: own = {} }: Pack): Pack {
  const moved = <Item extends { file: string }>(item: Item) =>
    baseNameOf(item.file) === item.file ? item : { ...item, file: `${name}: ${baseNameOf(item.file)}` };
  const movedScripts = Object.entries(own).map(([id, script]) => [id, moved(script)] as const);
  return packOf(name, (sheet) => (sheets[sheet] ?? []).map(moved), Object.fromEntries(movedScripts));
}
