/** The cellar's sheets, as read. Lengths are in metres, times in seconds and angles in degrees. */
import type { Flavor } from '#components/effects/language.ts';
import type { FloorLook } from './floor-plan.ts';

/** The models that the sheets can name. */
export const CREATURE_LOOKS = ['slime', 'rat', 'beetle', 'toadstool', 'bat', 'puffer', 'golem', 'warden'] as const;
export const WEAPON_LOOKS = ['ladle', 'poker', 'broom', 'pestle', 'sickle'] as const;
export const PROJECTILE_LOOKS = ['orb', 'spark', 'lance', 'dart', 'spore', 'blade'] as const;

export interface DepthDef {
  /** Its number, from 1. */
  readonly id: string;
  readonly name: string;
  readonly look: FloorLook;
  readonly rooms: number;
  /** Drawn evenly, so one that is listed twice is twice as common. */
  readonly creatures: readonly string[];
  readonly creaturesPerRoom: number;
  readonly traps: readonly string[];
  readonly trapCount: number;
  /** Percent of the rooms that have a pit. */
  readonly pits: number;
  readonly shrines: number;
  /** The creature that locks the lift, or empty. */
  readonly guardian: string;
  /** How many charms its casket offers, and at what strength. With none it has no casket. */
  readonly charms: number;
  readonly charmStrength: number;
}

/**
 * What an attack does as it strikes.
 * `arc`: a wedge ahead, `reach` long and `spread` wide. At 360 it is a ring.
 * `line`: a strip ahead, `reach` long and `width` wide.
 * `shot`: `count` projectiles, fanned over `spread`.
 * `cloud`: a zone of radius `reach` that keeps an aura applied.
 * `summon`: `count` creatures.
 * `self`: only the healing and the boon.
 */
export const ATTACK_SHAPES = ['arc', 'line', 'shot', 'cloud', 'summon', 'self'] as const;

/** What a blow, a projectile or a trap does to whoever it meets. */
export interface Harm {
  readonly damage: number;
  /** Metres that it throws something of mass 1. */
  readonly knock: number;
  /** For the target; or empty. */
  readonly status: string;
}

/** One move of a weapon, a creature, a spell or a shrine's ability. */
export interface AttackDef extends Harm {
  readonly id: string;
  readonly name: string;
  readonly shape: (typeof ATTACK_SHAPES)[number];
  readonly windUp: number;
  readonly strike: number;
  readonly recovery: number;
  readonly cooldown: number;
  readonly reach: number;
  readonly spread: number;
  readonly width: number;
  /** How far it carries the attacker while it strikes. */
  readonly lunge: number;
  /** Vitality for the attacker. */
  readonly heals: number;
  /** A status for the attacker, or empty. */
  readonly boon: string;
  /** The id of a shot's projectile, a cloud's aura or a summoned creature. */
  readonly makes: string;
  readonly count: number;
}

export interface ProjectileDef extends Harm {
  readonly id: string;
  readonly look: (typeof PROJECTILE_LOOKS)[number];
  readonly colour: string;
  readonly speed: number;
  readonly range: number;
  readonly radius: number;
  readonly pierces: boolean;
  /** The radius in which it harms where it ends; 0 for none. */
  readonly burst: number;
  /** Degrees a second that it turns toward the nearest foe. */
  readonly homing: number;
}

export interface WeaponDef {
  readonly id: string;
  readonly name: string;
  readonly look: (typeof WEAPON_LOOKS)[number];
  /** Attacks. */
  readonly combo: readonly string[];
  readonly heavy: string;
  readonly weight: number;
  /** Where it is found. The keeper sets out with the first of depth 0. */
  readonly depth: number;
  readonly text: string;
}

/** `chase` closes in, `keep away` holds its distance, and `flit` backs off after each attack. */
export const TACTICS = ['chase', 'keep away', 'flit'] as const;

export interface PhaseDef {
  /** It begins under this percent of vitality. */
  readonly below: number;
  readonly attacks: readonly string[];
}

