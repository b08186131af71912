/** Resources, and the rows of the offer and building sheets. */
import type { Phase } from '#components/core/time.ts';

export const RESOURCES = ['coins', 'timber', 'herbs', 'ink', 'ore'] as const;

export type Resource = (typeof RESOURCES)[number];

export interface Price {
  readonly resource: Resource;
  readonly amount: number;
}

export const SHEET_GRANT_KINDS = ['resource', 'ingredient', 'crate', 'building', 'round', 'forage'] as const;

/** Each kind has a token component of its own. Those added here are made up in play, never in a sheet. */
export const GRANT_KINDS = [
  ...SHEET_GRANT_KINDS,
  'potion',
  'refund',
  'charm',
  'boughtCharm',
  'charmSale',
  'charmResale',
  'errand',
  'prize',
] as const;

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
  /** A rank that must be reached first, or empty. */
  readonly rank: string;
  /** Buildings, any of which rules it out. */
  readonly excludes: readonly string[];
  readonly text: string;
}

/** Ore comes from the cellar, so whatever grants it or costs it belongs there, as the forager does. */
export function isCellarOffer({ grants, item, costs }: OfferDef): boolean {
  const grantsOre = grants === 'resource' && item === 'ore';
  return grants === 'forage' || grantsOre || costs.some(({ resource }) => resource === 'ore');
}

export interface BuildingDef {
  readonly id: string;
  readonly name: string;
  /** Whether a new shop has it. */
  readonly starts: boolean;
  /** What its own stock gains once in so many `nights`, up to `holds`. */
  readonly grows: Price | null;
  readonly nights: number;
  readonly holds: number;
  /** A status that the shop has for good, or empty. */
  readonly shopStatus: string;
  /** Whether it is another cauldron. */
  readonly cauldron: boolean;
  /** An aura given to all within `radius` metres, or empty. */
  readonly zone: string;
  readonly radius: number;
}

export const SUPPLIER = 'supplier';
