/** What happened in a tick. Events only go out, to animation, sound and messages. */
import type { Command, Refusal } from './commands.ts';
import type { Phase, Price } from './content.ts';
import type { Counts } from './effects.ts';
import type { TraceEntry } from './mix.ts';
import type { Check, Pay } from './orders.ts';
import type { Serial } from './serial.ts';

export type GameEvent =
  | { readonly type: 'accepted'; readonly command: Command }
  | { readonly type: 'refused'; readonly command: Command; readonly refusal: Refusal }
  | { readonly type: 'ingredientAdded'; readonly ingredient: string; readonly trace: readonly TraceEntry[] }
  | { readonly type: 'stirred' | 'fired'; readonly trace: readonly TraceEntry[] }
  | {
      readonly type: 'bottled';
      readonly potions: readonly Serial[];
      readonly counts: Counts;
      readonly coins: number;
      readonly trace: readonly TraceEntry[];
    }
  | { readonly type: 'undone' | 'pouredAway' | 'catPetted' | 'bellRung' }
  | {
      readonly type: 'customerEntered' | 'customerReady' | 'greeted' | 'orderAccepted' | 'declined' | 'stormedOut';
      readonly customer: Serial;
    }
  | { readonly type: 'handedBack'; readonly customer: Serial; readonly unmet: readonly Check[] }
  | { readonly type: 'sold'; readonly customer: Serial; readonly counts: Counts; readonly pay: Pay }
  | { readonly type: 'purchased'; readonly offer: string; readonly payer: Serial; readonly paid: readonly Price[] }
  | { readonly type: 'purchaseFailed'; readonly offer: string; readonly missing: readonly Price[] }
  | { readonly type: 'built'; readonly building: string }
  | { readonly type: 'roundServed'; readonly status: string }
  | { readonly type: 'unpacked'; readonly ingredients: readonly string[] }
  | { readonly type: 'statusApplied' | 'statusEnded'; readonly holder: Serial; readonly status: string }
  | { readonly type: 'vitalityChanged'; readonly holder: Serial; readonly amount: number }
  | { readonly type: 'phaseChanged'; readonly phase: Phase; readonly day: number };

export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };
