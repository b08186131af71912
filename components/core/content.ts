/** The sheets in assets/, as read. Each map keeps its sheet's row order. */
import type { CellarContent } from '#components/cellar/sheets.ts';
import type { AURA_HOLDERS, LevelDef } from '#components/desk/shapes.ts';
import type { Amount, Condition, Effect, Flavor, Source } from '#components/effects/language.ts';
import type { HearthContent } from '#components/hearth/shapes.ts';
import type { Signal, Stat } from '#components/statuses/stats.ts';
import type { IconName } from './icons.ts';
import type { IngredientShape } from './looks.ts';

export const INGREDIENT_CLASSES = ['flavor', 'potency', 'utility'] as const;

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

export interface IngredientDef {
  readonly id: string;
  readonly name: string;
  readonly source: Source;
  readonly class: (typeof INGREDIENT_CLASSES)[number];
  readonly base: readonly Amount[];
  readonly effects: readonly Effect[];
  readonly produces: readonly (Flavor | 'any')[];
  readonly consumes: readonly (Flavor | 'any' | 'potency')[];
  /** The first day on which it can arrive. */
  readonly day: number;
  /** How often the supplier draws it; 0 for never. */
  readonly weight: number;
  /** Sets its price as a single item, and how strong it may be. */
  readonly rarity: Rarity;
  /** Nights that it lasts outside the cold box; null for ever. */
  readonly keeps: number | null;
  /** For a generated model; the colours are #rrggbb. Empty cells are left undefined, and so out of the content's hash. */
  readonly shape?: IngredientShape;
  readonly colour?: string;
  readonly accent?: string;
  readonly text: string;
}

/** What applying a status does when the holder has it already. */
export const STACKING_RULES = ['refresh', 'extend', 'stack', 'ignore'] as const;

interface StatusBasics {
  readonly id: string;
  readonly name: string;
  /** Empty for a status that is not shown. */
  readonly icon: string;
  readonly text: string;
  /** null when timeless. */
  readonly seconds: number | null;
  readonly stacking: (typeof STACKING_RULES)[number];
  readonly maxStacks: number;
  readonly endsOn: readonly Signal[];
  /** Statuses that its holder gains on a signal. */
  readonly reactions: readonly { readonly signal: Signal; readonly status: string }[];
}

export interface BuffDef extends StatusBasics {
  readonly kind: 'buff';
  readonly stat: Stat;
  readonly amount: number;
  readonly percent: boolean;
}

export interface OverTimeDef extends StatusBasics {
  readonly kind: 'over time';
  /** Harm at each interval; negative heals. */
  readonly amount: number;
  /** Seconds between; 0 for a plain hit, which ticks once. */
  readonly interval: number;
  readonly ignoresResistance: boolean;
}

export interface AuraDef extends StatusBasics {
  readonly kind: 'aura';
  readonly keeps: string;
}

export type StatusDef = BuffDef | OverTimeDef | AuraDef;

