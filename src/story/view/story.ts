/** The scene that is due, the story so far, and the epilogues. */
import type { Content } from '#components/core/content.ts';
import type { Phrase } from '#components/effects/language.ts';
import type { OutcomeDef, SceneDef } from '#components/story/rows.ts';
import type { World } from '#components/world.ts';
import { isDelving } from '#systems/cellar/index.ts';
import { isOnStage } from '#systems/core/index.ts';
import { describeCondition } from '#systems/effects/rules/index.ts';
import { epiloguesOf, factsOf, knows, piecesOf, scenesDue } from '#systems/story/index.ts';

export interface SceneView extends Pick<SceneDef, 'id' | 'title' | 'thread'> {
  /** All that its script may know. */
  readonly facts: readonly string[];
  /** The line of the recipe that is found in it. */
  readonly piece: Phrase | null;
  /** What the speaker leaves behind. `charm` is a name. */
  readonly gift: Pick<OutcomeDef, 'keepsake' | 'charm'> | null;
}

export interface EpilogueView extends Pick<OutcomeDef, 'id' | 'keepsake' | 'epilogue'> {
  readonly name: string;
  readonly look: string;
}

export interface StoryView {
  /** null for a line that has not been found. */
  readonly recipe: readonly (Phrase | null)[];
  /** Oldest first. Each knows only what was known when it was told. */
  readonly told: readonly SceneView[];
  readonly epilogues: readonly EpilogueView[];
}

function sceneView({ outcomes, charms }: Content, scene: SceneDef, facts: readonly string[]): SceneView {
  const { id, title, thread, piece } = scene;
  const outcome = [...outcomes.values()].find((known) => known.after === id && facts.includes(known.id));
  const gift = outcome && { keepsake: outcome.keepsake, charm: charms.get(outcome.charm)?.name ?? '' };
  return { id, title, thread, facts, piece: piece && describeCondition(piece), gift: gift ?? null };
}

export function dueSceneView(world: World): SceneView | null {
  const scene = world.content.scenes.get(scenesDue(world).at(0) ?? '');
  return scene && !isOnStage(world) && !isDelving(world) ? sceneView(world.content, scene, factsOf(world)) : null;
}

export function storyView(world: World): StoryView {
  const { content } = world;
  const facts = factsOf(world);
  const found = piecesOf([...content.scenes.values()].filter(({ id }) => knows(world, id))).map((piece) =>
    JSON.stringify(piece),
  );
  return {
    recipe: piecesOf(content.scenes.values()).map((piece) =>
      found.includes(JSON.stringify(piece)) ? describeCondition(piece) : null,
    ),
    told: facts.flatMap((fact, index) => {
      const scene = content.scenes.get(fact);
      return scene ? sceneView(content, scene, facts.slice(0, index)) : [];
    }),
    epilogues: epiloguesOf(world).flatMap(({ id, keepsake, epilogue, customer }) => {
      const def = content.customers.get(customer);
      return def ? { id, keepsake, epilogue, name: def.name, look: def.look } : [];
    }),
  };
}
