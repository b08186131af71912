/** The keeper's spells and ability, as buttons. */
import type { Skill } from '#components/cellar-fight.ts';
import { rowOf } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import type { Entity, World } from '#components/world.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { manaCostOf } from '#systems/cellar/index.ts';

export interface SkillView {
  readonly name: string;
  readonly text: string;
  readonly mana: number;
  readonly power: number;
  readonly isAffordable: boolean;
  /** The share of its cooldown that is left. */
  readonly cooling: number;
  /** The potion that a spell came from; null for an ability. */
  readonly potion: { readonly bottle: string; readonly colour: string } | null;
}

/** A cooldown is shown in this many steps, so that the HUD is not redrawn for each tick of it. */
const COOLING_STEPS = 24;

function textOf({ content }: World, { potion, flavor, attack }: Skill): string {
  if (potion) return [potion, flavor ?? ''].map((row) => content.spells.get(row)?.text ?? '').join(' ');
  const blessings = [...content.shrines.values()].flatMap((shrine) => shrine.blessings);
  return blessings.find(({ ability }) => ability === attack)?.text ?? '';
}

export function skillViews(world: World, keeper: Entity): (SkillView | null)[] {
  const { Mana, Skills } = world.components;
  return Skills.known[keeper].map((skill, slot) => {
    if (!skill) return null;
    const mana = manaCostOf(world, keeper, skill);
    const cooldown = Math.max(1, toTicks(rowOf(world.content.attacks, skill.attack).cooldown));
    const bottle = world.content.potions.get(skill.potion)?.bottle;
    return {
      name: skill.name,
      text: textOf(world, skill),
      mana: Math.round(mana),
      power: Math.round(skill.power),
      isAffordable: Mana.value[keeper] >= mana,
      cooling: Math.ceil((Skills.cooldownTicks[keeper][slot] / cooldown) * COOLING_STEPS) / COOLING_STEPS,
      potion: bottle ? { bottle, colour: STUFF_COLOURS[skill.flavor ?? 'potency'] } : null,
    };
  });
}
