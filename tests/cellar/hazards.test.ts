import { describe, expect, test } from 'vitest';
import { attach, each, find, has, only, ownerOf, serialOf } from '#components/entities.ts';
import { spawnCloud } from '#prefabs/places.ts';
import { loadContent } from '#src/content/load.ts';
import { hashState } from '#src/save/snapshot.ts';
import { recordOf } from '#systems/cellar/queries.ts';
import { positionOf, shopOf } from '#systems/core/queries.ts';
import { applyStatus, broadcastSignal } from '#systems/statuses/lifecycle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import {
  arena,
  CELLAR_SHEETS,
  creatureAt,
  press,
  puppet,
  seconds,
  statusIds,
  thingAt,
  ticks,
  trapAt,
  vitalityOf,
  xOf,
} from '#tests/fixtures/arena.ts';
import { control, finishRide, keeperIn } from '#tests/fixtures/cellar.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { customerIn, eventsOf, play } from '#tests/fixtures/world.ts';

const GAP = ['############', ...Array(5).fill('#....  ....#'), '############'];

describe.each(['keeper', 'creature'])('the %s', (who) => {
  test('is hurt by spikes a moment after stepping on their plate, and again once they have rearmed', () => {
    const { world, fighter, walkTo } = puppet(who);
    trapAt(world, 'spikes', 5.5);
    expect(eventsOf(walkTo(5.3), 'platePressed')).toHaveLength(1);
    expect(vitalityOf(world, fighter)).toBe(100);
    seconds(world, 1);
    expect(vitalityOf(world, fighter)).toBe(85);
    seconds(world, 2);
    expect(vitalityOf(world, fighter)).toBe(70);
  });

  test('is poisoned in gas, and for a second after leaving it', () => {
    const { world, fighter, walkTo } = puppet(who);
    trapAt(world, 'gas', 5.5);
    walkTo(5.5);
    seconds(world, 3);
    expect(statusIds(world, fighter)).toEqual(['gas', 'poison']);
    walkTo(7.6);
    seconds(world, 0.7);
    expect(statusIds(world, fighter)).toEqual(['gas', 'poison']);
    seconds(world, 0.4);
    const left = vitalityOf(world, fighter);
    expect(statusIds(world, fighter)).toEqual([]);
    expect(left).toBe(82);
    seconds(world, 2);
    expect(vitalityOf(world, fighter)).toBe(left);
  });

  test.each([
    ['dart', 85],
    ['orb', 40],
  ])('is hit by a dart trap that the sheet loads with the projectile "%s"', (projectile, left) => {
    const traps = CELLAR_SHEETS.traps.replace('\tdart\t', `\t${projectile}\t`);
    const { world, fighter, walkTo } = puppet(who, { content: loadContent({ ...CELLAR_SHEETS, traps }) });
    trapAt(world, 'darts', 5.5);
    const events = [...walkTo(5.3), ...seconds(world, 2)];
    expect(eventsOf(events, 'projectileFired').map((event) => event.projectile)).toEqual(Array(3).fill(projectile));
    expect(vitalityOf(world, fighter)).toEqual(left);
    expect(each(world, world.components.Projectile)).toEqual([]);
  });

  test.each([
    ['a blow', 4, who === 'keeper' ? 'light' : 'skill'],
    ['a roll', 5.5, 'roll'],
  ])('shatters a pot with %s, away from where they are, and its loot falls out', (_name, x, act) => {
    const { world, intend } = puppet(who, { tuning: { lootMagnet: 0 } });
    const pot = serialOf(world, thingAt(world, 'Pot', { holds: 'ore' }, x, 4.2));
    intend({ act, aim: { x: 1, z: 0 } });
    const [shattered, ...more] = eventsOf(seconds(world, 1.5), 'potShattered');
    expect(shattered).toMatchObject({ pot, at: { x, z: 4.2 } });
    expect(more).toEqual([]);
    expect(shattered.from.x).toBeLessThan(x);
    const { Loot } = world.components;
    expect(find(world, pot)).toBeUndefined();
    expect(each(world, Loot).map((loot) => Loot.id[loot])).toEqual(['ore']);
  });

  test('rolls over a narrow pit', () => {
    const { world, fighter, intend, walkTo } = puppet(who, { terrain: GAP });
    walkTo(4.3);
    intend({ act: 'roll' });
    expect(eventsOf(seconds(world, 1), 'fell')).toEqual([]);
    expect(xOf(world, fighter)).toBeGreaterThan(7);
  });

  test('falls when thrown into a pit', () => {
    const { world, fighter, walkTo } = puppet(who, { terrain: GAP });
    walkTo(4);
    const serial = serialOf(world, fighter);
    world.components.Body.shove[fighter] = { x: 12, z: 0 };
    expect(eventsOf(seconds(world, 2), 'fell')).toMatchObject([{ who: serial }]);
    expect(find(world, serial) !== undefined).toBe(who === 'keeper');
  });

  test('slides round a shrine while hugging the wall behind it', () => {
    const { world, fighter, intend } = puppet(who);
    thingAt(world, 'Shrine', { id: 'feather', isSpent: false }, 6.5, 1.5);
    intend({ move: { x: 0, z: -1 } });
    seconds(world, 1);
    intend({ move: { x: 0.95, z: -0.3 } });
    seconds(world, 3);
    expect(xOf(world, fighter)).toBeGreaterThan(8);
  });

  test('is blessed by a shrine, which hears one prayer', () => {
    const { world, fighter, intend } = puppet(who);
    thingAt(world, 'Shrine', { id: 'feather', isSpent: false }, 3.5);
    for (let prayer = 0; prayer < 2; prayer++) {
      intend({ act: 'use' });
      seconds(world, 0.5);
    }
    expect(statusIds(world, fighter)).toEqual(['boots']);
    expect(statOf(world, fighter, 'walkSpeed')).toBe(4);
    expect(recordOf(world).prayers).toEqual(who === 'keeper' ? { feather: 1 } : {});
  });
});

