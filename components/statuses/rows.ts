/** The rows of the status sheet. */
import type { Signal, Stat } from './stats.ts';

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

/** Statuses that the game's code applies by id, so every status sheet needs them. */
export const CORE_STATUSES = {
  smoke: 'smoke',
  inspired: 'inspired',
  impatient: 'impatient',
  letDown: 'let-down',
} as const;
