/** All that the cellar's picture needs to know of the world, as plain data. */
import type { AttackDef, CreatureDef, LootDef, ProjectileDef, TrapDef, WeaponDef } from '#components/cellar/sheets.ts';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import type { RowOf } from '#components/world.ts';
import type { FloorOutline } from './scenery/relief.ts';

export interface Seen extends Point {
  readonly serial: Serial;
}

export interface SeenAttack extends Pick<RowOf<'Attack'>, 'role' | 'index' | 'stage'> {
  readonly def: AttackDef;
  /** Of its stage, from 0 to 1. */
  readonly progress: number;
  /** Of a spell's flavor; null for any other attack. */
  readonly colour: string | null;
}

export interface SeenFighter extends Seen {
  readonly look: CreatureDef['look'] | 'keeper';
  readonly weapon: WeaponDef['look'] | null;
  readonly isGuardian: boolean;
  readonly radius: number;
  readonly heading: number;
  readonly speed: number;
  /** The share of its vitality that is left. */
  readonly health: number;
  readonly statuses: readonly string[];
  readonly attack: SeenAttack | null;
  /** Each runs from 0 to 1, and is null while it is not happening. */
  readonly roll: number | null;
  readonly stagger: number | null;
  readonly fall: number | null;
  readonly faint: number | null;
}

export interface SeenRide {
  readonly direction: 'down' | 'up';
  readonly progress: number;
  /** True until the floor that is being left has given way to the next. */
  readonly isLeaving: boolean;
}

export interface SeenTrap extends Seen, Pick<RowOf<'Trap'>, 'state' | 'muzzle'> {
  readonly def: TrapDef;
  readonly secondsInState: number;
}

export interface CellarState {
  readonly floor: FloorOutline | null;
  readonly ride: SeenRide | null;
  readonly isLiftLocked: boolean;
  readonly isHitStopped: boolean;
  readonly keeper: SeenFighter;
  readonly creatures: readonly SeenFighter[];
  readonly caskets: readonly Seen[];
  readonly pots: readonly Seen[];
  readonly loot: readonly (Seen & { readonly def: LootDef; readonly seconds: number })[];
  readonly stands: readonly (Seen & { readonly look: WeaponDef['look'] })[];
  readonly shrines: readonly (Seen & RowOf<'Shrine'> & { readonly colour: string })[];
  readonly traps: readonly SeenTrap[];
  readonly clouds: readonly (Seen & { readonly radius: number; readonly secondsLeft: number })[];
  readonly projectiles: readonly (Seen & {
    readonly def: ProjectileDef;
    readonly heading: number;
    readonly colour: string;
  })[];
  /** For the events, which name rows by id. */
  attackOf(id: string): AttackDef;
  projectileOf(id: string): ProjectileDef;
}
