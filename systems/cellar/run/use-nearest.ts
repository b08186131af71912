/** Praying at a shrine, and taking up a weapon or a casket. */
import { ABILITY_SLOT } from '#components/cellar/controls.ts';
import { rowOf } from '#components/core/content.ts';
import { attach, despawn, detach, has, only } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { plainSkill, teach } from '#prefabs/fighters.ts';
import { isLiftLocked, prayersAt, recordOf, usableNear } from '#systems/cellar/queries.ts';
import { noteInRecord } from '#systems/cellar/record.ts';
import { applyStatusIfAny, weighDown } from '#systems/cellar/stacks.ts';
import { positionOf, shopOf } from '#systems/core/index.ts';

/** Tells whether there was anything to use. */
export function useNearest(world: World, fighter: Entity): boolean {
  const { Shrine, Keeper, Casket } = world.components;
  const thing = usableNear(world, fighter);
  if (thing === undefined) return false;
  if (has(world, thing, Shrine)) pray(world, fighter, thing);
  else if (!has(world, fighter, Keeper)) return true;
  else if (has(world, thing, Casket)) takeCasket(world, thing);
  else swapWeapon(world, fighter, thing);
  return true;
}

/** A prayer grants its own blessing and all the earlier ones. Only the keeper's prayers are remembered. */
function pray(world: World, fighter: Entity, shrine: Entity): void {
  const { Shrine, Skills, Keeper } = world.components;
  const { id, blessings } = rowOf(world.content.shrines, Shrine.id[shrine]);
  const isKeeper = has(world, fighter, Keeper);
  const prayer = Math.min(blessings.length, isKeeper ? prayersAt(world, id) + 1 : 1);
  const granted = blessings.slice(0, prayer);
  Shrine.isSpent[shrine] = true;

  for (const status of granted.flatMap(({ forRun, forGood }) => [...forRun, ...forGood]))
    applyStatusIfAny(world, fighter, status);
  const ability = granted.findLast((blessing) => blessing.ability !== '')?.ability;
  if (ability) teach(world, fighter, [...Skills.known[fighter].slice(0, ABILITY_SLOT), plainSkill(world, ability)]);
  if (isKeeper) {
    for (const status of granted.flatMap(({ forShop }) => forShop)) applyStatusIfAny(world, shopOf(world), status);
    noteInRecord(world, { prayers: { ...recordOf(world).prayers, [id]: prayer } });
  }
  world.events.push({ type: 'prayed', shrine: id, prayer, at: positionOf(world, shrine) });
}

/** The old one stays on the stand, to change back to. */
function swapWeapon(world: World, keeper: Entity, stand: Entity): void {
  const { Keeper, WeaponStand, Combo } = world.components;
  const weapon = WeaponStand.id[stand];
  WeaponStand.id[stand] = Keeper.weapon[keeper];
  Keeper.weapon[keeper] = weapon;
  detach(world, keeper, Combo);
  weighDown(world, keeper);
  world.events.push({ type: 'weaponTaken', weapon, at: positionOf(world, stand) });
}

/** In place of any that is carried. A guardian keeps it until it falls. */
function takeCasket(world: World, casket: Entity): void {
  if (isLiftLocked(world)) return;
  const { Run, CarriedCasket } = world.components;
  const run = only(world, Run);
  attach(world, run, CarriedCasket, { depth: Run.depth[run] });
  world.events.push({ type: 'casketTaken', at: positionOf(world, casket) });
  despawn(world, casket);
}
