/** Each number of the cellar's sheets that the other tests leave at its default, changed and seen to count. */
import { describe, expect, test } from 'vitest';
import { each, only } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { drawLoot } from '#systems/cellar/rules/loot.ts';
import { shopOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { changed } from '#tests/content/sheets.ts';
import {
  arena,
  CELLAR_SHEETS,
  creatureAt,
  press,
  seconds,
  shopAbove,
  statusIds,
  thingAt,
  vitalityOf,
  xOf,
} from '#tests/fixtures/arena.ts';
import { finishRide } from '#tests/fixtures/cellar.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

const contentWith = (name, id, cells) => loadContent(changed(CELLAR_SHEETS, name, id, cells));
const BOLT = [{ potency: 10 }];

test('a creature of twice the mass is thrown half as far', () => {
  const { world } = arena({ content: contentWith('creatures', 'dummy', { mass: '2' }) });
  const dummy = creatureAt(world, 'dummy', 4);
  press(world, 'heavy');
  seconds(world, 1.5);
  expect(xOf(world, dummy)).toBeCloseTo(5.5, 0.5);
});

describe('a projectile', () => {
  function vitalitiesAfterShot(cells, places) {
    const tuning = { aimAssist: 0, attackersAtOnce: 0 };
    const { world } = arena({ content: contentWith('projectiles', 'orb', cells), potions: BOLT, tuning });
    const dummies = places.map(([x, z]) => creatureAt(world, 'dummy', x, z));
    press(world, 'skill', { aimX: 10 });
    seconds(world, 1.2);
    return dummies.map((dummy) => vitalityOf(world, dummy));
  }
  const IN_A_ROW = [
    [5.5, 3.5],
    [7.5, 3.5],
  ];
  const SIDE_BY_SIDE = [
    [5.5, 3.5],
    [5.5, 4.7],
  ];

  test.each([
    ['stops at the first that it hits', {}, IN_A_ROW, [80, 100]],
    ['pierces a row', { pierces: 'yes' }, IN_A_ROW, [80, 80]],
    ['ends at its range', { pierces: 'yes', range: '4' }, IN_A_ROW, [80, 100]],
    ['spares a bystander', {}, SIDE_BY_SIDE, [80, 100]],
    ['bursts on a bystander, and harms nobody twice', { burst: '1.5' }, SIDE_BY_SIDE, [80, 80]],
    ['misses a foe who is off its line', {}, [[7.5, 5]], [100]],
    ['homes in on that foe', { homing: '180' }, [[7.5, 5]], [80]],
  ])('%s', (_name, cells, places, left) => {
    expect(vitalitiesAfterShot(cells, places)).toEqual(left);
  });
});

describe('a spell', () => {
  test('gains power evenly at first, and then tapers toward the strongest allowed', () => {
    const potions = [7, 15, 999].map((potency) => ({ potency }));
    const { world, keeper } = arena({ potions, tuning: { strongestSpell: 150 } });
    expect(world.components.Skills.known[keeper].slice(0, 3).map(({ power }) => power)).toEqual([70, 113, 149]);
  });

  test('costs mana, which comes back at its rate and up to its limit', () => {
    const { world, keeper } = arena({ potions: BOLT, tuning: { manaRegen: 20 } });
    press(world, 'skill');
    const manaAfter = [1.1, 2].map((time) => {
      seconds(world, time);
      return world.components.Mana.value[keeper];
    });
    expect(manaAfter).toEqual([expect.closeTo(80, -0.5), 100]);
  });

  test('waits out its cooldown', () => {
    const { world } = arena({ content: contentWith('attacks', 'bolt', { cooldown: '2' }), potions: BOLT });
    const casts = [1, 1, 1].map((time) => eventsOf([...press(world, 'skill'), ...seconds(world, time)], 'spellCast'));
    expect(casts.map(({ length }) => length)).toEqual([1, 0, 1]);
  });
});

describe('a creature', () => {
  test.each([
    ['chase', 0, 1.5],
    ['flit', 3, 4],
    ['keep away', 4, 5],
  ])('whose tactic is to %s waits from %i to %d metres off', (tactic, nearest, farthest) => {
    const content = contentWith('creatures', 'biter', { tactic });
    const { world, keeper } = arena({ content, tuning: { noticeRange: 9, attackersAtOnce: 0 } });
    const biter = creatureAt(world, 'biter', 9.5);
    seconds(world, 2.5);
    const { x, z } = world.components.Position;
    const gap = Math.hypot(x[biter] - x[keeper], z[biter] - z[keeper]);
    expect(gap).toBeGreaterThanOrEqual(nearest);
    expect(gap).toBeLessThanOrEqual(farthest + 0.1);
  });

  test('leaves a cloud for as many seconds as its count, which poisons itself too', () => {
    const content = contentWith('attacks', 'bite', {
      shape: 'cloud',
      damage: '',
      makes: 'gas',
      count: '2',
      cooldown: '60',
    });
    const { world, keeper } = arena({ content, tuning: { noticeRange: 9 } });
    const dummy = creatureAt(world, 'dummy', 3.5);
    seconds(world, 3.3);
    expect([keeper, dummy].map((fighter) => statusIds(world, fighter))).toEqual(Array(2).fill(['gas', 'poison']));
    seconds(world, 0.5);
    expect(each(world, world.components.Zone)).toEqual([]);
  });

  test('summons no more than make a crowd of five', () => {
    const sheets = changed(CELLAR_SHEETS, 'attacks', 'call', { count: '9' });
    const content = loadContent(changed(sheets, 'creatures', 'biter', { attacks: 'call' }));
    const { world } = arena({ content, tuning: { noticeRange: 9 } });
    creatureAt(world, 'biter', 7.5);
    expect(eventsOf(seconds(world, 1.2), 'summoned')).toHaveLength(4);
  });
});

test('of two things in reach, the nearer is used', () => {
  const { world } = arena();
  thingAt(world, 'Shrine', { id: 'feather', isSpent: false }, 4.2);
  thingAt(world, 'WeaponStand', { id: 'spear' }, 2);
  const events = press(world, 'use');
  expect(eventsOf(events, 'weaponTaken')).toHaveLength(1);
  expect(eventsOf(events, 'prayed')).toHaveLength(0);
});

test('loot lies about from its own depth on, and never with a chance of 0', () => {
  const rows = [
    { id: 'shallow', depth: 1, chance: 1 },
    { id: 'deep', depth: 2, chance: 1 },
    { id: 'dropped', depth: 1, chance: 0 },
  ];
  const dice = diceFor('loot');
  const kindsAt = (depth) => new Set(Array.from({ length: 30 }, () => drawLoot(dice, rows, depth)));
  expect(kindsAt(1)).toEqual(new Set(['shallow']));
  expect(kindsAt(2)).toEqual(new Set(['deep', 'shallow']));
});

test('an empty haul earns no bonus, and a double press rides only once each way', () => {
  const world = shopAbove();
  applyStatus(world, shopOf(world), 'lamp');
  const descend = { type: 'descend', potions: [], isGentle: false };
  const events = play(world, descend, descend);
  finishRide(world);
  events.push(...play(world, { type: 'leaveCellar' }, { type: 'leaveCellar' }));
  finishRide(world);
  expect(eventsOf(events, 'rideBegan').map(({ direction }) => direction)).toEqual(['down', 'up']);
  expect(eventsOf(world.events, 'runEnded')[0].haul).toEqual([]);
  expect(world.components.CellarRecord.runs[only(world, world.components.CellarRecord)]).toBe(1);
});
