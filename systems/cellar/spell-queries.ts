/** Reads about spells and other skills. */
import type { Skill } from '#components/cellar-fight.ts';
import { read } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { tuned } from '#systems/core/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { type Spell, spellOf } from './rules/spells.ts';
import { FIGHTING } from './tuning.ts';

/** What a potion on the rack would be below. */
export function spellOfPotion(world: World, potion: Entity): Spell | null {
  return spellOf(read(world.components.Potion, potion), world.content.spells, {
    least: tuned(world, FIGHTING.weakestSpell),
    perPotency: tuned(world, FIGHTING.spellPerPotency),
    most: tuned(world, FIGHTING.strongestSpell),
  });
}

export function skillOfSpell({ name, form, twist, power }: Spell, potion: string): Skill {
  const twisted = { status: twist?.status ?? '', boon: twist?.boon ?? '', flavor: twist?.id ?? null };
  return { name, attack: form.attack, mana: form.mana, power, potion, ...twisted };
}

export function manaCostOf(world: World, caster: Entity, skill: Skill): number {
  return (skill.mana * statOf(world, caster, 'spellCost')) / FULL_PERCENT;
}
