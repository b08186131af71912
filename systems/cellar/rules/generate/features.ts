/** The second step of a floor: pits and pillars. Each shape leaves ways at least two tiles wide. */
import { type Room, TILES } from '#components/cellar/floor-plan.ts';
import { between, type Dice, shuffled } from '#systems/core/rules/index.ts';
import { grown, type Site } from './site.ts';

/** A roll clears this much. */
const PIT_WIDTH = 2;
const WALKWAY = 3;
const PILLAR_INSET = 2;

type Shape = (room: Room, dice: Dice) => Room[];

export function cornersOf({ x, z, width, depth }: Room, size: number): Room[] {
  return [z, z + depth - size].flatMap((north) =>
    [x, x + width - size].map((west) => ({ x: west, z: north, width: size, depth: size })),
  );
}

const well: Shape = (room) => [grown(room, -WALKWAY)];

const chasmWithBridge: Shape = (room, dice) => {
  const x = room.x + between(dice, WALKWAY, room.width - WALKWAY - PIT_WIDTH);
  const north = between(dice, PIT_WIDTH, room.depth - WALKWAY - PIT_WIDTH);
  return [
    { x, z: room.z, width: PIT_WIDTH, depth: north },
    { x, z: room.z + north + WALKWAY, width: PIT_WIDTH, depth: room.depth - north - WALKWAY },
  ];
};

const PIT_SHAPES: readonly Shape[] = [
  well,
  chasmWithBridge,
  chasmWithBridge,
  (room) => [{ ...room, z: room.z + room.depth - PIT_WIDTH, depth: PIT_WIDTH }],
  (room) => [{ ...room, width: PIT_WIDTH }],
  (room) => [{ ...room, x: room.x + room.width - PIT_WIDTH, width: PIT_WIDTH }],
];

/** The first shape that fits, if any does. */
export function digPit(dice: Dice, site: Site, room: Room): void {
  shuffled(dice, PIT_SHAPES).some((shape) => site.tryToBlock(shape(room, dice), TILES.pit));
}

export function raisePillars(site: Site, room: Room): void {
  site.tryToBlock(cornersOf(grown(room, -PILLAR_INSET), 1), TILES.wall);
}

/** The middle stays open for the guardian. */
export function digArenaPits(site: Site, arena: Room): void {
  for (const corner of cornersOf(arena, WALKWAY)) site.tryToBlock([corner], TILES.pit);
}
