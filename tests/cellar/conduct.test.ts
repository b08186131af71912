/** How bodies move and meet, and what a fighter may do in each state. */
import { describe, expect, test } from 'vitest';
import { attach, has, only } from '#components/entities.ts';
import { placeAt } from '#prefabs/places.ts';
import { loadContent } from '#src/content/load.ts';
import { nearestGround } from '#systems/cellar/rules/terrain.ts';
import { fan } from '#systems/cellar/rules/vectors.ts';
import { jostle } from '#systems/cellar/run/collide.ts';
import { refusalOf } from '#systems/commands.ts';
import { positionOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import {
  arena,
  CELLAR_SHEETS,
  creatureAt,
  press,
  seconds,
  thingAt,
  ticks,
  vitalityOf,
  xOf,
} from '#tests/fixtures/arena.ts';
import { control } from '#tests/fixtures/cellar.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

const attacksIn = (events) => eventsOf(events, 'attackBegan').map(({ attack }) => attack);

function besideTheLift() {
  const { world, keeper } = arena();
  const { Floor } = world.components;
  Floor.start[only(world, Floor)] = { x: 3.5, z: 3.5 };
  return { world, keeper };
}

describe('a roll', () => {
  test('goes half as far under the load that halves speed', () => {
    const { world, keeper } = arena({ tuning: { halfSpeedWeight: 50, rollSpeed: 6, rollSeconds: 0.5 } });
    thingAt(world, 'Loot', { id: 'ore', age: 99 }, 2.5);
    press(world, 'roll');
    ticks(world, 14);
    // The ore is picked up after the first of the roll's 15 steps.
    expect(xOf(world, keeper) - 2.5).toBeCloseTo(0.2 + 14 * 0.1);
  });

  test.each([
    [100, 100],
    [20, 90],
  ])('that is safe for %i percent of its length leaves %i after a bite near its end', (rollSafeShare, left) => {
    const { world, keeper } = arena({ tuning: { noticeRange: 9, rollSpeed: 0, rollSeconds: 1, rollSafeShare } });
    creatureAt(world, 'dummy', 3.5);
    seconds(world, 0.9);
    press(world, 'roll');
    seconds(world, 1.2);
    expect(vitalityOf(world, keeper)).toBe(left);
  });

  test('breaks off a wind-up', () => {
    const { world } = arena();
    press(world, 'heavy');
    press(world, 'roll');
    expect(eventsOf(seconds(world, 1), 'attackStruck')).toEqual([]);
  });
});

describe('an attack', () => {
  test('cannot be cut short by another before its recovery', () => {
    const { world } = arena({ tuning: { inputBuffer: 0 } });
    const events = [...press(world, 'heavy'), ...ticks(world, 5), ...press(world, 'light'), ...ticks(world, 14)];
    expect(attacksIn([...events, ...press(world, 'light')])).toEqual(['slam', 'jab']);
  });

  test('that ends a combo must be waited out', () => {
    const { world } = arena({ tuning: { inputBuffer: 0 } });
    const begunAt = Array.from({ length: 32 }, (_, tick) => (attacksIn(press(world, 'light')).length ? [tick] : []));
    expect(begunAt.flat()).toEqual([0, 9, 18, 30]);
  });

  test('is broken off by sleep', () => {
    const { world, keeper } = arena();
    press(world, 'heavy');
    applyStatus(world, keeper, 'asleep');
    expect(eventsOf(seconds(world, 1), 'attackStruck')).toEqual([]);
  });

  test('that thrusts goes its whole lunge, through whoever it hits', () => {
    const { world, keeper } = arena({ at: { x: 5.5, z: 3.5 }, tuning: { noticeRange: 9, knockBack: 0 } });
    const charger = creatureAt(world, 'charger', 2.5);
    seconds(world, 1.2);
    const from = xOf(world, charger);
    seconds(world, 1.2);
    expect(vitalityOf(world, keeper)).toBe(90);
    expect(xOf(world, charger) - from).toBeCloseTo(6, 0);
    expect(xOf(world, keeper)).toBe(5.5);
  });
});

describe('the keeper', () => {
  test.each([
    ['asleep', (world, keeper) => applyStatus(world, keeper, 'asleep')],
    ['reeling', (world, keeper) => attach(world, keeper, world.components.Stagger, { ticks: 0, length: 30 })],
    ['fainting', (world, keeper) => attach(world, keeper, world.components.Fainting, { ticks: 0, length: 30 })],
  ])('neither runs nor strikes while %s', (_state, begin) => {
    const { world, keeper } = arena();
    begin(world, keeper);
    const events = [...press(world, 'light', { moveX: 10 }), ...seconds(world, 0.5)];
    expect(xOf(world, keeper)).toBe(2.5);
    expect(attacksIn(events)).toEqual([]);
  });

  test.each(['Falling', 'Fainting'])('cannot leave by the lift while %s', (state) => {
    const { world, keeper } = besideTheLift();
    expect(refusalOf(world, { type: 'leaveCellar' })).toBeNull();
    attach(world, keeper, world.components[state], { ticks: 0, length: 30 });
    expect(refusalOf(world, { type: 'leaveCellar' })).toEqual({ reason: 'no lift here' });
  });

  test('drops a blow on leaving, steps to the middle of the lift, and stands there', () => {
    const { world, keeper } = besideTheLift();
    const { Body, Attack } = world.components;
    press(world, 'heavy', { moveZ: 10 });
    play(world, { type: 'leaveCellar' });
    seconds(world, 1);
    expect(positionOf(world, keeper)).toEqual({ x: 3.5, z: 3.5 });
    expect(Body.velocity[keeper]).toEqual({ x: 0, z: 0 });
    expect(has(world, keeper, Attack)).toBe(false);
  });

  test('takes no harm during a ride', () => {
    const { world, keeper } = besideTheLift();
    play(world, { type: 'leaveCellar' });
    applyStatus(world, keeper, 'poison');
    seconds(world, 1.5);
    expect(vitalityOf(world, keeper)).toBe(100);
  });

  test('carries each find’s weight once', () => {
    const { world, keeper } = arena();
    for (const id of ['ore', 'lily', 'lily']) thingAt(world, 'Loot', { id, age: 99 }, 2.5);
    ticks(world, 1);
    expect(statOf(world, keeper, 'weight')).toBe(52);
  });

  test('has the last tick’s place for the picture to blend from', () => {
    const { world, keeper } = arena();
    play(world, control({ moveX: 10, moveZ: 10 }));
    const before = positionOf(world, keeper);
    ticks(world, 1);
    const { previousX, previousZ } = world.components.Position;
    expect({ x: previousX[keeper], z: previousZ[keeper] }).toEqual(before);
  });
});

test('a creature looks for its way anew when the keeper has moved', () => {
  const terrain = ['###########', '#....#....#', '#.#######.#', '#.#######.#', '#.........#', '###########'];
  const { world, keeper } = arena({ terrain, at: { x: 3.5, z: 1.5 } });
  const biter = creatureAt(world, 'biter', 5.5, 4.5);
  world.components.Creature.isAlert[biter] = true;
  seconds(world, 0.3);
  const setOffWest = xOf(world, biter) < 5.5;
  placeAt(world, keeper, { x: 7.5, z: 1.5 });
  seconds(world, 2);
  expect(setOffWest).toBe(true);
  expect(xOf(world, biter)).toBeGreaterThan(7);
});

test('gas whose aura the status sheet lacks is a fault in the sheets', () => {
  expect(() => loadContent(changed(CELLAR_SHEETS, 'traps', 'gas', { makes: 'fog' }))).toThrow('has the id "fog"');
});

test('two bodies that overlap part, the lighter by more', () => {
  const { world } = arena();
  const [light, heavy] = [creatureAt(world, 'dummy', 6), creatureAt(world, 'dummy', 6.4)];
  world.components.Body.mass[heavy] = 3;
  jostle(world);
  expect(xOf(world, light)).toBeCloseTo(5.7);
  expect(xOf(world, heavy)).toBeCloseTo(6.5);
});

test.each([
  [1, 60, [0]],
  [3, 60, [-30, 0, 30]],
  [4, 360, [-135, -45, 45, 135]],
])('%i shots fanned over %i degrees fly at %j', (count, spread, degrees) => {
  const angles = fan({ x: 1, z: 0 }, count, spread).map(({ x, z }) => (Math.atan2(z, x) * 180) / Math.PI);
  expect(angles).toEqual(degrees.map((angle) => expect.closeTo(angle)));
});

test('what is dropped over a pit lands on the nearest ground, and elsewhere where it is', () => {
  const landings = [1.2, 3.8].map((x) => nearestGround(['#.  ..#'], { x, z: 0.3 }));
  expect(landings).toEqual([
    { x: 1.2, z: 0.3 },
    { x: 4.5, z: 0.5 },
  ]);
});
