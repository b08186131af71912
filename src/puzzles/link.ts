/**
 * A puzzle as a link spells it: deflated JSON in base 32, a full stop and a checksum. It holds the rules of every card,
 * charm, twist and potion type that it uses, since any of those may be rebalanced before it is opened.
 */
import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { STRONGEST } from '#components/desk/shapes.ts';
import type { Content } from '#components/core/content.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import { PUZZLE_LIMITS, type SetPuzzle } from '#components/puzzles/shapes.ts';
import { Unreadable } from '#src/content/faults.ts';
import { originOf } from '#src/content/load.ts';
import { buildSheet } from '#src/content/read-sheet.ts';
import { formatOf } from '#src/content/sheet-list.ts';
import { cellOf, changedCells } from '#src/packs/changes.ts';
import { layOver } from '#src/packs/lay-over.ts';
import { fingerprint } from '#src/save/fingerprint.ts';
import { t } from '#systems/core/rules/index.ts';
import { EffectSyntaxError } from '#systems/effects/rules/index.ts';
import { orderOf } from '#systems/puzzles/rules/index.ts';

export const LONGEST_LINK = 4000;
const MOST_BYTES = 16_000;
const LONGEST_CELL = 300;
const CHECK_DIGITS = 6;
const VERSION = 1;

/** The columns that hold a row's rules, in the link's order, and the rest of a row that this game does not have. */
const SPELT = {
  ingredients: { columns: ['name', 'source', 'base', 'effects'], rest: {} },
  charms: { columns: ['name', 'amounts', 'effects', 'copies', 'capacity'], rest: { icon: 'stars', place: 'cauldron' } },
  twists: { columns: ['name', 'effects'], rest: { weeks: '1' } },
  potions: { columns: ['name', 'effects'], rest: { price: '1', bottle: 'round' } },
} as const;
type SpeltSheet = keyof typeof SPELT;
const SPELT_SHEETS = Object.keys(SPELT) as SpeltSheet[];

const LOOK_COLUMNS = ['rarity', 'build', 'text', 'shape', 'colour', 'accent', 'bottle'];

const text = (most: number) => z.string().check(z.maxLength(most));
const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const id = text(PUZZLE_LIMITS.title);

const puzzleSchema = z.object({
  title: text(PUZZLE_LIMITS.title),
  line: text(PUZZLE_LIMITS.line),
  hand: z.array(id).check(z.minLength(1), z.maxLength(PUZZLE_LIMITS.cards)),
  charms: z.array(z.object({ id, strength: whole(1, STRONGEST) })).check(z.maxLength(PUZZLE_LIMITS.charms)),
  twist: id,
  type: id,
  order: text(PUZZLE_LIMITS.order),
  capacity: whole(1, PUZZLE_LIMITS.capacity),
  best: whole(0, MAX_COUNT),
});

/** The version, the puzzle, and for each sheet the cells of the rows that it uses, in the order of `idsIn`. */
const linkSchema = z.tuple([z.literal(VERSION), puzzleSchema, z.array(z.array(z.array(text(LONGEST_CELL))))]);

function idsIn({ hand, charms, twist, type }: SetPuzzle, sheet: SpeltSheet): string[] {
  const ids = {
    ingredients: hand,
    charms: charms.map((charm) => charm.id),
    twists: twist ? [twist] : [],
    potions: [type],
  };
  return [...new Set(ids[sheet])];
}

function rawRowOf(content: Content, sheet: SpeltSheet, wanted: string) {
  const { shipped, packs } = originOf(content);
  return layOver(shipped, packs)[sheet].rows.find((row) => row.id === wanted);
}

const checksumOf = (payload: string) => fingerprint(payload).slice(0, CHECK_DIGITS);

