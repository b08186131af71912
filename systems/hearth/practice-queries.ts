/** Reads about remedies, and what the keeper has learned from them. All but `perkOf` need the hearth to be awake. */
import { rowOf } from '#components/core/content.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { Path, Perk, RemedyDef } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { hearthOf } from './queries.ts';
import { awarenessAt } from './rules/cards.ts';
import { HEARTH } from './tuning.ts';

/** The sum over the skills learned; with a path, over its skills alone. */
export function perkOf(world: World, perk: Perk, path?: Path): number {
  const { Practice } = world.components;
  return each(world, Practice)
    .flatMap((hearth) => Practice.skills[hearth])
    .flatMap((id) => world.content.skills.get(id) ?? [])
    .filter((skill) => skill.perk === perk && (path === undefined || skill.path === path))
    .reduce((sum, { amount }) => sum + amount, 0);
}

export function awarenessOf(world: World): number {
  return awarenessAt(world.components.Practice.experience[hearthOf(world)], tuned(world, HEARTH.awarenessStep));
}

/** A remedy's row, as strong as the keeper's skills make it. */
export function remedyDef(world: World, id: string): RemedyDef {
  const def = rowOf(world.content.remedies, id);
  return { ...def, power: def.power + perkOf(world, 'power', def.path) };
}

export function usesOf(world: World, id: string): number {
  const uses = world.components.Practice.uses[hearthOf(world)];
  return Object.hasOwn(uses, id) ? uses[id] : 0;
}

export function habitsOf(world: World): Entity[] {
  const { Remedy } = world.components;
  return each(world, Remedy).filter((remedy) => Remedy.isHabit[remedy]);
}

export function playedToday(world: World): Entity[] {
  const { Remedy } = world.components;
  return each(world, Remedy).filter((remedy) => !Remedy.isHabit[remedy]);
}

export const habitRoomOf = (world: World): number => tuned(world, HEARTH.habitsKept) + perkOf(world, 'habits');

export const momentsOf = (world: World): number => tuned(world, HEARTH.morningMoments) + perkOf(world, 'moments');

/** A habit takes no time. */
export function momentsLeft(world: World): number {
  const costs = playedToday(world).map((remedy) => remedyDef(world, world.components.Remedy.id[remedy]).cost);
  return Math.max(
    0,
    costs.reduce((left, cost) => left - cost, momentsOf(world)),
  );
}

export function isReviewDue(world: World): boolean {
  const { Diary } = world.components;
  const hearth = hearthOf(world);
  return Diary.entries[hearth].length > 0 && dayOf(world) >= Diary.lastReview[hearth] + DAYS_PER_WEEK;
}

export const threadsOf = (world: World): number => tuned(world, HEARTH.threads) + perkOf(world, 'threads');

export const reachOf = (world: World): number => tuned(world, HEARTH.threadReach) + perkOf(world, 'reach');
