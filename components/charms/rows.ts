/** The rows of the charm and build sheets. */
import type { IconName } from '#components/core/icons.ts';
import type { Condition, Trigger } from '#components/effects/language.ts';
import type { Rarity } from '#components/ingredients/rows.ts';

export const CHARM_PLACES = ['cauldron', 'room'] as const;

export type CharmPlace = (typeof CHARM_PLACES)[number];

export const AURA_HOLDERS = ['shop', 'customers'] as const;

/** As many as the cauldron has places for. */
export const MOST_HOOKS = 5;

/** All that brewing needs to know of a charm on a hook. */
export interface CharmPower {
  readonly id: string;
  readonly strength: number;
  /** How many times it has grown. */
  readonly grown?: number;
  /** Strength that the hearth lends its hook. */
  readonly charge?: number;
  /** It keeps its hook, and does nothing. */
  readonly muted?: boolean;
}

interface CharmBasics {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly rarity: Rarity;
  /** The easiest figure that can become it. */
  readonly difficulty: number;
  /** The number N in its effects or its text, at each strength from 1. */
  readonly amounts: readonly number[];
  readonly text: string;
}

export const COPIED_HOOKS = ['left', 'right', 'first'] as const;

export interface Copying {
  readonly hook: (typeof COPIED_HOOKS)[number];
  /** Only the effects of one trigger, which it gives another. null for all, as they are. */
  readonly retrigger: { readonly from: Trigger; readonly to: Trigger } | null;
}

/** N rises by so much with each sale of a potion that was brewed under it and meets the condition. */
export interface Growth {
  readonly by: number;
  readonly condition: Condition | null;
}

export interface CauldronCharmDef extends CharmBasics {
  readonly place: 'cauldron';
  /** A row of the build sheet, or empty. */
  readonly build: string;
  readonly isFromCellar: boolean;
  /** In the effect language, with N still in it. Like a potion type's, they wait in the pot from the start. */
  readonly effects: string;
  readonly copies: Copying | null;
  /** Ingredients more, or fewer, that the pot holds. */
  readonly capacity: number;
  readonly growth: Growth | null;
}

export interface RoomCharmDef extends CharmBasics {
  readonly place: 'room';
  /** A status of that kind, which it gives with N stacks. */
  readonly aura: string;
  readonly reaches: (typeof AURA_HOLDERS)[number];
}

export type CharmDef = CauldronCharmDef | RoomCharmDef;

/** A way of brewing that several charms reward. It is the tag on their cards. */
export interface BuildDef {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly colour: string;
  readonly text: string;
}
