import { describe, expect, test } from 'vitest';
import { TICK_SECONDS } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import { applyStatus, removeStatus, sendSignal } from '#systems/statuses/lifecycle.ts';
import { findStatus, statOf } from '#systems/statuses/queries.ts';
import { refreshZones } from '#systems/statuses/refresh-zones.ts';
import { tickStatuses } from '#systems/statuses/tick-statuses.ts';
import { emptyWorld, entityWith, idsOwnedBy, wait } from '#tests/fixtures/world.ts';

const at = (x) => ({ x, z: 0, previousX: x, previousZ: 0 });

/** No customer and no shop: anything with stats will do. */
function holderWith(...statuses) {
  const world = emptyWorld();
  entityWith(world, { StatusClock: { tick: 0 } });
  const holder = entityWith(world, {
    Vitality: { value: 50 },
    BaseStats: { values: { walkSpeed: 2 } },
    Position: at(0),
  });
  for (const id of statuses) applyStatus(world, holder, id);
  return {
    world,
    holder,
    pass: (seconds) => wait(world, seconds, [refreshZones, tickStatuses]),
    speed: () => statOf(world, holder, 'walkSpeed'),
    vitality: () => world.components.Vitality.value[holder],
    held: () => idsOwnedBy(world, holder, 'Status'),
  };
}

describe('buffs', () => {
  test.each([
    [['boots'], 3],
    [['haste'], 3],
    [['mud'], 1.5],
    [['haste', 'boots'], 4.5],
    [['haste', 'mud'], 2.5],
    [['boots', 'boots', 'boots'], 4],
  ])('%j make a speed of 2 into %d', (statuses, speed) => {
    expect(holderWith(...statuses).speed()).toBe(speed);
  });

  test('a timed one ends on its last tick, and a timeless one stays', () => {
    const { pass, speed } = holderWith('haste', 'boots');
    pass(2 - TICK_SECONDS);
    expect(speed()).toBe(4.5);
    pass(TICK_SECONDS);
    expect(speed()).toBe(3);
  });

  test('refresh restarts the clock, and extend adds to it', () => {
    const { world, holder, pass, held } = holderWith('haste', 'haste', 'mud', 'mud', 'mud');
    pass(0.5);
    applyStatus(world, holder, 'haste');
    pass(1.9);
    expect(held()).toEqual(['haste', 'mud']);
    pass(0.2);
    expect(held()).toEqual(['mud']);
    pass(0.4);
    expect(held()).toEqual([]);
  });

  test('an entity without stats is left alone', () => {
    const world = emptyWorld();
    applyStatus(world, entityWith(world, {}), 'haste');
    expect(each(world, world.components.Status)).toEqual([]);
  });
});

describe('over time', () => {
  test('pulses even in the tick in which an older status ends', () => {
    const [alone, besideHaste] = [holderWith('smoky'), holderWith('haste', 'smoky')];
    for (const { pass } of [alone, besideHaste]) pass(2);
    expect(besideHaste.held()).not.toContain('haste');
    expect(besideHaste.vitality()).toBe(alone.vitality());
  });

  test.each([
    ['harms at each interval', ['smoky'], 38],
    ['is softened by resistance', ['smoky', 'calm'], 44],
    ['heals when negative, whatever the resistance', ['tea', 'calm'], 80],
    ['hits once with no interval, and ignores resistance when true', ['let-down', 'calm'], 40],
    ['stops at 0', ['impatient'], 0],
  ])('%s', (_name, statuses, afterThreeSeconds) => {
    const { pass, vitality } = holderWith(...statuses);
    pass(3);
    expect(vitality()).toBe(afterThreeSeconds);
  });

  test('healing stops at the maximum', () => {
    const { pass, vitality } = holderWith('tea', 'tea');
    pass(6);
    expect(vitality()).toBe(100);
  });
});

describe('auras', () => {
  test('one keeps its status applied, and takes it along', () => {
    const { pass, held, world, holder } = holderWith('incense');
    expect(held()).toEqual(['incense', 'calm']);
    pass(1);
    expect(held()).toEqual([]);
    expect(statOf(world, holder, 'resistance')).toBe(0);
  });

  test.each([[['calm', 'incense']], [['incense', 'calm']]])(
    'it leaves what was applied in its own right: %j',
    (statuses) => {
      const { pass, held } = holderWith(...statuses);
      pass(1);
      expect(held()).toEqual(['calm']);
    },
  );

  test('a zone refreshes it while you stand inside', () => {
    const { world, holder, pass, held } = holderWith();
    entityWith(world, { Zone: { status: 'incense', radius: 2, ticksLeft: null }, Position: at(1) });
    pass(5);
    expect(held()).toEqual(['incense', 'calm']);
    world.components.Position.x[holder] = 3.1;
    pass(1);
    expect(held()).toEqual([]);
  });

  test('a timed zone goes', () => {
    const { world, pass, vitality } = holderWith();
    entityWith(world, { Zone: { status: 'smoke', radius: 2, ticksLeft: 45 }, Position: at(1) });
    pass(10);
    expect(vitality()).toBe(42);
    expect(each(world, world.components.Zone)).toEqual([]);
  });
});

describe('signals', () => {
  test('a status ends on its own signal and no other', () => {
    const { world, holder, held } = holderWith('inspired');
    sendSignal(world, holder, 'brewed');
    expect(held()).toEqual(['inspired']);
    sendSignal(world, holder, 'served');
    expect(held()).toEqual([]);
  });

  test('a plain hit sends `hit`, to which a status can react as it ends', () => {
    const { pass, held } = holderWith('ward', 'let-down');
    pass(TICK_SECONDS);
    expect(held()).toEqual(['haste']);
  });
});

describe('events', () => {
  const told = (world) => world.events.map(({ type, status, amount }) => `${type} ${status ?? amount}`);

  test('a hit is told as it begins, hurts and ends', () => {
    const { world, pass } = holderWith('let-down');
    pass(0.2);
    expect(told(world)).toEqual(['statusApplied let-down', 'vitalityChanged -10', 'statusEnded let-down']);
  });

  test('healing at full vitality is not told', () => {
    const { world, holder, pass } = holderWith('tea');
    world.components.Vitality.value[holder] = statOf(world, holder, 'maxVitality');
    pass(2);
    expect(told(world)).toEqual(['statusApplied tea']);
  });

  test('nor is harm to a holder with no vitality', () => {
    const world = emptyWorld();
    entityWith(world, { StatusClock: { tick: 0 } });
    applyStatus(world, entityWith(world, { BaseStats: { values: {} } }), 'smoky');
    wait(world, 2, [tickStatuses]);
    expect(told(world)).toEqual(['statusApplied smoky']);
  });
});

test('an aura puts back what it keeps, if that is taken away', () => {
  const { world, holder, pass, held } = holderWith('incense');
  removeStatus(world, holder, findStatus(world, holder, 'calm'));
  expect(held()).toEqual(['incense']);
  pass(0.1);
  expect(held()).toEqual(['incense', 'calm']);
});