describe('pots', () => {
  test.each([
    ['spikes', 6.5, 3.5],
    ['darts', 5.5, 2],
  ])('are shattered by %s', (trap, x, z) => {
    const { world, walkTo } = puppet('keeper');
    trapAt(world, trap, 5.5);
    thingAt(world, 'Pot', { holds: '' }, x, z);
    expect(eventsOf([...walkTo(5), ...seconds(world, 1)], 'potShattered')).toHaveLength(1);
    expect(each(world, world.components.Loot)).toEqual([]);
  });

  test('in a row are all shattered by one spell', () => {
    const { world } = arena({ potions: [{ potency: 10 }] });
    for (const x of [5, 6, 7]) thingAt(world, 'Pot', { holds: '' }, x);
    press(world, 'skill');
    expect(eventsOf(seconds(world, 1), 'potShattered').map(({ at, from }) => at.x > from.x)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test.each([
    ['keeper', 1],
    ['creature', 0],
  ])('that the %s walks into: %i is left', (who, left) => {
    const { world, walkTo } = puppet(who);
    thingAt(world, 'Pot', { holds: '' }, 4.5);
    walkTo(6);
    expect(each(world, world.components.Pot)).toHaveLength(left);
  });
});

describe('pits', () => {
  test('put the keeper back on the last ledge, a little hurt', () => {
    const { world, keeper } = arena({ terrain: GAP });
    play(world, control({ moveX: 10 }));
    expect(eventsOf(seconds(world, 0.8), 'fell')).toHaveLength(1);
    play(world, control());
    expect(eventsOf(seconds(world, 1), 'climbedBack')).toHaveLength(1);
    expect(has(world, keeper, world.components.Falling)).toBe(false);
    expect(vitalityOf(world, keeper)).toBe(92);
    expect(xOf(world, keeper)).toBeGreaterThan(4.2);
    expect(xOf(world, keeper)).toBeLessThan(4.5);
  });

  test('take a creature that a heavy blow knocks in, with its loot', () => {
    const { world } = arena({ terrain: GAP });
    creatureAt(world, 'dummy', 4);
    press(world, 'heavy');
    seconds(world, 3);
    expect(each(world, world.components.Creature)).toEqual([]);
    expect(each(world, world.components.Loot)).toEqual([]);
  });

  test('take a charger that misses', () => {
    const { world } = arena({ terrain: GAP, at: { x: 4.4, z: 3.5 }, tuning: { noticeRange: 9 } });
    const charger = serialOf(world, creatureAt(world, 'charger', 1.5));
    seconds(world, 1.3);
    play(world, control({ moveZ: 10 }));
    expect(eventsOf(seconds(world, 1), 'fell')).toMatchObject([{ who: charger }]);
  });

  test('stop a walking creature, but not a flying one, which presses no plate either', () => {
    const { world } = arena({ terrain: GAP, tuning: { noticeRange: 20 } });
    const [walker, flier] = [creatureAt(world, 'biter', 9.5, 1.5), creatureAt(world, 'flier', 9.5)];
    trapAt(world, 'spikes', 8);
    const events = seconds(world, 3);
    expect(eventsOf(events, 'fell')).toEqual([]);
    expect(eventsOf(events, 'platePressed')).toEqual([]);
    expect(xOf(world, walker)).toBeGreaterThan(7);
    expect(xOf(world, flier)).toBeLessThan(5);
  });

  test('never take a guardian', () => {
    const { world } = arena({ terrain: GAP, at: { x: 1.5, z: 3.5 } });
    attach(world, creatureAt(world, 'boss', 3.5), world.components.Guardian, {});
    press(world, 'heavy');
    expect(seconds(world, 2).map(({ type }) => type)).toSatisfy(
      (types) => types.includes('blowLanded') && !types.includes('fell'),
    );
  });
});

describe('shrines', () => {
  function pray(world, id) {
    thingAt(world, 'Shrine', { id, isSpent: false }, 2.5, 2.5);
    return eventsOf(press(world, 'use'), 'prayed')[0].prayer;
  }

  function nextRun(world) {
    world.components.Floor.start[each(world, world.components.Floor)[0]] = { x: 2.5, z: 3.5 };
    play(world, { type: 'leaveCellar' });
    finishRide(world);
    play(world, { type: 'sleep' }, { type: 'openShop' }, { type: 'closeShop' });
    return arena({ world }).keeper;
  }

  test('a second prayer removes 40% of weight for good, while the first blessing lasts one run', () => {
    const { world } = arena();
    expect(pray(world, 'feather')).toBe(1);
    expect(statusIds(world, nextRun(world))).toEqual([]);
    expect(pray(world, 'feather')).toBe(2);

    const keeper = nextRun(world);
    thingAt(world, 'Loot', { id: 'ore', age: 99 }, 2.5);
    ticks(world, 1);
    expect(statusIds(world, keeper)).toEqual(['light', 'laden']);
    expect(statOf(world, keeper, 'weight')).toBe(30);
  });

  test('one grants an ability, and then a blessing for the shop', () => {
    const { world } = arena();
    const dummy = creatureAt(world, 'dummy', 6);
    pray(world, 'star');
    press(world, 'skill', { slot: 3 });
    seconds(world, 1);
    expect(vitalityOf(world, dummy)).toBe(93);
    expect(statusIds(world, shopOf(world))).toEqual([]);
    expect(pray(world, 'star')).toBe(2);
    expect(pray(world, 'star')).toBe(2);
    expect(statOf(world, shopOf(world), 'pay')).toBe(150);
  });
});

test('zones and signals do not pass between the shop and the cellar', () => {
  const { world, keeper } = arena({ at: { x: 1.8, z: 1.5 } });
  const customer = customerIn(world, { state: 'leaving' });
  spawnCloud(world, shopOf(world), positionOf(world, keeper), { status: 'smoke', radius: 9, ticksLeft: null });
  thingAt(world, 'Zone', { status: 'gas', radius: 9, ticksLeft: null }, 1.8, 1.5);
  for (const holder of [customer, keeper]) applyStatus(world, holder, 'inspired');
  broadcastSignal(world, 'served');
  ticks(world, 1);
  expect(statusIds(world, customer)).toEqual(['smoke', 'smoky']);
  expect(statusIds(world, keeper)).toEqual(['inspired', 'gas', 'poison']);
});

test('a gas cloud is saved with its floor, and poisons as before once loaded', () => {
  const { world, walkTo } = puppet('keeper');
  trapAt(world, 'gas', 5.5);
  walkTo(5.5);
  seconds(world, 0.5);
  const loaded = reloaded(world);
  const { Cloud, Floor, Zone } = loaded.components;
  const clouds = each(loaded, Cloud);
  expect(clouds.map((cloud) => Zone.status[cloud])).toEqual(['gas']);
  expect(ownerOf(loaded, clouds[0])).toBe(only(loaded, Floor));

  for (const either of [world, loaded]) seconds(either, 3);
  expect(statusIds(loaded, keeperIn(loaded))).toEqual(['gas', 'poison']);
  expect(hashState(loaded)).toBe(hashState(world));
});
