/** The keeper below, and the creatures. */
import type { Skill } from '#components/cellar-fight.ts';
import type { Side } from '#components/cellar/controls.ts';
import type { CreatureDef, WeaponDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { attach, spawn } from '#components/entities.ts';
import { FULL_PERCENT, type StatValues } from '#components/statuses/stats.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { placeAt } from './places.ts';

const KEEPER_RADIUS = 0.35;
const KEEPER_MASS = 1.4;
const STILL: Point = { x: 0, z: 0 };
const TOWARD_VIEWER: Point = { x: 0, z: 1 };

export const NO_INTENT: RowOf<'Intent'> = { move: STILL, aim: STILL, act: 'none', slot: 0, bufferTicks: 0 };

export function spawnUnderground(world: World, owner: Entity, at: Point): Entity {
  const entity = spawn(world, owner);
  attach(world, entity, world.components.Underground, {});
  placeAt(world, entity, at);
  return entity;
}

interface Build {
  readonly side: Side;
  readonly radius: number;
  readonly mass: number;
  readonly flies: boolean;
  readonly stats: Partial<StatValues> & Pick<StatValues, 'maxVitality'>;
}

function spawnFighter(world: World, owner: Entity, at: Point, { stats, ...build }: Build): Entity {
  const { Body, Intent, BaseStats, Vitality } = world.components;
  const fighter = spawnUnderground(world, owner, at);
  attach(world, fighter, Body, { ...build, facing: TOWARD_VIEWER, velocity: STILL, shove: STILL });
  attach(world, fighter, Intent, NO_INTENT);
  attach(world, fighter, BaseStats, { values: stats });
  attach(world, fighter, Vitality, { value: stats.maxVitality });
  return fighter;
}

/** An attack as it stands in the sheet, at no cost in mana. */
export function plainSkill(world: World, attack: string): Skill {
  const { name } = rowOf(world.content.attacks, attack);
  return { name, attack, mana: 0, power: FULL_PERCENT, status: '', boon: '', potion: '', flavor: null };
}

export function teach(world: World, fighter: Entity, known: readonly (Skill | null)[]): void {
  attach(world, fighter, world.components.Skills, { known, cooldownTicks: known.map(() => 0) });
}

export function firstWeapon(world: World): WeaponDef {
  return [...world.content.weapons.values()].reduce((first, next) => (next.depth < first.depth ? next : first));
}

export function spawnKeeper(world: World, run: Entity, stats: Build['stats']): Entity {
  const { Keeper, Mana } = world.components;
  const build = { side: 'keeper', radius: KEEPER_RADIUS, mass: KEEPER_MASS, flies: false, stats } as const;
  const keeper = spawnFighter(world, run, STILL, build);
  attach(world, keeper, Keeper, { weapon: firstWeapon(world).id, ledge: STILL });
  attach(world, keeper, Mana, { value: 0 });
  teach(world, keeper, []);
  return keeper;
}

export function spawnCreature(world: World, floor: Entity, def: CreatureDef, at: Point): Entity {
  const { id, radius, mass, flies, phases } = def;
  const stats = { maxVitality: def.vitality, walkSpeed: def.speed };
  const creature = spawnFighter(world, floor, at, { side: 'creatures', radius, mass, flies, stats });
  const mind = { phase: 0, isAlert: false, restTicks: 0, path: [], pathTicks: 0 };
  attach(world, creature, world.components.Creature, { id, ...mind });
  const skills = phases[0].attacks.map((attack) => plainSkill(world, attack));
  teach(world, creature, skills);
  return creature;
}
