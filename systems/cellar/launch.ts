/** What attacks and traps both send out: projectiles and clouds. */
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, only } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { spawnThing } from '#prefabs/floor.ts';

type Shot = Omit<RowOf<'Projectile'>, 'metresLeft' | 'struck'>;

export function launch(world: World, at: Point, shot: Shot): void {
  const { range } = rowOf(world.content.projectiles, shot.id);
  spawnThing(world, only(world, world.components.Floor), at, 'Projectile', { ...shot, metresLeft: range, struck: [] });
  world.events.push({ type: 'projectileFired', projectile: shot.id, at });
}

export function releaseCloud(world: World, at: Point, aura: string, radius: number, seconds: number): void {
  const zone = { status: aura, radius, ticksLeft: toTicks(seconds) };
  const cloud = spawnThing(world, only(world, world.components.Floor), at, 'Cloud', {});
  attach(world, cloud, world.components.Zone, zone);
}
