/** Reads about what has happened in the story, and what follows from it. */
import type { Content } from '#components/core/content.ts';
import type { Condition } from '#components/effects/language.ts';
import { has } from '#components/entities.ts';
import type { OutcomeDef, SceneDef } from '#components/story/rows.ts';
import type { World } from '#components/world.ts';
import { shopOf } from '#systems/core/index.ts';

export function factsOf(world: World): readonly string[] {
  const { Chronicle } = world.components;
  return has(world, shopOf(world), Chronicle) ? Chronicle.facts[shopOf(world)] : [];
}

export const knows = (world: World, fact: string): boolean => factsOf(world).includes(fact);

/** Nothing waits for a scene that the sheets do not have. */
export const isTold = (world: World, scene: string): boolean => !world.content.scenes.has(scene) || knows(world, scene);

export const areNeedsMet = (world: World, { needs }: SceneDef): boolean =>
  needs.every(({ fact, isKnown }) => knows(world, fact) === isKnown);

export function scenesDue(world: World): readonly string[] {
  const { ScenesDue } = world.components;
  const ids = has(world, shopOf(world), ScenesDue) ? ScenesDue.ids[shopOf(world)] : [];
  return ids.filter((id) => world.content.scenes.has(id));
}

/** The sides of the choice that this scene or story holds. */
export const outcomesOf = (content: Content, id: string): OutcomeDef[] =>
  [...content.outcomes.values()].filter(({ of }) => of === id);

export const isDecided = (world: World, id: string): boolean =>
  outcomesOf(world.content, id).some((outcome) => knows(world, outcome.id));

/** Those that have come about and been told of, in the order of their telling. */
export function outcomesShown(world: World): OutcomeDef[] {
  const facts = factsOf(world);
  const toldAt = ({ id, after }: OutcomeDef) => Math.max(facts.indexOf(id), facts.indexOf(after));
  return facts
    .flatMap((fact) => world.content.outcomes.get(fact) ?? [])
    .filter(({ after }) => isTold(world, after))
    .sort((first, second) => toldAt(first) - toldAt(second));
}

/** How this customer's story ended, once that is known. */
export const outcomeFor = (world: World, id: string): OutcomeDef | undefined =>
  outcomesShown(world).findLast(({ customer }) => customer === id);

/** A story whose last scene found no room before the month's end has its epilogue too. */
export function epiloguesOf(world: World): OutcomeDef[] {
  const { outcomes, scenes } = world.content;
  return [...outcomes.values()].filter(({ id, after, epilogue }) => {
    const scene = scenes.get(after);
    return epilogue !== '' && knows(world, id) && (!scene || knows(world, after) || areNeedsMet(world, scene));
  });
}

/** The lines of the teacher's recipe, found or not. Two scenes may hold the same one. */
export function piecesOf(scenes: Iterable<SceneDef>): Condition[] {
  const pieces = [...scenes].flatMap(({ piece }) => piece ?? []);
  return [...new Map(pieces.map((piece) => [JSON.stringify(piece), piece])).values()];
}
