/** Lights a floor and furnishes it. All of it keeps to the walls or lies flat, since the rules know nothing of it. */
import type { Builder, Kit } from '#render/kit/kit.ts';
import type { Triple } from '#render/kit/model.ts';
import { crag } from './growths.ts';
import { INLAY_RADIUS } from './inlays.ts';
import type { Style } from './looks.ts';
import { AROUND, BOTTOM, COURSE, type Relief, TALL } from './relief.ts';

/** The least distance between two lights, in metres. */
const LIGHTS_APART = { sconces: 3.9, beacons: 4.6 };
/** Squares beyond the floor's edge. */
const CRAG_MARGIN = 7;
const CHANCES = { hanging: 0.6, ornament: 0.42, litterByWall: 0.2, litter: 0.04, crag: 0.12 };
const ALCOVES_APART = 5.5;
const ROOM_LIGHT = { height: 2.6, power: 1.5, reach: 2.6 };

function hasRoomForInlay(relief: Relief, [x, , z]: Triple): boolean {
  return AROUND.every(([across, down]) =>
    [0.4, 0.8].every((share) => {
      const [atX, atZ] = [x + across * share * INLAY_RADIUS, z + down * share * INLAY_RADIUS].map(Math.floor);
      return relief.isGround(atX, atZ) && !relief.isByLift(atX, atZ);
    }),
  );
}

const isNear = (places: readonly Triple[], at: Triple, metres: number) =>
  places.some(([x, , z]) => Math.hypot(x - at[0], z - at[2]) < metres);

export function dress(kit: Kit, relief: Relief, look: Style): void {
  const { dice } = kit;
  const lights: Triple[] = [];
  const happens = (chance: number) => dice.between(0, 1) < chance;
  const put = (choices: readonly Builder[], at: Triple, yaw = 0) =>
    kit.group({ at, turn: [0, yaw, 0] }, () => dice.pick(choices)(kit));

  function light(kind: keyof typeof LIGHTS_APART, at: Triple): boolean {
    if (isNear(lights, at, LIGHTS_APART[kind])) return false;
    lights.push(at);
    put(look[kind], at);
    return true;
  }

  const walls = [...relief.squares()].filter(([x, z]) => relief.isWall(x, z));
  const facesRoom = (x: number, z: number) => [-1, 0, 1].every((across) => relief.isOpen(x + across, z + 1));
  const isBackWall = (x: number, z: number) => relief.coursesAt(x, z) === TALL && facesRoom(x, z);
  const alcoves: Triple[] = [];
  for (const [x, z] of walls) {
    const foot: Triple = [x + 1, 0, z + 1];
    const fits = [0, 1].every((across) => isBackWall(x + across, z) && relief.isGround(x + across, z + 1));
    if (!fits || !isBackWall(x - 1, z) || isNear(alcoves, foot, ALCOVES_APART)) continue;
    // In turn, so that neighbours differ.
    put([look.alcoves[alcoves.length % look.alcoves.length]], foot);
    alcoves.push(foot);
  }
  for (const [x, z] of walls) {
    const foot: Triple = [x + 0.5, 0, z + 1];
    if (!isBackWall(x, z) || isNear(alcoves, foot, 1)) continue;
    put([look.garland], foot);
    if (!light('sconces', foot) && relief.isGround(x, z + 1) && happens(CHANCES.hanging)) put(look.hangings, foot);
  }
  for (const [x, z] of walls) {
    const top: Triple = [x + 0.5, relief.coursesAt(x, z) * COURSE + (look.bed ? 0.18 : 0.08), z + 0.5];
    const bordersFloor = AROUND.some(([across, down]) => across * down === 0 && relief.isOpen(x + across, z + down));
    if (bordersFloor && light('beacons', top)) continue;
    // A wall in front of the ground stays bare, but a bare pillar would pass for a flagstone.
    const isOrnate = relief.isPillar(x, z) || (!relief.isOpen(x, z - 1) && happens(CHANCES.ornament));
    if (isOrnate) put(look.ornaments, top, dice.jitter(0.6));
  }

  const middles = relief.outline.rooms.map(({ x, z, width, depth }): Triple => [x + width / 2, 0, z + depth / 2]);
  for (const [x, , z] of middles)
    kit.lamp([x, ROOM_LIGHT.height, z], look.roomLight, ROOM_LIGHT.power, ROOM_LIGHT.reach);
  const inlaid = middles.filter((middle) => hasRoomForInlay(relief, middle));
  for (const middle of inlaid) put(look.inlays, middle);

  for (const [x, z] of relief.squares()) {
    if (!relief.isGround(x, z) || relief.isByLift(x, z)) continue;
    if (inlaid.some((middle) => Math.hypot(middle[0] - x, middle[2] - z) < INLAY_RADIUS + 1)) continue;
    const isByWall = AROUND.some(([across, down]) => !relief.isOpen(x + across, z + down));
    if (happens(isByWall ? CHANCES.litterByWall : CHANCES.litter))
      put(look.litter, [x + 0.5, 0, z + 0.5], dice.jitter(3));
  }
}

/** Rocks that rise from the dark around the floor. They stay under the tops of its lowest walls. */
export function raiseCrags(kit: Kit, relief: Relief, look: Style): void {
  for (const [x, z] of relief.squares(CRAG_MARGIN)) {
    const isClear = AROUND.every(([across, down]) => !relief.isOpen(x + across * 2, z + down * 2));
    if (!isClear || relief.isWall(x, z) || kit.dice.between(0, 1) > CHANCES.crag) continue;
    kit.group({ at: [x + 0.5, BOTTOM * COURSE, z + 0.5] }, () =>
      crag(kit, kit.dice.pick(look.walls), look.motes, -BOTTOM * COURSE),
    );
  }
}