/** Throws `Unreadable` if it would be too much for `readPuzzle`. */
export function spellPuzzle(puzzle: SetPuzzle, content: Content): string {
  const rows = SPELT_SHEETS.map((sheet) =>
    idsIn(puzzle, sheet).map((row) =>
      SPELT[sheet].columns.map((column) => cellOf(sheet, rawRowOf(content, sheet, row), column)),
    ),
  );
  const spelt = linkSchema.safeParse([VERSION, puzzle, rows]);
  const payload = toBase32(deflateSync(strToU8(JSON.stringify(spelt.data ?? '')), { level: 9 }), {
    padding: false,
  }).toLowerCase();
  const link = `${payload}.${checksumOf(payload)}`;
  if (!spelt.success || link.length > LONGEST_LINK) throw new Unreadable(t('link.tooLarge'));
  return link;
}

function unpack(link: string): z.infer<typeof linkSchema> {
  if (link.length > LONGEST_LINK) throw new Unreadable(t('link.tooLarge'));
  const [, payload = '', checksum] = /^([a-z2-7]+)\.([a-z\d]+)[^a-z\d]*$/.exec(link.trim().toLowerCase()) ?? [];
  if (checksum !== checksumOf(payload)) throw new Unreadable(t('link.cutShort'));
  try {
    const bytes = inflateSync(fromBase32(payload.toUpperCase()), { out: new Uint8Array(MOST_BYTES) });
    return linkSchema.parse(JSON.parse(strFromU8(bytes)));
  } catch {
    throw new Unreadable(t('link.notAPuzzle'));
  }
}

export interface ReadPuzzle {
  readonly puzzle: SetPuzzle;
  /** This game's, with the link's rules in place of its own. */
  readonly content: Content;
  /** The rows whose rules are not this game's. */
  readonly changes: readonly {
    readonly sheet: SpeltSheet;
    readonly id: string;
    readonly cells: Record<string, string>;
  }[];
}

/** Forgives the punctuation that a chat program takes along. Throws `Unreadable`, in words for the player. */
export function readPuzzle(link: string, shipped: Content): ReadPuzzle {
  const [, puzzle, spelt] = unpack(link);
  const changes = SPELT_SHEETS.flatMap((sheet, place) =>
    idsIn(puzzle, sheet).flatMap((row, index) => {
      const cells = Object.fromEntries(
        SPELT[sheet].columns.map((column, at) => [column, spelt.at(place)?.at(index)?.at(at) ?? '']),
      );
      const own = rawRowOf(shipped, sheet, row);
      return own && Object.keys(changedCells(sheet, cells, own)).length === 0 ? [] : { sheet, id: row, cells };
    }),
  );
  const content = changes.reduce((under: Content, { sheet, id: row, cells }) => {
    // It keeps this game's look, but nothing else of a row that may have other rules by now.
    const look = Object.entries(rawRowOf(shipped, sheet, row)?.cells ?? {}).filter(([column]) =>
      LOOK_COLUMNS.includes(column),
    );
    const raw = {
      id: row,
      cells: { ...SPELT[sheet].rest, ...Object.fromEntries(look), ...cells, id: row },
      file: '',
      row: 1,
    };
    const { rows, faults } = buildSheet(
      { file: '', rows: [raw], removals: [], faults: [], isWhole: true },
      formatOf(sheet),
    );
    if (faults.length > 0 || !rows.has(row))
      throw new Unreadable(t('link.faulty', { cause: faults.at(0)?.message ?? row }));
    return { ...under, [sheet]: new Map([...under[sheet], ...rows]) };
  }, shipped);
  refuseIfUnplayable(puzzle, content);
  return { puzzle, content, changes };
}

function refuseIfUnplayable(puzzle: SetPuzzle, { charms }: Content): void {
  const ids = idsIn(puzzle, 'charms');
  if (ids.length < puzzle.charms.length || ids.some((charm) => charms.get(charm)?.place !== 'cauldron'))
    throw new Unreadable(t('link.notAPuzzle'));
  try {
    orderOf(puzzle);
  } catch (error) {
    if (error instanceof EffectSyntaxError) throw new Unreadable(t('link.faulty', { cause: error.message }));
    throw error;
  }
}
