/** The rows of the sheets of customers, wishes and stories. */
import type { Condition, Flavor } from '#components/effects/language.ts';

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

export const USUAL_EASE = 15;
export const MOST_EASE = 90;

/** What an order asks for besides potency. */
export interface WishDef {
  readonly id: string;
  /** null when any taste will do. */
  readonly condition: Condition | null;
  readonly day: number;
  /** Hard wishes are collected on a later day. */
  readonly hard: boolean;
  /** Percent by which it lowers the second and third marks. */
  readonly ease: number;
  /** Coins added to the base pay. */
  readonly bonus: number;
  readonly line: string;
}

export const STORY_KINDS = ['quest', 'festival'] as const;

/** A written order: one part of a regular's quest, or a week's festival and the last round of its contest. */
export interface StoryDef {
  readonly id: string;
  readonly kind: (typeof STORY_KINDS)[number];
  readonly customer: string;
  /** Its place in the quest, or its week, from 1. */
  readonly part: number;
  readonly title: string;
  /** A scene that must have been told before it is ordered, or empty. */
  readonly after: string;
  readonly type: string;
  readonly condition: Condition | null;
  /** Percent by which it lowers the second and third marks. */
  readonly ease: number;
  /** Coins added to the base pay. */
  readonly bonus: number;
  readonly line: string;
  /** What they say on being served. */
  readonly ending: string;
}