export const RESOURCES = ['coins', 'timber', 'herbs', 'ink', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

export interface Price {
  readonly resource: Resource;
  readonly amount: number;
}

export const PHASES = ['morning', 'open', 'evening'] as const;
export type Phase = (typeof PHASES)[number];

export const SHEET_GRANT_KINDS = ['resource', 'ingredient', 'crate', 'building', 'round', 'forage'] as const;
/** Each kind has a token component of its own. A customer's purchase and a refund to one are never in a sheet. */
export const GRANT_KINDS = [...SHEET_GRANT_KINDS, 'potion', 'refund'] as const;
export type GrantKind = (typeof GRANT_KINDS)[number];

export const OFFER_LIMITS = ['once', 'daily', 'none'] as const;

export interface OfferDef {
  readonly id: string;
  readonly name: string;
  /** `supplier`, or the ids of the buildings that carry it. */
  readonly sellers: readonly string[];
  readonly costs: readonly Price[];
  readonly grants: GrantKind;
  /** A resource, or the id of an ingredient, a building or (for a round) a status. Empty for a crate or forage. */
  readonly item: string;
  readonly amount: number;
  readonly limit: (typeof OFFER_LIMITS)[number];
  readonly phases: readonly Phase[];
  readonly day: number;
  /** A building that must stand first, or empty. */
  readonly requires: string;
  readonly text: string;
}

/** Ore comes from the cellar, so whatever grants it or costs it belongs there, as the forager does. */
export function isCellarOffer({ grants, item, costs }: OfferDef): boolean {
  const grantsOre = grants === 'resource' && item === 'ore';
  return grants === 'forage' || grantsOre || costs.some(({ resource }) => resource === 'ore');
}

export function isCellarUpgrade(offer: OfferDef): boolean {
  return offer.grants === 'building' && isCellarOffer(offer);
}

export interface BuildingDef {
  readonly id: string;
  readonly name: string;
  /** Whether a new shop has it. */
  readonly starts: boolean;
  /** What its own stock gains each night, up to `holds`. */
  readonly grows: Price | null;
  readonly holds: number;
  /** A status that the shop has for good, or empty. */
  readonly shopStatus: string;
  /** Whether it is another cauldron. */
  readonly cauldron: boolean;
  /** An aura given to all within `radius` metres, or empty. */
  readonly zone: string;
  readonly radius: number;
}

export interface CustomerDef {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly look: string;
  /** Walking speed in metres a second. */
  readonly pace: number;
  readonly greeting: string;
  readonly thanks: string;
  readonly farewell: string;
  /** Regulars walk in, and remember how they were treated. Anyone else comes only to host a festival. */
  readonly regular: boolean;
  /** The flavor that they love to find in a potion. */
  readonly favourite: Flavor | null;
  /** The ingredient that they bring a friend, or empty. */
  readonly gift: string;
  /** Greetings for a keeper whom they like, and for one whom they do not. */
  readonly warm: string;
  readonly cold: string;
  readonly story: string;
}

/** What an order asks for besides potency. */
export interface WishDef {
  readonly id: string;
  /** null when any taste will do. */
  readonly condition: Condition | null;
  readonly day: number;
  /** Hard wishes are collected on a later day. */
  readonly hard: boolean;
  /** Coins added to the base pay. */
  readonly bonus: number;
  readonly line: string;
}

export interface PotionTypeDef {
  readonly id: string;
  readonly name: string;
  readonly day: number;
  /** The base pay. */
  readonly price: number;
  readonly bottle: string;
  /** Stands for the type in the cauldron: its effects wait from the start, though it never joins the ingredients. */
  readonly essence: IngredientDef;
  readonly text: string;
}

export const STORY_KINDS = ['quest', 'festival'] as const;

/** A written order: one part of a friend's quest, or a week's festival. */
export interface StoryDef {
  readonly id: string;
  readonly kind: (typeof STORY_KINDS)[number];
  readonly customer: string;
  /** Its place in the quest, or its week, from 1. */
  readonly part: number;
  readonly title: string;
  readonly type: string;
  readonly condition: Condition | null;
  /** Coins added to the base pay. */
  readonly bonus: number;
  readonly line: string;
  /** What they say on being served. */
  readonly ending: string;
}

interface CharmBasics {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  /** The easiest figure that can become it. */
  readonly difficulty: number;
  /** The number N in its effects or its text, at each strength from 1. */
  readonly amounts: readonly number[];
  readonly text: string;
}

export interface CauldronCharmDef extends CharmBasics {
  readonly place: 'cauldron';
  /** One for each strength. Like a potion type's, its effects wait in the pot from the start. */
  readonly essences: readonly IngredientDef[];
}

export interface RoomCharmDef extends CharmBasics {
  readonly place: 'room';
  /** A status of that kind, which it gives with N stacks. */
  readonly aura: string;
  readonly reaches: (typeof AURA_HOLDERS)[number];
}

export type CharmDef = CauldronCharmDef | RoomCharmDef;

export interface Content extends HearthContent, CellarContent {
  readonly potions: ReadonlyMap<string, PotionTypeDef>;
  readonly stories: ReadonlyMap<string, StoryDef>;
  readonly ingredients: ReadonlyMap<string, IngredientDef>;
  readonly statuses: ReadonlyMap<string, StatusDef>;
  readonly offers: ReadonlyMap<string, OfferDef>;
  readonly buildings: ReadonlyMap<string, BuildingDef>;
  readonly customers: ReadonlyMap<string, CustomerDef>;
  readonly wishes: ReadonlyMap<string, WishDef>;
  readonly talismans: ReadonlyMap<string, LevelDef>;
  readonly charms: ReadonlyMap<string, CharmDef>;
}

/** The supplier never sends such an ingredient, so no order may count on getting more of it. */
export function isFromCellarOnly({ loot }: Content, { id, weight }: IngredientDef): boolean {
  return weight === 0 && loot.has(id);
}

export const SUPPLIER = 'supplier';

/** Statuses that the game's code applies by id, so every status sheet needs them. */
export const CORE_STATUSES = {
  smoke: 'smoke',
  inspired: 'inspired',
  impatient: 'impatient',
  letDown: 'let-down',
} as const;

/** The row with this id. Sheets and saves are checked as they load, so a miss is a bug. */
export function rowOf<Row>(sheet: ReadonlyMap<string, Row>, id: string): Row {
  const row = sheet.get(id);
  if (row === undefined) throw new Error(`No row has the id "${id}".`);
  return row;
}
