/** The hearth's plain shapes: energy, towers, cards and events. */
import type { Serial } from '#components/core/serial.ts';

/** Lowest to highest. */
export const ENERGY_KINDS = ['body', 'mind', 'heart', 'spirit'] as const;
export type EnergyKind = (typeof ENERGY_KINDS)[number];

/** EnergyAmounts of each kind, in the order of `ENERGY_KINDS`. */
export type EnergyAmounts = readonly number[];
export const NO_ENERGY: EnergyAmounts = ENERGY_KINDS.map(() => 0);

/** What a tower brings, and what it asks for. */
export interface TowerEnergy {
  readonly own: EnergyAmounts;
  readonly cost: number;
  readonly accepts: readonly EnergyKind[];
}

export interface TowerFlow {
  /** Its own energy, and all that arrives. */
  readonly total: EnergyAmounts;
  readonly extra: EnergyAmounts;
  /** The part of the cost that is left unpaid. At 0 the tower is powered. */
  readonly short: number;
}

export const MANTEL = { columns: 7, rows: 5 } as const;

/** A place for one tower. */
export interface Socket {
  readonly column: number;
  readonly row: number;
}

export const PERMANENT_TOWER_KINDS = ['source', 'friend', 'sweetheart', 'station', 'hook'] as const;
export const EVENT_SIZES = ['small', 'large', 'heavy'] as const;

/** The models of towers. */
export const TOWER_LOOKS = [
  'sleep',
  'breakfast',
  'cat',
  'friend',
  'sweetheart',
  'pot',
  'frost',
  'garden',
  'incense',
  'desk',
  'lift',
  'hook',
  ...EVENT_SIZES,
] as const;
export type TowerLook = (typeof TOWER_LOOKS)[number];

/** A tower that stays from day to day. */
export interface PermanentTowerDef extends TowerEnergy {
  readonly id: string;
  readonly name: string;
  readonly kind: (typeof PERMANENT_TOWER_KINDS)[number];
  readonly look: TowerLook;
  /** A station stands if any of these buildings or parts of the game is there. A friend's row names the regular. */
  readonly needs: readonly string[];
  /** For a sweetheart: a fact of the story that must be known before they can be asked, or empty. */
  readonly after: string;
  /** What the shop has while a station is powered. */
  readonly status: string;
  /** What each charge of a hook's tower costs, in turn. They add up to its cost. */
  readonly charges: readonly number[];
  /** How much powering it, or each charge of it, counts for when the hearth is arranged. */
  readonly worth: number;
  readonly text: string;
}

/** A card that places a tower for one day. */
export interface EventDef extends TowerEnergy {
  readonly id: string;
  readonly name: string;
  readonly size: (typeof EVENT_SIZES)[number];
  readonly icon: string;
  readonly weight: number;
  readonly day: number;
  /** What leaving it unpowered brings. */
  readonly status: string;
  readonly gloom: number;
  /** An ingredient that powering it brings, or empty. */
  readonly gift: string;
  readonly text: string;
}

/** The branches of the skill tree, one for each kind of energy and in the same order. */
export const PATHS = ['rest', 'clarity', 'company', 'wonder'] as const;
export type Path = (typeof PATHS)[number];

export const REMEDY_TYPES = ['boost', 'ease'] as const;

/** What a remedy does to a tower: a boost adds energy of its path's kind, and an ease lowers the cost. */
export interface RemedyEffect {
  readonly type: (typeof REMEDY_TYPES)[number];
  readonly path: Path;
  readonly power: number;
}

export interface RemedyDef extends RemedyEffect {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  /** In the morning's moments. */
  readonly cost: number;
  readonly weight: number;
  readonly awareness: number;
  readonly text: string;
}

/** `power` and `waking` are for the skill's own path: its remedies, and its kind of energy on waking. */
export const PERKS = ['threads', 'reach', 'moments', 'cards', 'habits', 'comfort', 'power', 'waking'] as const;
export type Perk = (typeof PERKS)[number];

export interface SkillDef {
  readonly id: string;
  readonly name: string;
  readonly path: Path;
  /** The skill that it grows from, or empty. */
  readonly requires: string;
  /** In its path's experience. */
  readonly cost: number;
  readonly perk: Perk;
  readonly amount: number;
}

export interface HearthContent {
  readonly towers: ReadonlyMap<string, PermanentTowerDef>;
  readonly events: ReadonlyMap<string, EventDef>;
  readonly remedies: ReadonlyMap<string, RemedyDef>;
  readonly skills: ReadonlyMap<string, SkillDef>;
}

export const FULL_GLOOM = 100;

export type HearthEvent =
  | { readonly type: 'threadTied' | 'threadCut' | 'towerMoved' | 'remedyLifted' | 'hearthArranged' }
  | { readonly type: 'towerPowered' | 'towerDimmed'; readonly tower: Serial }
  | { readonly type: 'remedyPlayed' | 'habitKept' | 'skillLearned'; readonly id: string }
  | { readonly type: 'hookChosen'; readonly hook: number }
  | { readonly type: 'hookCharged'; readonly hook: number; readonly charge: number }
  | { readonly type: 'sweetheartChosen' | 'friendSwapped'; readonly regular: string }
  | { readonly type: 'awarenessGrew'; readonly awareness: number }
  | {
      readonly type: 'hearthSettled';
      readonly tended: number;
      readonly left: number;
      readonly gifts: readonly string[];
    };
