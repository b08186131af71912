import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { FLOOR_LOOKS } from '#components/cellar/floor-plan.ts';
import { TICK_SECONDS } from '#components/core/time.ts';
import { CellarScene } from '#render/cellar/cellar-scene.ts';
import { TO_EYE } from '#render/cellar/gpu/follow-camera.ts';
import { CELLAR_MODELS } from '#render/cellar/models/catalogue.ts';
import { observeCellar } from '#render/cellar/observe.ts';
import { buildFloor } from '#render/cellar/scenery/build-floor.ts';
import { COURSE, Relief } from '#render/cellar/scenery/relief.ts';
import { CellarStage } from '#render/cellar/stage.ts';
import { buildShape } from '#render/kit/kit.ts';
import { MAX_JOINTS } from '#render/kit/model.ts';
import { mapValues } from '#render/kit/records.ts';
import { CATALOGUE } from '#render/models/catalogue.ts';
import { runTick } from '#schedule';
import { cellarRoom, fromMiddle } from '#tests/fixtures/cellar-room.ts';
import { control, SHIPPED, shopAtLift, worldAtDepth } from '#tests/fixtures/cellar.ts';

const WINDOW = { width: 1280, height: 720 };

/** Their creases are not baked, which is most of the time and none of what is tested. */
function unbaked(build) {
  const shape = buildShape(build, 'coarse');
  return { ...shape, openness: new Float32Array(shape.positions.length / 3) };
}
const MODELS = mapValues(CELLAR_MODELS, unbaked);
const borrowed = new Map();
const borrow = (shelf, id) => borrowed.get(id) ?? borrowed.set(id, unbaked(CATALOGUE[shelf][id])).get(id);

const floorIn = (world) => observeCellar(world, 1).floor;
const ROOM = buildFloor(floorIn(cellarRoom().world));

/** A scene without a GPU. Every floor is given the plain room's stones. */
function theatre(frame = {}) {
  const stage = new CellarStage(MODELS, borrow);
  const scene = new CellarScene(stage, async () => ({ ...ROOM }), null);
  const draw = (world, events = []) =>
    scene.draw(world, { seconds: TICK_SECONDS, blend: 1, events, reducedMotion: false, ...frame }, WINDOW);
  const meshes = () => {
    const visible = [];
    stage.scene.traverseVisible((object) => object.isMesh && visible.push(object));
    return visible;
  };
  return {
    stage,
    scene,
    meshes,
    draw,
    copiesOf: (model) =>
      meshes()
        .filter(({ geometry }) => geometry.attributes.position?.array === MODELS[model].positions)
        .reduce((sum, { geometry }) => sum + (geometry.instanceCount ?? 1), 0),
    /** Draws until the floor is built and lit. */
    open: async (world) => {
      draw(world);
      await Promise.resolve();
      for (let frame = 0; frame < 20; frame++) draw(world);
    },
    play: (world, ticks, afterEach = () => {}) => {
      for (let tick = 0; tick < ticks; tick++) {
        runTick(world);
        draw(world, world.events);
        afterEach();
      }
    },
  };
}

