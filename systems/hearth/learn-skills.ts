/** Answers a SkillIntent. */
import { rowOf } from '#components/core/content.ts';
import { takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { rebuildAllEnergy } from './towers.ts';

export function learnSkills(world: World): void {
  const { paths, skills } = world.components.Practice;
  for (const [hearth, { id }] of takeAll(world, world.components.SkillIntent)) {
    const { path, cost } = rowOf(world.content.skills, id);
    paths[hearth] = { ...paths[hearth], [path]: paths[hearth][path] - cost };
    skills[hearth] = [...skills[hearth], id];
    rebuildAllEnergy(world);
    world.events.push({ type: 'skillLearned', id });
  }
}
