/** What is around the keeper: the map, the thing within reach, and whatever a tip might be about. */
import { type Terrain, TILES } from '#components/cellar/floor-plan.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { each, has, only, read } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import {
  carriedCasket,
  charmsInCasket,
  floorOf,
  isAtLift,
  isLiftLocked,
  prayersAt,
  usableNear,
} from '#systems/cellar/index.ts';
import { positionOf } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';

export interface Chart {
  readonly terrain: Terrain;
  readonly places: readonly (Point & { readonly kind: 'start' | 'lift' | 'shrine' | 'weapon' | 'casket' })[];
}

export type Prompt =
  | { readonly kind: 'shrine'; readonly name: string; readonly prayer: number; readonly text: string }
  | { readonly kind: 'weapon'; readonly name: string; readonly weight: number; readonly text: string }
  | {
      readonly kind: 'casket';
      readonly count: number;
      readonly strength: number;
      readonly isLocked: boolean;
      readonly isSwap: boolean;
    }
  | { readonly kind: 'start' | 'lift' | 'lastLift' };

export const isLift = (prompt: Prompt | null | undefined): boolean =>
  ['start', 'lift', 'lastLift'].includes(prompt?.kind ?? '');

export type Nearby = 'creature' | 'warning' | 'pot' | 'trap' | 'pit';

/** Metres within which something is plainly on the screen. */
const NEAR = 4;

export function chartOf(world: World): Chart | null {
  const { Floor, Shrine, WeaponStand, Casket } = world.components;
  const floor = floorOf(world);
  if (floor === undefined) return null;
  const { terrain, start, lift } = read(Floor, floor);
  const shrines = each(world, Shrine).filter((shrine) => !Shrine.isSpent[shrine]);
  return {
    terrain,
    places: [
      { kind: 'start', ...start },
      { kind: 'lift', ...lift },
      ...shrines.map((shrine) => ({ kind: 'shrine' as const, ...positionOf(world, shrine) })),
      ...each(world, WeaponStand).map((stand) => ({ kind: 'weapon' as const, ...positionOf(world, stand) })),
      ...each(world, Casket).map((casket) => ({ kind: 'casket' as const, ...positionOf(world, casket) })),
    ],
  };
}

function liftPrompt(world: World, keeper: Entity): Prompt | null {
  const floor = floorOf(world);
  if (floor === undefined || !isAtLift(world)) return null;
  const { start, lift, depth } = read(world.components.Floor, floor);
  const here = positionOf(world, keeper);
  if (isLiftLocked(world) || distance(here, start) < distance(here, lift)) return { kind: 'start' };
  return { kind: depth < world.content.depths.size ? 'lift' : 'lastLift' };
}

function casketPrompt(world: World): Prompt {
  const { Run } = world.components;
  const depth = Run.depth[only(world, Run)];
  return {
    kind: 'casket',
    count: charmsInCasket(world, depth).length,
    strength: rowOf(world.content.depths, String(depth)).charmStrength,
    isLocked: isLiftLocked(world),
    isSwap: carriedCasket(world) !== null,
  };
}

export function promptOf(world: World, keeper: Entity): Prompt | null {
  const { Shrine, WeaponStand } = world.components;
  const thing = usableNear(world, keeper);
  if (thing === undefined) return liftPrompt(world, keeper);
  if (has(world, thing, world.components.Casket)) return casketPrompt(world);
  if (has(world, thing, WeaponStand)) {
    const { name, weight, text } = rowOf(world.content.weapons, WeaponStand.id[thing]);
    return { kind: 'weapon', name, weight, text };
  }
  const { id, name, blessings } = rowOf(world.content.shrines, Shrine.id[thing]);
  const granted = blessings.slice(0, prayersAt(world, id) + 1);
  return { kind: 'shrine', name, prayer: granted.length, text: granted.at(-1)?.text ?? '' };
}

function isPitNear(world: World, { x, z }: Point): boolean {
  const floor = floorOf(world);
  const around = (middle: number) => [Math.max(0, Math.floor(middle - NEAR / 2)), Math.ceil(middle + NEAR / 2)];
  const rows = floor === undefined ? [] : world.components.Floor.terrain[floor].slice(...around(z));
  return rows.some((row) => row.slice(...around(x)).includes(TILES.pit));
}

export function nearbyOf(world: World, keeper: Entity): Nearby[] {
  const { Attack, Creature, Pot, Trap } = world.components;
  const here = positionOf(world, keeper);
  const isAnyNear = (things: readonly Entity[]) =>
    things.some((thing) => distance(positionOf(world, thing), here) < NEAR);
  const found: Record<Nearby, boolean> = {
    creature: each(world, Creature).some((creature) => Creature.isAlert[creature]),
    warning: isAnyNear(each(world, Creature, Attack)),
    pot: isAnyNear(each(world, Pot)),
    trap: isAnyNear(each(world, Trap)),
    pit: isPitNear(world, here),
  };
  return (Object.keys(found) as Nearby[]).filter((kind) => found[kind]);
}
