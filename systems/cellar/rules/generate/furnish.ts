/** The third step of a floor: where things stand. Each takes free ground, all of which can be walked to. */
import { type PlacedTrap, type Room, TILES } from '#components/cellar/floor-plan.ts';
import type { Point } from '#components/core/layout.ts';
import { FOUR_WAYS, HALF_TILE, NEIGHBOURS } from '#systems/cellar/rules/terrain.ts';
import { plus, times } from '#systems/cellar/rules/vectors.ts';
import { between, type Dice, distance, shuffled } from '#systems/core/rules/index.ts';
import { type Site, squareAbout, tilesIn } from './site.ts';

const POTS_IN_A_HUDDLE = { fewest: 2, most: 4 };
/** Darts from any nearer could not be seen coming. */
const SHORTEST_DART_FLIGHT = 2;

export type Fit = (site: Site, tile: Point) => boolean;

/** With ground all round, so that a solid thing there blocks no way. */
export const inTheOpen: Fit = (site, tile) => NEIGHBOURS.every((step) => site.at(plus(tile, step)) === TILES.ground);

const againstWall: Fit = (site, tile) => FOUR_WAYS.some((step) => site.at(plus(tile, step)) === TILES.wall);

/** Where it faces the camera, with room to stand before it. */
export const atNorthWall: Fit = (site, tile) =>
  site.at(plus(tile, { x: 0, z: -1 })) === TILES.wall && inTheOpen(site, plus(tile, { x: 0, z: 1 }));

/** Takes a free tile in the first of the areas that has a fitting one, and keeps others `margin` tiles away. */
export function claimTile(dice: Dice, site: Site, areas: readonly Room[], fit: Fit, margin = 0): Point | undefined {
  for (const area of areas) {
    const untried = tilesIn(area);
    while (untried.length > 0) {
      const [tile] = untried.splice(between(dice, 0, untried.length - 1), 1);
      if (!site.isFree(tile) || !fit(site, tile)) continue;
      site.take(squareAbout(tile, margin));
      return tile;
    }
  }
  return undefined;
}

/** Pots stand close together, so that one roll can break them all. */
export function huddleOfPots(dice: Dice, site: Site, room: Room): Point[] {
  const first = claimTile(dice, site, [room], againstWall);
  if (!first) return [];
  const others = between(dice, POTS_IN_A_HUDDLE.fewest, POTS_IN_A_HUDDLE.most) - 1;
  const beside = () => claimTile(dice, site, [squareAbout(first, 1)], () => true) ?? [];
  return [first, ...Array.from({ length: others }, beside).flat()];
}

function wallFace(site: Site, from: Point, step: Point): Point {
  let tile = from;
  while (site.at(plus(tile, step)) !== TILES.wall) tile = plus(tile, step);
  return plus(tile, times(step, HALF_TILE));
}

export function trapAt(dice: Dice, site: Site, id: string, plate: Point): PlacedTrap {
  const faces = shuffled(dice, FOUR_WAYS)
    .map((step) => wallFace(site, plate, step))
    .sort((first, second) => distance(plate, first) - distance(plate, second));
  const muzzle = faces.find((face) => distance(plate, face) >= SHORTEST_DART_FLIGHT) ?? faces[0];
  return { id, ...plate, muzzle };
}
