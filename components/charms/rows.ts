/** The rows of the charm sheet. */
import type { IconName } from '#components/core/icons.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';

export const CHARM_PLACES = ['cauldron', 'room'] as const;

export type CharmPlace = (typeof CHARM_PLACES)[number];

export const AURA_HOLDERS = ['shop', 'customers'] as const;

/** A charm's row and its strength: all that brewing needs to know of it. */
export interface CharmPower {
  readonly id: string;
  readonly strength: number;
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

interface CauldronCharmDef extends CharmBasics {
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
