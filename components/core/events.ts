/** What happened in a tick. Events only go out, to animation, sound and messages. */
import type { CharmEvent } from '#components/charms/events.ts';
import type { CellarEvent } from '#components/cellar/events.ts';
import type { DeskEvent } from '#components/desk/shapes.ts';
import type { Counts } from '#components/effects/language.ts';
import type { Recipe, StepEdit, TraceEntry } from '#components/effects/mix.ts';
import type { FestivalEvent } from '#components/festivals/shapes.ts';
import type { HearthEvent } from '#components/hearth/shapes.ts';
import type { BondReason, Check, Pay, Performance } from '#components/orders/shapes.ts';
import type { Price } from '#components/trade/rows.ts';
import type { Command } from '#systems/commands.ts';
import type { Refusal } from '#systems/core/index.ts';
import type { Serial } from './serial.ts';
import type { Phase } from './time.ts';

export type GameEvent =
  | CharmEvent
  | DeskEvent
  | HearthEvent
  | FestivalEvent
  | CellarEvent
  | { readonly type: 'accepted'; readonly command: Command }
  | { readonly type: 'refused'; readonly command: Command; readonly refusal: Refusal }
  | { readonly type: 'ingredientAdded'; readonly ingredient: string; readonly trace: readonly TraceEntry[] }
  | { readonly type: 'stirred' | 'fired' | 'poured'; readonly trace: readonly TraceEntry[] }
  | {
      readonly type: 'bottled';
      readonly potions: readonly Serial[];
      readonly recipe: Recipe;
      readonly counts: Counts;
      readonly coins: number;
      readonly trace: readonly TraceEntry[];
    }
  | { readonly type: 'stepEdited'; readonly edit: StepEdit }
  | {
      readonly type:
        | 'undone'
        | 'redone'
        | 'cauldronSwitched'
        | 'counterChanged'
        | 'pouredAway'
        | 'catPetted'
        | 'bellRung';
    }
  | {
      readonly type: 'customerEntered' | 'customerReady' | 'greeted' | 'orderAccepted' | 'declined' | 'stormedOut';
      readonly customer: Serial;
    }
  | { readonly type: 'handedBack'; readonly customer: Serial; readonly unmet: readonly Check[] }
  | {
      readonly type: 'sold';
      readonly customer: Serial;
      readonly potionType: string;
      readonly counts: Counts;
      readonly pay: Pay;
      /** The id of the story that this completes, or empty. */
      readonly story: string;
      readonly stars: number;
      /** 0 if another bottle of the brew has earned it. */
      readonly renown: number;
      readonly performance: Performance;
    }
  | { readonly type: 'rankReached'; readonly rank: string }
  | { readonly type: 'changedMind' | 'refunded'; readonly customer: Serial }
  | { readonly type: 'giftGiven'; readonly customer: Serial; readonly ingredient: string; readonly count: number }
  | { readonly type: 'bondChanged'; readonly regular: string; readonly amount: number; readonly reason: BondReason }
  | { readonly type: 'purchased'; readonly offer: string; readonly payer: Serial; readonly paid: readonly Price[] }
  | { readonly type: 'purchaseFailed'; readonly offer: string; readonly missing: readonly Price[] }
  | { readonly type: 'built'; readonly building: string }
  | { readonly type: 'roundServed'; readonly status: string }
  | { readonly type: 'unpacked' | 'cardsDisplaced'; readonly ingredients: readonly string[] }
  | { readonly type: 'statusApplied' | 'statusEnded'; readonly holder: Serial; readonly status: string }
  | { readonly type: 'vitalityChanged'; readonly holder: Serial; readonly amount: number }
  | { readonly type: 'phaseChanged'; readonly phase: Phase; readonly day: number };

export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };
