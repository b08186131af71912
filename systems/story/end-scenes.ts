/** Answers a SceneEndIntent: the scene is told, and goes into the book. */
import { attach, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { decideByDefault, noteFacts } from './facts.ts';
import { scenesDue } from './queries.ts';

export function endScenes(world: World): void {
  for (const [shop] of takeAll(world, world.components.SceneEndIntent)) {
    const [told, ...rest] = scenesDue(world);
    decideByDefault(world, told);
    noteFacts(world, [told]);
    attach(world, shop, world.components.ScenesDue, { ids: rest });
  }
}
