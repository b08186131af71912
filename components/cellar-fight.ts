/** Those who fight in the cellar. The keeper and the creatures differ only in who writes their Intent. */
import * as z from 'zod/mini';
import { ACTS, SIDES } from '#components/cellar/controls.ts';
import { FLAVORS } from '#components/effects/language.ts';
import { field, saved } from './define.ts';

const share = z.number().check(z.gte(-1), z.lte(1));
/** At most 1 long. */
const direction = z.object({ x: share, z: share });
/** Metres a second. */
const velocity = z.object({ x: z.number(), z: z.number() });
const timer = { ticks: field.count, length: field.count };
/** Serial numbers of those who have been hit already, and may be gone. */
const struck = z.readonly(z.array(field.count));

export const Keeper = saved(
  { kind: 'one or none', ownedBy: ['Run'], comesWith: ['Body', 'Mana'] },
  {
    weapon: field.weaponId,
    /** The last safe ground, to come back to from a pit. */
    ledge: field.point,
  },
);

export const Creature = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Body'] },
  {
    id: field.creatureId,
    /** From 0. */
    phase: field.count,
    isAlert: field.flag,
    /** Until it may attack again. */
    restTicks: field.count,
    /** The way to the keeper around walls and pits, and the ticks until it is looked for anew. */
    path: z.readonly(z.array(field.point)),
    pathTicks: field.count,
  },
);

/** On the creature that locks the lift. */
export const Guardian = saved({ on: ['Creature'] }, {});

/** All that a player or a creature's mind can write. */
export const Intent = saved(
  { on: ['Body'] },
  {
    move: direction,
    /** Of no length to leave it to the aim assist. */
    aim: direction,
    act: z.enum(ACTS),
    slot: field.count,
    /** How much longer the act waits for its chance. */
    bufferTicks: field.count,
  },
);

export const Body = saved(
  { on: ['Keeper', 'Creature'], comesWith: ['Underground', 'Intent', 'Skills', 'BaseStats', 'Vitality'] },
  {
    side: z.enum(SIDES),
    radius: field.amount,
    mass: field.amount,
    flies: field.flag,
    facing: direction,
    /** Under its own power. */
    velocity,
    /** From being knocked back. It dies away. */
    shove: velocity,
  },
);

const skill = z.object({
  name: field.text,
  attack: field.text,
  mana: field.amount,
  /** Percent of the attack's damage and healing. */
  power: field.amount,
  /** Statuses for the target and for the user, besides the attack's own; or empty. */
  status: field.text,
  boon: field.text,
  /** Of a spell: its potion's type and dominant flavor. Otherwise empty and null. */
  potion: field.text,
  flavor: z.nullable(z.enum(FLAVORS)),
});
export type Skill = z.infer<typeof skill>;

/** By slot: a creature's attacks, or the keeper's spells and ability. */
export const Skills = saved(
  { on: ['Body'] },
  {
    known: z.readonly(z.array(z.nullable(skill))),
    cooldownTicks: z.readonly(z.array(field.count)),
  },
);

export const Mana = saved({ on: ['Keeper'] }, { value: field.amount });

const ATTACK_STAGES = ['windUp', 'strike', 'recovery'] as const;
const ATTACK_ROLES = ['first', 'middle', 'last', 'heavy', 'skill'] as const;

/** On whoever is attacking, along their Body's facing. `ticks` and `length` are those of the stage. */
export const Attack = saved(
  { on: ['Body'] },
  {
    id: field.attackId,
    role: z.enum(ATTACK_ROLES),
    /** Its place in the combo, or its skill's slot. */
    index: field.count,
    /** Percent of its row's damage, from the stats as they were when it began. */
    power: field.amount,
    stage: z.enum(ATTACK_STAGES),
    ...timer,
    struck,
  },
);

/** After a light blow: which one comes next, if it comes soon. */
export const Combo = saved({ on: ['Body'] }, { next: field.count, ticksLeft: field.count });

export const Roll = saved({ on: ['Body'] }, timer);
/** Reeling from a blow. */
export const Stagger = saved({ on: ['Body'] }, timer);
export const Falling = saved({ on: ['Body'] }, timer);
/** Out of vitality. At its end a creature is gone, and the keeper wakes upstairs. */
export const Fainting = saved({ on: ['Body'] }, timer);

/** A spell's, a creature's or a trap's. */
export const Projectile = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] },
  {
    id: field.projectileId,
    side: z.enum(SIDES),
    heading: direction,
    metresLeft: field.amount,
    /** Percent of its row's damage. */
    power: field.amount,
    /** For the target, besides its row's; or empty. */
    status: field.text,
    flavor: z.nullable(z.enum(FLAVORS)),
    struck,
  },
);
