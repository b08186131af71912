import fc from 'fast-check';
import { expect, test } from 'vitest';
import { floorSeed, planFloor } from '#systems/cellar/rules/generate/plan-floor.ts';
import { covers } from '#systems/cellar/rules/hit-areas.ts';
import { shareOut } from '#systems/cellar/rules/loot.ts';
import { slide, tileAt, tilesOf } from '#systems/cellar/rules/terrain.ts';
import { turned } from '#systems/cellar/rules/vectors.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { run } from '#tests/cli/run.ts';
import { SHIPPED, worldAtDepth } from '#tests/fixtures/cellar.ts';

function planOf(seed, depth, changes = {}) {
  const def = { ...SHIPPED.depths.get(String(depth)), ...changes };
  return planFloor(diceFor(floorSeed(seed, depth)), {
    def,
    content: SHIPPED,
    potsWithLoot: 20,
    lootInTheOpen: 2,
    hasCasket: true,
  });
}

const keyOf = ({ x, z }) => Math.floor(z) * 100 + Math.floor(x);

/** A flood fill of its own, with no diagonal steps. */
function reachedFrom(start, isOpen) {
  const reached = new Set([keyOf(start)]);
  for (const key of reached) {
    for (const next of [key + 1, key - 1, key + 100, key - 100])
      if (isOpen(next % 100, Math.floor(next / 100), next)) reached.add(next);
  }
  return reached;
}

/** Shrines are solid, and stepping on the lift would end the floor, so no way may lead through either. */
function faultsOf({ terrain, start, lift, shrines, weapons, loot, pots, creatures, traps, casket }) {
  const isOnLift = (x, z) => Math.abs(x + 0.5 - lift.x) + Math.abs(z + 0.5 - lift.z) <= 1;
  const solid = new Set(shrines.map(keyOf));
  const reached = reachedFrom(start, (x, z, key) => terrain[z][x] === '.' && !solid.has(key) && !isOnLift(x, z));
  const things = [...weapons, ...loot, ...pots, ...creatures, ...traps, casket];
  const beforeShrines = shrines.map(({ x, z }) => ({ x, z: z + 1 }));
  const faults = [...things, ...beforeShrines].filter((thing) => !reached.has(keyOf(thing)));
  const ground = terrain.join('').replaceAll(/[^.]/g, '').length;
  const connected = reachedFrom(start, (x, z) => terrain[z][x] === '.');
  if (!connected.has(keyOf(lift)) || connected.size !== ground) faults.push('not in one piece');
  if (new Set([start, lift, ...shrines, ...things].map(keyOf)).size < things.length + shrines.length + 2)
    faults.push('shared tile');
  const reachesALift = (trap) =>
    [start, lift].some(({ x, z }) => Math.hypot(trap.x - x, trap.z - z) <= 3 + SHIPPED.traps.get(trap.id).radius);
  if (traps.some(reachesALift)) faults.push('trap beside a lift');
  return faults;
}

test('500 floors are connected without crossing a pit, and have all that their depth calls for', () => {
  const maps = new Set();
  let withPits = 0;
  for (let seed = 0; seed < 100; seed++) {
    for (const { id, shrines, trapCount, guardian } of SHIPPED.depths.values()) {
      const plan = planOf(String(seed), Number(id));
      const weapons = [...SHIPPED.weapons.values()].filter(({ depth }) => depth === Number(id));
      const guardians = plan.creatures.filter((creature) => creature.id === guardian);
      const place = `seed ${seed}, depth ${id}`;
      expect(faultsOf(plan), place).toEqual([]);
      expect(plan.shrines, place).toHaveLength(shrines);
      expect(plan.traps, place).toHaveLength(trapCount);
      expect(plan.weapons, place).toHaveLength(weapons.length);
      expect(guardians, place).toHaveLength(guardian ? 1 : 0);
      maps.add(plan.terrain.join());
      if (plan.terrain.some((row) => row.includes(' '))) withPits++;
    }
  }
  expect(maps.size).toBe(500);
  expect(withPits).toBeGreaterThan(450);
});

test('any row that the depth sheet allows gives a connected floor', () => {
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const row = fc.record({
    rooms: upTo(12, 2),
    creaturesPerRoom: upTo(10),
    trapCount: upTo(100),
    pits: upTo(100),
    shrines: upTo(12),
    guardian: fc.constantFrom('', 'warden'),
  });
  const property = fc.property(fc.string(), row, (seed, changes) => {
    expect(faultsOf(planOf(seed, 3, changes))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('nothing slides into a wall, nor a careful walker into a pit, however fast', () => {
  const { terrain } = planOf('slide', 4);
  const speed = fc.double({ min: -9, max: 9, noNaN: true });
  const moves = fc.array(fc.record({ x: speed, z: speed }), { maxLength: 10 });
  const radius = fc.double({ min: 0.05, max: 1.4, noNaN: true });
  const property = fc.property(fc.constantFrom(...tilesOf(terrain, '.')), moves, radius, (start, steps, size) => {
    const end = steps.reduce((point, move) => slide(terrain, point, move, size, true), start);
    expect(tileAt(terrain, end)).toBe('.');
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('turning without trigonometry agrees with it, and so does a wedge', () => {
  const property = fc.property(
    fc.integer({ min: -180, max: 180 }),
    fc.integer({ min: 1, max: 180 }),
    (degrees, half) => {
      const { x, z } = turned({ x: 1, z: 0 }, degrees);
      const radians = (degrees * Math.PI) / 180;
      expect([x, z]).toEqual([expect.closeTo(Math.cos(radians), 8), expect.closeTo(Math.sin(radians), 8)]);
      const wedge = { shape: 'arc', reach: 2, spread: 2 * half + 1, width: 0 };
      expect(covers(wedge, { x: 0, z: 0 }, { x: 1, z: 0 }, { x, z, radius: 0.001 })).toBe(Math.abs(degrees) <= half);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('a shared haul loses nothing in the sharing, and the keeper gets the odd one', () => {
  const total = (finds) => finds.reduce((sum, { count }) => sum + count, 0);
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 9 })), (counts) => {
    const haul = counts.map((count, index) => ({ id: String(index), count }));
    const { kept, lost } = shareOut(haul, 50);
    expect(total(kept)).toEqual(Math.ceil(total(haul) / 2));
    expect(total(lost)).toEqual(Math.floor(total(haul) / 2));
  });
  fc.assert(property, { seed: 4, numRuns: 50 });
});

test('`emberwick cellar` draws the floor of that game’s first run', () => {
  const { map } = JSON.parse(run('cellar', '--seed', 'moss', '--floor', '3', '--json').stdout);
  const { Floor } = worldAtDepth(3, 'moss').components;
  const shapeOf = (rows) =>
    rows.map((row) => row.replaceAll(/[^# ]/g, '.').replaceAll('#', ' ')).filter((row) => row.trim());
  expect(shapeOf(map)).toEqual(shapeOf(Floor.terrain.find(Boolean)));
  const count = (mark) => map.join('').split(mark).length - 1;
  expect(count('S')).toBe(1);
  expect(count('E')).toBe(1);
  expect(count('^')).toEqual(SHIPPED.depths.get('3').trapCount);

  const { status, stderr } = run('cellar', '--floor', '6');
  expect(status).toBe(1);
  expect(stderr).toBe('--floor: the cellar has 5 floors, so there is no floor 6.\n');
});
