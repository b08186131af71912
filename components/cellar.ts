/** The cellar: a run, its floor, and the things that stand on it. Those who fight are in cellar-fight.ts. */
import * as z from 'zod/mini';
import { FLOOR_LOOKS } from '#components/cellar/floor-plan.ts';
import type { Serial } from '#components/core/serial.ts';
import { derived, field, saved, unchecked } from './define.ts';

/** There from the first dealings with the cellar: what lasts from run to run. */
export const CellarRecord = saved(
  { kind: 'one or none', ownedBy: ['nobody'] },
  {
    runs: field.count,
    lastRunDay: field.count,
    deepest: field.count,
    /** By the shrine's id. */
    prayers: z.record(field.text, field.count),
    errandsDone: z.array(field.text),
  },
);

/** How many caskets have come home, and the day of the last. */
export const CasketRecord = saved({ on: ['CellarRecord'] }, { count: field.count, lastDay: field.count });

/** On the shop for the one tick in which the keeper steps onto the lift; `beginRun` takes it off. */
export const Descent = derived({
  potions: unchecked<readonly Serial[]>(),
  isGentle: field.flag,
  depth: field.count,
});

/** One trip down. It owns the keeper and the floor. */
export const Run = saved(
  { kind: 'one or none', ownedBy: ['nobody'] },
  {
    seed: field.text,
    /** Of the floor that stands; 0 until the first is made. */
    depth: field.count,
    isGentle: field.flag,
    haul: field.finds,
    ticks: field.count,
    defeated: field.count,
    potsBroken: field.count,
  },
);

/** On the run while the keeper carries the casket of this depth. */
export const CarriedCasket = saved({ on: ['Run'] }, { depth: field.count });

/** Put on the run to ride to a depth, or with 0 home; `startRides` takes it off. */
export const RideIntent = derived({ to: field.count });

/** On the run while the lift moves. On the way down, the floor of depth `to` replaces the last one early in the ride. */
export const Ride = saved(
  { on: ['Run'] },
  {
    direction: z.enum(['down', 'up']),
    to: field.count,
    ticks: field.count,
    length: field.count,
  },
);

/** On the run after a blow lands: the fight stands still, though presses are kept. */
export const HitStop = saved({ on: ['Run'] }, { ticksLeft: field.count });

/** It owns all that is on it but the keeper. */
export const Floor = saved(
  { kind: 'one or none', ownedBy: ['Run'] },
  {
    depth: field.count,
    look: z.enum(FLOOR_LOOKS),
    terrain: z.readonly(z.array(z.string().check(z.regex(/^[#. ]+$/))).check(z.minLength(1))),
    rooms: z.readonly(z.array(z.object({ x: field.count, z: field.count, width: field.count, depth: field.count }))),
    start: field.point,
    lift: field.point,
  },
);

/** On whatever has a Position in the cellar. Zones and signals do not pass between it and the shop. */
export const Underground = saved({ on: ['Position'] }, {});

/** What it holds is the id of a row of loot, or empty. */
export const Pot = saved({ kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] }, { holds: field.text });

/** It can be picked up once it has lain a moment, and then flies to a keeper who is near. */
export const Loot = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] },
  { id: field.lootId, age: field.count },
);

export const WeaponStand = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] },
  { id: field.weaponId },
);

/** Each hears one prayer. */
export const Shrine = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] },
  { id: field.shrineId, isSpent: field.flag },
);

/** It holds a choice of the cellar's charms. */
export const Casket = saved({ kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] }, {});

const TRAP_STATES = ['armed', 'pressed', 'sprung', 'resting'] as const;

/** A pressure plate. */
export const Trap = saved(
  { kind: 'many', ownedBy: ['Floor'], comesWith: ['Underground'] },
  {
    id: field.trapId,
    state: z.enum(TRAP_STATES),
    ticksInState: field.count,
    muzzle: field.point,
  },
);