export interface CreatureDef {
  readonly id: string;
  readonly name: string;
  readonly look: (typeof CREATURE_LOOKS)[number];
  readonly vitality: number;
  readonly speed: number;
  readonly radius: number;
  readonly mass: number;
  readonly flies: boolean;
  readonly tactic: (typeof TACTICS)[number];
  /** At least one; the first is below 100. */
  readonly phases: readonly PhaseDef[];
  /** A status that it gains with each later phase, or empty. */
  readonly fury: string;
  /** Rows of loot, one of which it may leave, and the percent chance that it does. */
  readonly drops: readonly string[];
  readonly dropChance: number;
  /** The building that its first defeat earns the shop, or empty. */
  readonly reward: string;
  readonly text: string;
}

/** A potion's type gives its spell a form. */
export interface SpellFormDef {
  readonly kind: 'type';
  /** A potion type's id. */
  readonly id: string;
  readonly name: string;
  readonly attack: string;
  readonly mana: number;
  readonly text: string;
}

/** Its dominant flavor adds a status for the target, or one for the caster. */
export interface SpellTwistDef {
  readonly kind: 'flavor';
  readonly id: Flavor;
  readonly name: string;
  readonly status: string;
  readonly boon: string;
  readonly text: string;
}

export type SpellDef = SpellFormDef | SpellTwistDef;

/** What one prayer adds to those before it. All but the ability are statuses. */
export interface Blessing {
  readonly forRun: readonly string[];
  /** The keeper has these on every later run too. */
  readonly forGood: readonly string[];
  readonly forShop: readonly string[];
  /** An attack, or empty. */
  readonly ability: string;
  readonly text: string;
}

export interface ShrineDef {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  /** One for each prayer, from the first. */
  readonly blessings: readonly Blessing[];
}

export const TRAP_KINDS = ['spikes', 'gas', 'darts'] as const;

export interface TrapDef extends Harm {
  readonly id: string;
  readonly name: string;
  readonly kind: (typeof TRAP_KINDS)[number];
  /** From the click of the plate until it springs; how long it stays sprung; and then until it is armed again. */
  readonly delay: number;
  readonly seconds: number;
  readonly rearm: number;
  /** Of the spikes or the gas. */
  readonly radius: number;
  /** The aura of gas, or the projectile of darts. */
  readonly makes: string;
  readonly count: number;
}

/** A `status` is used on the spot. The others go into the haul. */
export const LOOT_KINDS = ['ingredient', 'resource', 'status'] as const;

export interface LootDef {
  /** That of the ingredient, the resource or the status. */
  readonly id: string;
  readonly kind: (typeof LOOT_KINDS)[number];
  /** The first depth at which it lies about. */
  readonly depth: number;
  /** How often it is drawn there; 0 for what only creatures leave. */
  readonly chance: number;
  readonly weight: number;
}

/** A regular's quest for something from the cellar. It has no last day. */
export interface ErrandDef {
  readonly id: string;
  readonly customer: string;
  readonly title: string;
  readonly ingredient: string;
  readonly count: number;
  readonly pay: number;
  readonly line: string;
  readonly ending: string;
}

/** Each may be absent. Without depths there is no cellar. */
export interface CellarContent {
  readonly depths: ReadonlyMap<string, DepthDef>;
  readonly attacks: ReadonlyMap<string, AttackDef>;
  readonly projectiles: ReadonlyMap<string, ProjectileDef>;
  readonly weapons: ReadonlyMap<string, WeaponDef>;
  readonly creatures: ReadonlyMap<string, CreatureDef>;
  readonly spells: ReadonlyMap<string, SpellDef>;
  readonly shrines: ReadonlyMap<string, ShrineDef>;
  readonly traps: ReadonlyMap<string, TrapDef>;
  readonly loot: ReadonlyMap<string, LootDef>;
  readonly errands: ReadonlyMap<string, ErrandDef>;
}

/** Statuses that the cellar's code applies by id. A status sheet needs them once there are depths. */
export const CELLAR_STATUSES = {
  /** A stack for each point of damage, of healing and of weight. */
  wound: 'wound',
  mend: 'mend',
  laden: 'laden',
  dodging: 'dodging',
  gentle: 'gentle',
} as const;