describe('models and floors', () => {
  test('every model is finite and within the shader’s joints, and every shrine has an idol', () => {
    for (const [name, { positions, normals, colours, joints }] of Object.entries(MODELS)) {
      expect(
        [positions, normals, colours].every((values) => values.every(Number.isFinite)),
        name,
      ).toBe(true);
      expect(joints.length, name).toBeLessThanOrEqual(MAX_JOINTS);
    }
    expect(Object.keys(MODELS)).toEqual(expect.arrayContaining([...SHIPPED.shrines.keys()].map((id) => `idol ${id}`)));
  });

  test('each look builds a lit floor of its own colours', () => {
    const terrain = ['########', ...Array(5).fill('#... ..#'), '########'];
    const survey = { terrain, rooms: [], start: { x: 2, z: 2 }, lift: { x: 2, z: 5 } };
    const floors = FLOOR_LOOKS.map((look) => buildFloor({ ...survey, look }));
    for (const { halos, shape } of floors) {
      expect(Object.values(shape).every((values) => values.every(Number.isFinite))).toBe(true);
      expect(halos.length).toBeGreaterThan(1);
    }
    expect(new Set(floors.map(({ shape }) => shape.paints.subarray(0, 3).join())).size).toBe(FLOOR_LOOKS.length);
  });

  test('wherever the keeper stands, no wall comes between their waist and the camera', () => {
    const [RADIUS, WAIST, LEAD, CAP] = [0.35, 0.5, 1.5, 0.09];
    const hidden = [];
    let places = 0;
    for (const depth of [1, 2, 3, 4, 5]) {
      const relief = new Relief(floorIn(worldAtDepth(depth, 'walls')));
      for (const [x, z] of relief.squares()) {
        if (!relief.isGround(x, z)) continue;
        // In each front corner of the square, with the camera leading into that corner.
        for (const side of [-1, 1]) {
          const waist = new Vector3(x + 0.5 + side * (0.5 - RADIUS), WAIST, z + 1 - RADIUS);
          const ray = new Vector3(side * LEAD, 0, LEAD).add(TO_EYE).normalize();
          places++;
          for (const point = waist.clone(); point.y < 3; point.addScaledVector(ray, 0.1)) {
            if (relief.coursesAt(Math.floor(point.x), Math.floor(point.z)) * COURSE + CAP > point.y) hidden.push(waist);
          }
        }
      }
    }
    expect(places).toBeGreaterThan(3000);
    expect(hidden).toEqual([]);
  });
});

describe('a pot', () => {
  async function smash(across, down, frame) {
    const { world, put } = cellarRoom();
    const pot = fromMiddle(across * 1.2, down * 1.2);
    put('Pot', pot, { holds: '' });
    const show = theatre(frame);
    await show.open(world);
    expect(show.copiesOf('pot')).toBe(1);
    expect(show.copiesOf('bellyShard')).toBe(0);
    world.commands.push(control({ act: 'light', aimX: across * 10, aimZ: down * 10 }));
    show.play(world, 8);
    return { ...show, world, pot, places: () => show.stage.memory.shards.map(({ position }) => position.clone()) };
  }

  test.each([
    [1, 0],
    [-1, 0],
    [0, 1],
  ])('struck toward %i, %i is swapped for shards that land beyond it', async (across, down) => {
    const { copiesOf, play, world, pot, places } = await smash(across, down);
    expect(['pot', 'footShard', 'bellyShard', 'neckShard'].map(copiesOf)).toEqual([0, 5, 5, 5]);
    play(world, 60);
    const beyond = places().map(({ x, z }) => (x - pot.x) * across + (z - pot.z) * down);
    expect(Math.min(...beyond)).toBeGreaterThan(0);
    expect(Math.max(...beyond)).toBeGreaterThan(2);
    expect(Math.max(...places().map(({ y }) => y))).toBeLessThan(0.1);
  });

  test('under reduced motion leaves its shards lying still at once, and the camera steady', async () => {
    const { play, world, places, stage } = await smash(1, 0, { reducedMotion: true });
    const [lying, eye] = [places(), stage.lens.camera.position.z];
    play(world, 3);
    expect(lying).toHaveLength(15);
    expect(places()).toEqual(lying);
    expect(stage.lens.camera.position.z).toEqual(eye);
  });
});

test.each([...SHIPPED.creatures.keys()])('the %s marks the ground for as long as it winds up', async (id) => {
  const { world, creature } = cellarRoom();
  creature(id, fromMiddle(2.5, 0));
  const { open, play, stage } = theatre();
  await open(world);
  const [sectors, lanes] = stage.marks.group.children;
  const seen = new Set();
  play(world, 100, () => {
    const { creatures, clouds } = observeCellar(world, 1);
    const isWindingUp = creatures[0].attack?.stage === 'windUp';
    // A cloud has a mark of its own.
    if (clouds.length === 0) seen.add(`${isWindingUp} ${sectors.visible || lanes.visible}`);
  });
  expect(seen).toEqual(new Set(['true true', 'false false']));
});

