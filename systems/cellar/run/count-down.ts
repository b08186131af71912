/** The fight's clocks: hit-stop, and then all that wears off or comes back with time. */
import { TICK_SECONDS } from '#components/core/time.ts';
import { detach, each, has, only } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { statOf } from '#systems/statuses/index.ts';

export function countHitStop(world: World): void {
  const { Run, HitStop } = world.components;
  const run = only(world, Run);
  Run.ticks[run]++;
  if (!has(world, run, HitStop)) return;
  if (HitStop.ticksLeft[run] === 0) detach(world, run, HitStop);
  else HitStop.ticksLeft[run]--;
}

export function recover(world: World): void {
  const { Roll, Stagger, Combo, Attack, Skills, Mana } = world.components;
  for (const state of [Roll, Stagger]) {
    for (const fighter of each(world, state)) {
      if (++state.ticks[fighter] >= state.length[fighter]) detach(world, fighter, state);
    }
  }
  for (const fighter of each(world, Combo)) {
    if (has(world, fighter, Attack)) continue;
    if (Combo.ticksLeft[fighter] === 0) detach(world, fighter, Combo);
    else Combo.ticksLeft[fighter]--;
  }
  for (const fighter of each(world, Skills)) {
    const cooldowns = Skills.cooldownTicks[fighter];
    if (cooldowns.some(Boolean)) Skills.cooldownTicks[fighter] = cooldowns.map((ticks) => Math.max(0, ticks - 1));
  }
  for (const caster of each(world, Mana)) {
    const regained = statOf(world, caster, 'manaRegen') * TICK_SECONDS;
    Mana.value[caster] = Math.min(statOf(world, caster, 'maxMana'), Mana.value[caster] + regained);
  }
}
