/** Fits a run that was saved with other sheets to today's. It goes on, with today's numbers, if its floor still exists. */
import type { Skill } from '#components/cellar-fight.ts';
import { despawn, detach, each, has, only } from '#components/entities.ts';
import { RESOURCES } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { firstWeapon, plainSkill, teach } from '#prefabs/fighters.ts';
import { readable, refundIngredient, type Worth } from '#src/save/worth.ts';
import { creatureDef, endRun, runOf, skillOfSpell, weighDown } from '#systems/cellar/index.ts';
import { spellFor } from '#systems/cellar/rules/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { addToShelf } from '#systems/ingredients/index.ts';
import { rebuildStats } from '#systems/statuses/index.ts';
import { changeBalance } from '#systems/trade/index.ts';

/** Call it once the statuses fit. Returns a note for each loss. */
export function fitCellar(world: World, worth: Worth): string[] {
  const { Run, Ride } = world.components;
  const run = runOf(world);
  if (run === undefined) return [];
  const notes = fitHaul(world, run, worth);
  const depths = [Run.depth[run], has(world, run, Ride) ? Ride.to[run] : 0].filter((depth) => depth > 0);
  if (world.content.depths.size === 0 || depths.some((depth) => !world.content.depths.has(String(depth)))) {
    rebuildStats(world, shopOf(world));
    endRun(world, false);
    return [...notes, t('lost.run')];
  }
  clearUnknown(world);
  for (const creature of each(world, world.components.Creature)) fitCreature(world, creature);
  fitKeeper(world, only(world, world.components.Keeper));
  return notes;
}

function fitHaul(world: World, run: Entity, worth: Worth): string[] {
  const { Run } = world.components;
  const lost = Run.haul[run].filter(({ id }) => !world.content.loot.has(id));
  Run.haul[run] = Run.haul[run].filter((find) => !lost.includes(find));
  return lost.map(({ id, count }) => {
    const resource = RESOURCES.find((name) => name === id);
    if (resource) changeBalance(world, shopOf(world), resource, count);
    else if (world.content.ingredients.has(id)) addToShelf(world, id, count);
    else return refundIngredient(world, worth, id, count);
    return t('lost.loot', { lost: readable(id) });
  });
}

function clearUnknown(world: World): void {
  const { Creature, Loot, WeaponStand, Shrine, Trap, Projectile, Attack } = world.components;
  const { creatures, loot, weapons, shrines, traps, projectiles } = world.content;
  const sheets = [
    [Creature, creatures],
    [Loot, loot],
    [WeaponStand, weapons],
    [Shrine, shrines],
    [Trap, traps],
    [Projectile, projectiles],
  ] as const;
  for (const [store, sheet] of sheets) {
    for (const thing of each(world, store)) if (!sheet.has(store.id[thing])) despawn(world, thing);
  }
  // Its row, or the skill in its slot, may be another now.
  for (const fighter of each(world, Attack)) detach(world, fighter, Attack);
}

function fitCreature(world: World, creature: Entity): void {
  const { Creature, Body, BaseStats } = world.components;
  const { phases, radius, mass, flies, vitality, speed } = creatureDef(world, creature);
  Creature.phase[creature] = Math.min(Creature.phase[creature], phases.length - 1);
  const skills = phases[Creature.phase[creature]].attacks.map((attack) => plainSkill(world, attack));
  teach(world, creature, skills);
  Body.radius[creature] = radius;
  Body.mass[creature] = mass;
  Body.flies[creature] = flies;
  BaseStats.values[creature] = { maxVitality: vitality, walkSpeed: speed };
}

function fitKeeper(world: World, keeper: Entity): void {
  const { Keeper, Skills } = world.components;
  if (!world.content.weapons.has(Keeper.weapon[keeper])) Keeper.weapon[keeper] = firstWeapon(world).id;
  Skills.known[keeper] = Skills.known[keeper].map((skill) => skill && fitSkill(world, skill));
  weighDown(world, keeper);
}

function fitSkill(world: World, { attack, potion, flavor, power }: Skill): Skill | null {
  if (potion === '') return world.content.attacks.has(attack) ? plainSkill(world, attack) : null;
  const spell = spellFor(world.content.spells, potion, flavor, power);
  return spell && skillOfSpell(spell, potion);
}
