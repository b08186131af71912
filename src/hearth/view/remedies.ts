/** Remedy cards, in the hand and on towers, and the skill tree that they feed. */
import { read, serialOf } from '#components/entities.ts';
import { type Path, PATHS, type RemedyDef, type SkillDef } from '#components/hearth/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { tuned } from '#systems/core/index.ts';
import { awarenessOf, habitRoomOf, habitsOf, HEARTH, hearthOf, remedyDef, usesOf } from '#systems/hearth/index.ts';
import { experienceFor } from '#systems/hearth/rules/index.ts';

export interface RemedyView extends RemedyDef {
  /** Uses still wanted before it can be a habit. */
  readonly practiceLeft: number;
}

export interface PlayedRemedyView extends RemedyView {
  readonly isHabit: boolean;
  readonly lift: ActionView;
  readonly keep: ActionView;
}

export function remedyView(world: World, id: string): RemedyView {
  return { ...remedyDef(world, id), practiceLeft: Math.max(0, tuned(world, HEARTH.usesForHabit) - usesOf(world, id)) };
}

export function playedRemedyView(world: World, entity: Entity): PlayedRemedyView {
  const { id, isHabit } = read(world.components.Remedy, entity);
  const remedy = serialOf(world, entity);
  return {
    ...remedyView(world, id),
    isHabit,
    lift: actionView(world, { type: 'liftRemedy', remedy }),
    keep: actionView(world, { type: 'keepHabit', remedy }),
  };
}

export interface SkillView extends SkillDef {
  readonly isKnown: boolean;
  readonly learn: ActionView;
  readonly branches: readonly SkillView[];
}

interface SkillsView {
  readonly awareness: number;
  readonly experienceToNext: number;
  readonly remediesKnown: number;
  readonly remediesInAll: number;
  readonly habits: readonly string[];
  readonly habitRoom: number;
  readonly paths: readonly { readonly path: Path; readonly experience: number; readonly roots: readonly SkillView[] }[];
}

export function skillsView(world: World): SkillsView {
  const { Practice, Remedy } = world.components;
  const { experience, paths, skills: known } = read(Practice, hearthOf(world));
  const skills = [...world.content.skills.values()];
  const remedies = [...world.content.remedies.values()];
  const awareness = awarenessOf(world);
  const growingFrom = (root: string): SkillView[] =>
    skills
      .filter(({ requires }) => requires === root)
      .map((skill) => ({
        ...skill,
        isKnown: known.includes(skill.id),
        learn: actionView(world, { type: 'learnSkill', id: skill.id }),
        branches: growingFrom(skill.id),
      }));
  const roots = growingFrom('');
  return {
    awareness,
    experienceToNext: experienceFor(awareness + 1, Math.max(1, tuned(world, HEARTH.awarenessStep))) - experience,
    remediesKnown: remedies.filter((remedy) => remedy.awareness <= awareness).length,
    remediesInAll: remedies.length,
    habits: habitsOf(world).map((habit) => remedyDef(world, Remedy.id[habit]).name),
    habitRoom: habitRoomOf(world),
    paths: PATHS.map((path) => ({ path, experience: paths[path], roots: roots.filter((root) => root.path === path) })),
  };
}
