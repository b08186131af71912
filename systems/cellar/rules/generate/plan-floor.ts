/** Makes a whole floor from a row of the depth sheet and a roll of the dice. */
import {
  type FloorPlan,
  LIFT_REACH,
  type Placed,
  type PlacedPot,
  type PlacedTrap,
  type Room,
} from '#components/cellar/floor-plan.ts';
import type { CellarContent, DepthDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { drawLoot } from '#systems/cellar/rules/loot.ts';
import { centreOf } from '#systems/cellar/rules/terrain.ts';
import { between, type Dice, distance, happens, pickOne, shuffled } from '#systems/core/rules/index.ts';
import { cornersOf, digArenaPits, digPit, raisePillars } from './features.ts';
import { atNorthWall, claimTile, type Fit, huddleOfPots, inTheOpen, trapAt } from './furnish.ts';
import { layOut } from './lay-out.ts';
import { grown, Site, squareAbout, tilesIn } from './site.ts';

const PILLAR_CHANCE = 55;
const HUDDLES_A_ROOM = 2;
/** Tiles kept clear inside a doorway, and round a lift. */
const CLEARANCE = 2;
/** No creature stands nearer than this to where the keeper arrives. */
const PEACE = 9;

interface FloorRequest {
  readonly def: DepthDef;
  readonly content: CellarContent;
  /** A percent. */
  readonly potsWithLoot: number;
  readonly lootInTheOpen: number;
  readonly hasCasket?: boolean;
}

const middleOf = ({ x, z, width, depth }: Room): Point => centreOf({ x: x + width / 2, z: z + depth / 2 });

/** In the corner farthest from the doors, so that nobody steps on it in passing. */
function liftIn(room: Room, corridors: readonly Room[]): Point {
  const fromDoors = (point: Point) => Math.min(...corridors.map((corridor) => distance(point, middleOf(corridor))));
  const corners = cornersOf(grown(room, -1), 1).map(middleOf);
  return corners.reduce((best, corner) => (fromDoors(corner) > fromDoors(best) ? corner : best));
}

export function planFloor(dice: Dice, request: FloorRequest): FloorPlan {
  const { def } = request;
  const { rooms, lastRoom, corridors } = layOut(dice, def.rooms, def.guardian !== '');
  const arena = def.guardian === '' ? null : lastRoom;
  const site = new Site([...rooms, ...corridors]);
  const [start, lift] = [middleOf(rooms[0]), liftIn(lastRoom, corridors)];
  for (const point of [start, lift]) site.take(squareAbout(point, CLEARANCE));
  const corridorPlates = shuffled(dice, corridors).map(middleOf);
  for (const corridor of corridors) site.take(grown(corridor, CLEARANCE - 1));

  const wilds = rooms.slice(1).filter((room) => room !== arena);
  for (const room of wilds) {
    if (happens(dice, def.pits)) digPit(dice, site, room);
    else if (happens(dice, PILLAR_CHANCE)) raisePillars(site, room);
  }
  if (arena) digArenaPits(site, arena);

  const guardian = arena ? [{ id: def.guardian, ...middleOf(arena) }] : [];
  if (arena) site.take(grown(arena, -CLEARANCE));
  const place: Place = (id, areas, fit, margin) => {
    const tile = claimTile(dice, site, areas, fit, margin);
    return tile ? [{ id, ...tile }] : [];
  };
  const treasures = placeTreasures(dice, request, place, () => [...shuffled(dice, wilds), rooms[0]]);
  const traps = placeTraps(dice, request, site, { corridorPlates, rooms: wilds, lifts: [start, lift] });
  const pots = rooms.flatMap((room) => placePots(dice, request, site, room));
  const creatures = [...guardian, ...wilds.flatMap((room) => placeCreatures(dice, def, place, room, start))];
  // Last, so that the floor is the same with it or without.
  const casket = request.hasCasket && casketIn(site, [lastRoom, ...rooms], [start, lift]);
  const things = { creatures, pots, traps, ...treasures, ...(casket && { casket }) };
  return { depth: Number(def.id), look: def.look, terrain: site.terrain, rooms, start, lift, ...things };
}

/** In sight of the far lift, where nobody can miss it, but out of any lift's reach. */
function casketIn(site: Site, rooms: readonly Room[], lifts: readonly [Point, Point]): Point | undefined {
  const fits = (tile: Point) =>
    site.isFree(tile) && inTheOpen(site, tile) && lifts.every((lift) => distance(tile, lift) > LIFT_REACH);
  const nearest = (room: Room) =>
    tilesIn(room)
      .filter(fits)
      .sort((first, second) => distance(first, lifts[1]) - distance(second, lifts[1]));
  return rooms.flatMap(nearest).at(0);
}

type Place = (id: string, areas: readonly Room[], fit: Fit, margin: number) => Placed[];

function placeTreasures(dice: Dice, { def, content, lootInTheOpen }: FloorRequest, place: Place, rooms: () => Room[]) {
  const depth = Number(def.id);
  const shrines = shuffled(dice, [...content.shrines.keys()]).slice(0, def.shrines);
  const weapons = [...content.weapons.values()].filter((weapon) => weapon.depth === depth);
  const hauled = [...content.loot.values()].filter(({ kind }) => kind !== 'status');
  const loot = Array.from({ length: lootInTheOpen }, () => drawLoot(dice, hauled, depth) ?? []).flat();
  return {
    shrines: shrines.flatMap((id) => place(id, rooms(), atNorthWall, CLEARANCE)),
    weapons: weapons.flatMap(({ id }) => place(id, rooms(), inTheOpen, CLEARANCE)),
    loot: loot.flatMap((id) => place(id, rooms(), inTheOpen, 0)),
  };
}

interface TrapGround {
  readonly corridorPlates: readonly Point[];
  readonly rooms: readonly Room[];
  readonly lifts: readonly Point[];
}

/** Every other one lies in a corridor, while there are any left. No spikes or gas reach a keeper beside a lift. */
function placeTraps(dice: Dice, { def, content }: FloorRequest, site: Site, ground: TrapGround): PlacedTrap[] {
  if (def.traps.length === 0) return [];
  const corridorPlates = [...ground.corridorPlates];
  const traps: PlacedTrap[] = [];
  for (let index = 0; index < def.trapCount; index++) {
    const { id, radius } = rowOf(content.traps, def.traps[index % def.traps.length]);
    const sparesLifts = (tile: Point) => ground.lifts.every((lift) => distance(tile, lift) > LIFT_REACH + radius);
    const fit: Fit = (_site, tile) => inTheOpen(site, tile) && sparesLifts(tile);
    const inCorridor = index % 2 === 0 ? corridorPlates.pop() : undefined;
    const plate =
      inCorridor && sparesLifts(inCorridor) ? inCorridor : claimTile(dice, site, shuffled(dice, ground.rooms), fit, 1);
    if (plate) traps.push(trapAt(dice, site, id, plate));
  }
  return traps;
}

function placePots(dice: Dice, { def, content, potsWithLoot }: FloorRequest, site: Site, room: Room): PlacedPot[] {
  const tiles = Array.from({ length: HUDDLES_A_ROOM }, () => huddleOfPots(dice, site, room)).flat();
  return tiles.map((tile) => {
    const holds = happens(dice, potsWithLoot) ? drawLoot(dice, content.loot.values(), Number(def.id)) : undefined;
    return { ...tile, holds: holds ?? '' };
  });
}

function placeCreatures(dice: Dice, def: DepthDef, place: Place, room: Room, start: Point): Placed[] {
  if (def.creatures.length === 0 || def.creaturesPerRoom === 0) return [];
  const fit: Fit = (site, tile) => inTheOpen(site, tile) && distance(tile, start) >= PEACE;
  const count = def.creaturesPerRoom + between(dice, 0, 1);
  return Array.from({ length: count }, () => place(pickOne(dice, def.creatures), [room], fit, 0)).flat();
}

/** A floor depends on its run's seed and its depth alone, not on how the floors above went. */
export const floorSeed = (runSeed: string, depth: number): string => `floor ${depth} ${runSeed}`;
