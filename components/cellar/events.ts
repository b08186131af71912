/** What happens in the cellar. Damage and healing are told by `vitalityChanged`, as they are upstairs. */
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';

/** So many of a row of loot. */
export interface Find {
  readonly id: string;
  readonly count: number;
}

interface Deed {
  readonly who: Serial;
  readonly at: Point;
}

export type CellarEvent =
  | { readonly type: 'rideBegan'; readonly direction: 'down' | 'up' }
  | { readonly type: 'floorMade' | 'liftArrived'; readonly depth: number }
  | { readonly type: 'liftUnlocked' | 'keeperFainted' }
  | {
      readonly type: 'runEnded';
      readonly hasFainted: boolean;
      readonly depth: number;
      readonly haul: readonly Find[];
      readonly lost: readonly Find[];
    }
  | (Deed & { readonly type: 'attackBegan' | 'attackStruck'; readonly attack: string })
  | (Deed & { readonly type: 'spellCast'; readonly slot: number })
  | (Deed & { readonly type: 'rolled' | 'dodged' | 'noticed' | 'fell' | 'climbedBack' | 'summoned' | 'outOfMana' })
  | (Deed & { readonly type: 'blowLanded'; readonly from: Point; readonly damage: number; readonly isHeavy: boolean })
  | (Deed & { readonly type: 'creatureDefeated'; readonly creature: string })
  | (Deed & { readonly type: 'phaseBegan'; readonly phase: number })
  | { readonly type: 'projectileFired' | 'projectileEnded'; readonly projectile: string; readonly at: Point }
  | { readonly type: 'potShattered'; readonly pot: Serial; readonly at: Point; readonly from: Point }
  | { readonly type: 'platePressed' | 'trapSprung'; readonly trap: string; readonly at: Point }
  | { readonly type: 'lootTaken'; readonly loot: string; readonly at: Point }
  | { readonly type: 'casketTaken'; readonly at: Point }
  | { readonly type: 'weaponTaken'; readonly weapon: string; readonly at: Point }
  | { readonly type: 'prayed'; readonly shrine: string; readonly prayer: number; readonly at: Point }
  | { readonly type: 'errandDone'; readonly errand: string };