test('a fall fades to black, and the picture comes back on the ledge', async () => {
  const { world } = cellarRoom();
  const { open, play, stage } = theatre();
  await open(world);
  const blackouts = [stage.memory.blackout];
  world.commands.push(control({ moveZ: -10 }));
  play(world, 90, () => {
    blackouts.push(stage.memory.blackout);
    if (world.events.some(({ type }) => type === 'fell')) world.commands.push(control());
  });
  expect(blackouts[0]).toBe(0);
  expect(Math.max(...blackouts)).toBe(1);
  expect(stage.curtain.mesh.visible).toBe(false);
});

test('with one of everything in view, and a crowd, a frame is at most 80 draw calls', async () => {
  const { world, put, trap, creature } = cellarRoom();
  let placed = 0;
  const next = () => fromMiddle((placed % 11) - 5, (Math.floor(placed++ / 11) % 6) - 3.2);
  for (const id of SHIPPED.loot.keys()) put('Loot', next(), { id, age: 0 });
  for (const id of SHIPPED.shrines.keys()) put('Shrine', next(), { id, isSpent: false });
  for (const id of SHIPPED.weapons.keys()) put('WeaponStand', next(), { id });
  for (const id of SHIPPED.traps.keys()) trap(id, next());
  for (let copy = 0; copy < 4; copy++) {
    put('Pot', next(), { holds: '' });
    for (const id of SHIPPED.creatures.keys()) creature(id, next());
  }
  const { open, play, meshes } = theatre();
  await open(world);
  world.commands.push(control({ act: 'skill', slot: 1 }));
  const calls = [];
  play(world, 45, () => calls.push(meshes().length));
  expect(Math.max(...calls)).toBeGreaterThan(60);
  expect(Math.max(...calls)).toBeLessThanOrEqual(80);
});

test('the keeper is in view all through a ride, and the next floor is asked for with over half of it left', async () => {
  const world = shopAtLift();
  const { scene, stage, draw, copiesOf, meshes } = theatre();
  world.commands.push({ type: 'descend', potions: [], isGentle: false });
  const built = [];
  do {
    runTick(world);
    draw(world, world.events);
    await Promise.resolve();
    built.push(stage.floor !== null);
    const keeper = meshes().find(({ geometry }) => geometry.attributes.position?.array === MODELS.keeper.positions);
    const isInView = stage.lens.frustum.containsPoint(new Vector3().setFromMatrixPosition(keeper.matrix));
    expect(scene.isReady).toBe(true);
    expect(isInView).toBe(true);
  } while (observeCellar(world, 1).ride);
  expect(built.filter(Boolean).length).toBeGreaterThan(built.length / 2);
  expect(stage.isFloorHidden).toBe(false);
  expect(copiesOf('lift')).toBe(1);
});

test('fifty trips leave as many meshes as one, and nothing on the GPU', async () => {
  const { scene, stage, open, meshes } = theatre();
  const { world, put, creature } = cellarRoom();
  put('Pot', fromMiddle(1, 0), { holds: '' });
  creature('rat', fromMiddle(-3, 0));
  const live = new Set();
  const counts = new Set();
  for (let trip = 0; trip < 50; trip++) {
    await open(world);
    for (const { geometry } of meshes()) {
      live.add(geometry);
      geometry.addEventListener('dispose', () => live.delete(geometry));
    }
    expect(live.has(stage.floorMesh.mesh.geometry)).toBe(true);
    scene.leave();
    counts.add([live.size, stage.modelPool.group.children.length].join());
  }
  expect(counts.size).toBe(1);
  expect(live.size).toBe(0);
});

test('a casket is drawn where it stands', async () => {
  const { world, put } = cellarRoom();
  put('Casket', fromMiddle(2, 0), {});
  const { open, copiesOf } = theatre();
  await open(world);
  expect(copiesOf('casket')).toBe(1);
});

test('a trip’s first frame draws every kind of effect, so that no shader is compiled in a fight', () => {
  const { stage, draw } = theatre();
  draw(cellarRoom().world);
  const batches = [...stage.sprites.group.children, ...stage.marks.group.children];
  expect(batches.length).toBeGreaterThan(10);
  expect(batches.filter(({ visible }) => !visible)).toEqual([]);
});
