/** The keeper's part in a scene. Each names what it means, so that a second press cannot fall on the next scene. */
import * as z from 'zod/mini';
import { attach } from '#components/entities.ts';
import { command, shopOf, unless } from '#systems/core/index.ts';
import { noteFacts } from './facts.ts';
import { isDecided, scenesDue } from './queries.ts';

export const STORY_COMMANDS = {
  chooseOutcome: command({
    schema: { id: z.string() },
    losesNothing: true,
    refuse(world, { id }) {
      const of = world.content.outcomes.get(id)?.of;
      return unless(of !== undefined && of === scenesDue(world).at(0) && !isDecided(world, of), 'gone');
    },
    apply: (world, { id }) => noteFacts(world, [id]),
  }),

  endScene: command({
    schema: { id: z.string() },
    answeredBy: ['endScenes'],
    losesNothing: true,
    refuse: (world, { id }) => unless(id === scenesDue(world).at(0), 'gone'),
    apply: (world) => attach(world, shopOf(world), world.components.SceneEndIntent, {}),
  }),
};
