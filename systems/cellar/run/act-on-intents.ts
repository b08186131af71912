/** Turns an Intent's act into a roll or an attack, as soon as the fighter is free to. It treats all fighters alike. */
import type { Act } from '#components/cellar/controls.ts';
import { rowOf } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, detach, each, has } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { actorOf, factorOf, isHelpless, isStanding, isStriking } from '#systems/cellar/fighter-queries.ts';
import { unit } from '#systems/cellar/rules/vectors.ts';
import { manaCostOf } from '#systems/cellar/spell-queries.ts';
import { FIGHTING } from '#systems/cellar/tuning.ts';
import { tuned } from '#systems/core/index.ts';
import { sendSignal } from '#systems/statuses/index.ts';
import { beginAttack } from './attacks.ts';
import { useNearest } from './use-nearest.ts';

/** The share of a recovery after which the next attack may cut it short. The end of a combo must be waited out. */
const FOLLOW_UP_FROM = 0.4;

/** Each tells whether the act is over with, done or not; otherwise it waits in the buffer. */
const ACTIONS: Record<Exclude<Act, 'none'>, (world: World, fighter: Entity) => boolean> = {
  roll,
  light: (world, fighter) => isFree(world, fighter) && strikeLightly(world, fighter),
  heavy: (world, fighter) => isFree(world, fighter) && strikeHeavily(world, fighter),
  skill: (world, fighter) => isFree(world, fighter) && useSkill(world, fighter),
  use: (world, fighter) => !has(world, fighter, world.components.Attack) && useNearest(world, fighter),
};

export function actOnIntents(world: World): void {
  const { Intent, Roll } = world.components;
  for (const fighter of each(world, Intent)) {
    const act = Intent.act[fighter];
    if (act === 'none') continue;
    const isAble = isStanding(world, fighter) && !isHelpless(world, fighter) && !has(world, fighter, Roll);
    if ((isAble && ACTIONS[act](world, fighter)) || Intent.bufferTicks[fighter] === 0) Intent.act[fighter] = 'none';
    else Intent.bufferTicks[fighter]--;
  }
}

function isFree(world: World, fighter: Entity): boolean {
  const { Attack, Stagger } = world.components;
  if (!has(world, fighter, Attack)) return !has(world, fighter, Stagger);
  const isLate =
    Attack.stage[fighter] === 'recovery' && Attack.ticks[fighter] >= Attack.length[fighter] * FOLLOW_UP_FROM;
  return isLate && Attack.role[fighter] !== 'last';
}

/** It breaks off anything but the strike itself. */
function roll(world: World, fighter: Entity): boolean {
  const { Attack, Stagger, Combo, Roll, Body, Intent } = world.components;
  if (isStriking(world, fighter)) return false;
  for (const state of [Attack, Stagger, Combo]) detach(world, fighter, state);
  Body.facing[fighter] = unit(Intent.move[fighter], Body.facing[fighter]);
  attach(world, fighter, Roll, { ticks: 0, length: toTicks(tuned(world, FIGHTING.rollSeconds)) });
  sendSignal(world, fighter, 'rolled');
  world.events.push({ type: 'rolled', ...actorOf(world, fighter) });
  return true;
}

function weaponOf(world: World, fighter: Entity) {
  const { Keeper } = world.components;
  return has(world, fighter, Keeper) ? rowOf(world.content.weapons, Keeper.weapon[fighter]) : undefined;
}

function strikeLightly(world: World, fighter: Entity): boolean {
  const { Combo } = world.components;
  const combo = weaponOf(world, fighter)?.combo;
  if (!combo) return true;
  const index = has(world, fighter, Combo) ? Combo.next[fighter] % combo.length : 0;
  const [isFirst, isLast] = [index === 0, index === combo.length - 1];
  const opening = isFirst ? factorOf(world, fighter, 'firstBlow') : 1;
  const closing = isLast ? factorOf(world, fighter, 'lastBlow') : 1;
  const power = factorOf(world, fighter, 'meleeDamage') * opening * closing * FULL_PERCENT;
  const early = isFirst ? 'first' : 'middle';
  beginAttack(world, fighter, { id: combo[index], role: isLast ? 'last' : early, index, power });
  attach(world, fighter, Combo, { next: index + 1, ticksLeft: toTicks(tuned(world, FIGHTING.comboWindow)) });
  return true;
}

function strikeHeavily(world: World, fighter: Entity): boolean {
  const weapon = weaponOf(world, fighter);
  const power = factorOf(world, fighter, 'meleeDamage') * FULL_PERCENT;
  if (weapon) beginAttack(world, fighter, { id: weapon.heavy, role: 'heavy', index: 0, power });
  detach(world, fighter, world.components.Combo);
  return true;
}

function useSkill(world: World, fighter: Entity): boolean {
  const { Intent, Skills, Mana } = world.components;
  const slot = Intent.slot[fighter];
  const skill = Skills.known[fighter].at(slot);
  if (!skill) return true;
  if (Skills.cooldownTicks[fighter][slot] > 0) return false;
  if (manaCostOf(world, fighter, skill) > (has(world, fighter, Mana) ? Mana.value[fighter] : 0)) {
    world.events.push({ type: 'outOfMana', ...actorOf(world, fighter) });
    return true;
  }
  const { cooldown } = rowOf(world.content.attacks, skill.attack);
  Skills.cooldownTicks[fighter] = Skills.cooldownTicks[fighter].with(slot, toTicks(cooldown));
  const power = skill.power * factorOf(world, fighter, skill.potion === '' ? 'meleeDamage' : 'spellDamage');
  beginAttack(world, fighter, { id: skill.attack, role: 'skill', index: slot, power });
  return true;
}
