/** The table of sheets. One more row here, beside its field in `Content`, and it is read, checked, reloaded and editable. */
import type { Content } from '#components/core/content.ts';
import { POTIONS_FORMAT } from '#src/brewing/sheets/format.ts';
import { BUILDINGS_FORMAT } from '#src/buildings/sheets/format.ts';
import { CELLAR_FORMATS } from '#src/cellar/sheets/list.ts';
import { BUILDS_FORMAT, CHARMS_FORMAT } from '#src/charms/sheets/format.ts';
import { TALISMANS_FORMAT } from '#src/desk/sheets/format.ts';
import { BRIEFS_FORMAT, TWISTS_FORMAT } from '#src/festivals/sheets/formats.ts';
import { EVENTS_FORMAT, REMEDIES_FORMAT, SKILLS_FORMAT, TOWERS_FORMAT } from '#src/hearth/sheets/formats.ts';
import { INGREDIENTS_FORMAT } from '#src/ingredients/sheets/format.ts';
import { KITS_FORMAT, STEPS_FORMAT } from '#src/market/sheets/formats.ts';
import { STORIES_FORMAT } from '#src/orders/sheets/stories.ts';
import { WISHES_FORMAT } from '#src/orders/sheets/wishes.ts';
import { CUSTOMERS_FORMAT } from '#src/regulars/sheets/format.ts';
import { ENDINGS_FORMAT, RANKS_FORMAT } from '#src/renown/sheets/formats.ts';
import { STATUSES_FORMAT } from '#src/statuses/sheets/format.ts';
import { OUTCOMES_FORMAT, SCENES_FORMAT } from '#src/story/sheets/formats.ts';
import { OFFERS_FORMAT } from '#src/supplier/sheets/format.ts';
import type { Columns, SheetFormat } from './format.ts';
import type { RawSheet } from './raw-sheet.ts';
import type { Sheet, SheetSource } from './read-sheet.ts';

export type SheetName = keyof Content;
type RowIn<Name extends SheetName> = Content[Name] extends ReadonlyMap<string, infer Row> ? Row : never;

const FORMATS = {
  ingredients: INGREDIENTS_FORMAT,
  statuses: STATUSES_FORMAT,
  offers: OFFERS_FORMAT,
  buildings: BUILDINGS_FORMAT,
  customers: CUSTOMERS_FORMAT,
  wishes: WISHES_FORMAT,
  potions: POTIONS_FORMAT,
  stories: STORIES_FORMAT,
  scenes: SCENES_FORMAT,
  outcomes: OUTCOMES_FORMAT,
  twists: TWISTS_FORMAT,
  briefs: BRIEFS_FORMAT,
  ranks: RANKS_FORMAT,
  endings: ENDINGS_FORMAT,
  talismans: TALISMANS_FORMAT,
  charms: CHARMS_FORMAT,
  builds: BUILDS_FORMAT,
  kits: KITS_FORMAT,
  steps: STEPS_FORMAT,
  towers: TOWERS_FORMAT,
  events: EVENTS_FORMAT,
  remedies: REMEDIES_FORMAT,
  skills: SKILLS_FORMAT,
  ...CELLAR_FORMATS,
} satisfies { [Name in SheetName]: { build(...cells: never[]): RowIn<Name> | null } };

export const SHEET_NAMES = Object.keys(FORMATS) as SheetName[];

export type Sheets = { readonly [Name in SheetName]: Sheet<RowIn<Name>> };
export type RawSheets = Readonly<Record<SheetName, RawSheet>>;
export type SheetSources = Record<SheetName, SheetSource>;

/** For code that treats all sheets alike. */
export const formatOf = (name: SheetName) => FORMATS[name] as unknown as SheetFormat<Columns, { readonly id: string }>;

export const columnsOf = (name: SheetName): string[] => Object.keys(FORMATS[name].columns);

export function forEachSheet<Value>(valueOf: (name: SheetName) => Value): Record<SheetName, Value> {
  return Object.fromEntries(SHEET_NAMES.map((name) => [name, valueOf(name)])) as Record<SheetName, Value>;
}
