/** The rows of the sheets of scenes and outcomes. */
import type { Condition } from '#components/effects/language.ts';

/** Scenes are played only while the shop is shut. */
export const SCENE_TIMES = ['morning', 'evening'] as const;
export type SceneTime = (typeof SCENE_TIMES)[number];

/** A fact that must be known, or must not be. */
export interface Need {
  readonly fact: string;
  readonly isKnown: boolean;
}

/** When a scene is played. What is said in it is in the ink script of the same name. */
export interface SceneDef {
  readonly id: string;
  readonly title: string;
  /** The customer whose story it belongs to; empty for the shop's own. */
  readonly thread: string;
  /** null for either. */
  readonly at: SceneTime | null;
  readonly day: number;
  readonly lastDay: number | null;
  readonly needs: readonly Need[];
  /** The line of the teacher's recipe that is found in it. The finale's last potion must meet every one. */
  readonly piece: Condition | null;
}

/** One side of a choice. */
export interface OutcomeDef {
  readonly id: string;
  /** The scene in which it is chosen, or the story whose potion decides it. */
  readonly of: string;
  /** For a potion: what it must meet to go this way, and how the ticket says so. */
  readonly condition: Condition | null;
  readonly label: string;
  /** The scene that tells how it went. All that follows waits for it. */
  readonly after: string;
  readonly customer: string;
  /** Ids, or empty: what they leave, and what they wish for from then on. */
  readonly charm: string;
  readonly keepsake: string;
  readonly wish: string;
  readonly greeting: string;
  readonly epilogue: string;
}
