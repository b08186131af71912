import { describe, expect, test } from 'vitest';
import { attach, each, has } from '#components/entities.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { endRun } from '#systems/cellar/end-run.ts';
import { isLiftLocked } from '#systems/cellar/queries.ts';
import { newsOf, positionOf, shopOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { rebuildStats } from '#systems/statuses/rebuild-stats.ts';
import {
  arena,
  creatureAt,
  press,
  seconds,
  statusIds,
  thingAt,
  ticks,
  vitalityOf,
  xOf,
} from '#tests/fixtures/arena.ts';
import { control } from '#tests/fixtures/cellar.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

function setStats(world, fighter, stats) {
  const { BaseStats } = world.components;
  BaseStats.values[fighter] = { ...BaseStats.values[fighter], ...stats };
  rebuildStats(world, fighter);
}

const damageIn = (events) => eventsOf(events, 'blowLanded').map(({ damage }) => damage);

/** Each press comes early, in the blow before, and waits in the buffer. */
const combo = (world, blows) =>
  Array.from({ length: blows }, () => [...press(world, 'light'), ...ticks(world, 9)]).flat();

describe('moving', () => {
  test('the keeper is at full speed within a tenth of a second, no faster on a diagonal, and stops as soon', () => {
    const { world, keeper } = arena({ at: { x: 1.5, z: 1.5 } });
    const speed = () => Math.hypot(...Object.values(world.components.Body.velocity[keeper]));
    play(world, control({ moveX: 10, moveZ: 10 }));
    ticks(world, 2);
    expect(speed()).toBeCloseTo(5.4);
    play(world, control());
    ticks(world, 2);
    expect(speed()).toBe(0);
  });

  test('a wall stops the keeper, who slides along it', () => {
    const { world, keeper } = arena();
    play(world, control({ moveX: 10, moveZ: -10 }));
    seconds(world, 4);
    expect(positionOf(world, keeper)).toEqual({ x: expect.closeTo(10.65), z: expect.closeTo(1.35) });
  });

  test('loot is heavy and slows the keeper', () => {
    const { world, keeper } = arena({ tuning: { halfSpeedWeight: 50 } });
    thingAt(world, 'Loot', { id: 'ore', age: 0 }, 3.5);
    expect(eventsOf(seconds(world, 1), 'lootTaken')).toHaveLength(1);
    play(world, control({ moveX: 10 }));
    ticks(world, 5);
    expect(statOf(world, keeper, 'weight')).toBe(50);
    expect(world.components.Body.velocity[keeper].x).toBe(2.7);
  });

  test('a roll goes as far as roll speed takes it', () => {
    const [slow, fast] = [5, 10].map((rollSpeed) => {
      const { world, keeper } = arena();
      setStats(world, keeper, { rollSpeed });
      press(world, 'roll');
      ticks(world, 12);
      return xOf(world, keeper) - 2.5;
    });
    expect(slow).toBeCloseTo(13 / 6);
    expect(fast).toBeCloseTo(13 / 3);
  });

  test.each([
    ['stands still', null, 90],
    ['rolls in time', 1.4, 100],
    ['rolls too soon', 0.9, 90],
  ])('a bite, and a keeper who %s', (_name, rollAt, left) => {
    const { world, keeper } = arena({ tuning: { noticeRange: 9, rollSpeed: 0 } });
    creatureAt(world, 'dummy', 3.5);
    seconds(world, rollAt ?? 1);
    if (rollAt) press(world, 'roll');
    seconds(world, 1);
    expect(vitalityOf(world, keeper)).toBe(left);
  });
});

describe('blows', () => {
  test('the first and the last of a combo have stats of their own, on top of melee damage', () => {
    const { world, keeper } = arena();
    const dummy = creatureAt(world, 'dummy', 3.5);
    setStats(world, keeper, { meleeDamage: 110, firstBlow: 200, lastBlow: 300 });
    expect(damageIn([...combo(world, 3), ...ticks(world, 9)])).toEqual(
      [22, 11, 33].map((each) => expect.closeTo(each)),
    );
    expect(vitalityOf(world, dummy)).toBe(34);
  });

  test('a pause begins the combo anew', () => {
    const { world, keeper } = arena();
    creatureAt(world, 'dummy', 3.5);
    setStats(world, keeper, { firstBlow: 200 });
    expect(damageIn([...combo(world, 1), ...seconds(world, 0.7), ...combo(world, 1)])).toEqual([20, 20]);
  });

  test('attack speed shortens the wind-up', () => {
    const windUps = [100, 200].map((attackSpeed) => {
      const { world, keeper } = arena();
      setStats(world, keeper, { attackSpeed });
      press(world, 'heavy');
      return world.components.Attack.length[keeper];
    });
    expect(windUps).toEqual([12, 6]);
  });

  test('a heavy blow stops the fight for a moment, and then throws its target as far as its row says', () => {
    const { world } = arena();
    const dummy = creatureAt(world, 'dummy', 4);
    press(world, 'heavy');
    ticks(world, 12);
    expect(vitalityOf(world, dummy)).toBe(70);
    ticks(world, 4);
    expect(xOf(world, dummy)).toBe(4);
    seconds(world, 1);
    expect(xOf(world, dummy)).toBeCloseTo(7, 0.5);
  });

  test('a heavy blow breaks off a wind-up, and a light one does not', () => {
    const isStillAttacking = ['light', 'heavy'].map((act) => {
      const { world } = arena({ tuning: { noticeRange: 9 } });
      const dummy = creatureAt(world, 'dummy', 3.5);
      seconds(world, 0.6);
      press(world, act);
      seconds(world, 0.6);
      return has(world, dummy, world.components.Attack);
    });
    expect(isStillAttacking).toEqual([true, false]);
  });

  test.each([
    ['with no aim, turns to a foe behind', {}, 90],
    ['with an aim a little off, corrects it', { aimX: -7, aimZ: 7 }, 90],
    ['with an aim the other way, obeys it', { aimX: 10 }, 100],
  ])('the aim assist, %s', (_name, aim, left) => {
    const { world } = arena({ at: { x: 5.5, z: 3.5 } });
    const dummy = creatureAt(world, 'dummy', 4);
    press(world, 'light', aim);
    seconds(world, 0.5);
    expect(vitalityOf(world, dummy)).toBe(left);
  });

  test('another weapon brings its moves and its weight, and a wall stops its reach', () => {
    const terrain = ['########', '#......#', '#......#', '#......#', '#.#....#', '#......#', '########'];
    const { world, keeper } = arena({ terrain });
    const [afar, hidden] = [creatureAt(world, 'dummy', 6), creatureAt(world, 'dummy', 2.5, 5.5)];
    const stand = thingAt(world, 'WeaponStand', { id: 'spear' }, 1.5);
    press(world, 'use');
    for (const aim of [{ aimX: 10 }, { aimZ: 10 }]) {
      press(world, 'light', aim);
      seconds(world, 0.6);
    }
    expect(vitalityOf(world, afar)).toBe(93);
    expect(vitalityOf(world, hidden)).toBe(100);
    expect(world.components.WeaponStand.id[stand]).toBe('spoon');
    expect(statOf(world, keeper, 'weight')).toBe(10);
  });
});

describe('spells', () => {
  function cast(potion, prepare = () => {}) {
    const { world, keeper } = arena({ potions: [potion] });
    const dummy = creatureAt(world, 'dummy', 5.5);
    prepare(world, keeper);
    const events = [...press(world, 'skill'), ...seconds(world, 0.45)];
    return { world, keeper, dummy, events, mana: world.components.Mana.value[keeper] };
  }

  test('potency sets the power', () => {
    expect([10, 25].map((potency) => damageIn(cast({ potency }).events))).toEqual([[20], [50]]);
  });

  test('the dominant flavor adds a status for the target or for the caster', () => {
    const statuses = [{ spicy: 3, sweet: 1 }, { spicy: 1, sweet: 3 }, {}].map((flavors) => {
      const { world, keeper, dummy } = cast({ potency: 10, ...flavors });
      return [world.components.Skills.known[keeper][0].name, statusIds(world, dummy), statusIds(world, keeper)];
    });
    expect(statuses).toEqual([
      ['Searing Bolt', ['poison'], []],
      ['Kind Bolt', [], ['regen']],
      ['Bolt', [], []],
    ]);
  });

  test('the type sets the form: this one lulls a creature until it is hit', () => {
    const { world, keeper, dummy } = cast({ type: 'sleep', potency: 10 });
    world.components.Creature.isAlert[dummy] = true;
    world.components.Position.x[keeper] = 4.5;
    expect(eventsOf(seconds(world, 3), 'attackBegan')).toEqual([]);
    expect(statusIds(world, dummy)).toEqual(['asleep']);
    combo(world, 1);
    expect(statusIds(world, dummy)).toEqual([]);
  });

  test('spell cost and spell damage count, and a status can end on casting', () => {
    const { world, keeper, events, mana } = cast({ potency: 10 }, (below, caster) => {
      setStats(below, caster, { spellCost: 50 });
      applyStatus(below, caster, 'focus');
    });
    expect(damageIn(events)).toEqual([40]);
    expect(mana).toBe(80);
    expect(statusIds(world, keeper)).toEqual([]);
  });

  test('without the mana there is no spell, until it has come back', () => {
    const { world, keeper, events } = cast({ potency: 10 }, (below, caster) => {
      below.components.Mana.value[caster] = 30;
    });
    expect(eventsOf(events, 'outOfMana')).toHaveLength(1);
    expect(damageIn(events)).toEqual([]);
    setStats(world, keeper, { manaRegen: 11 });
    seconds(world, 1);
    expect(damageIn([...press(world, 'skill'), ...seconds(world, 1)])).toEqual([20]);
  });

  test('the healing stat scales a spell’s healing and regeneration alike', () => {
    const healed = [100, 200].map((healing) => {
      const { world, keeper } = cast({ type: 'sleep', potency: 10, sweet: 1 }, (below, caster) => {
        setStats(below, caster, { healing });
        below.components.Vitality.value[caster] = 10;
      });
      seconds(world, 3);
      return vitalityOf(world, keeper) - 10;
    });
    expect(healed).toEqual([18, 36]);
  });
});

describe('creatures', () => {
  test('find their way round a wall and a pit', () => {
    const terrain = ['#########', '#...#...#', '#...#...#', '#... ...#', '#... ...#', '#.......#', '#########'];
    const { world, keeper } = arena({ terrain, at: { x: 1.5, z: 1.5 } });
    world.components.Creature.isAlert[creatureAt(world, 'biter', 7.5, 1.5)] = true;
    seconds(world, 5.5);
    expect(vitalityOf(world, keeper)).toBe(90);
  });

  test('fix their aim halfway through the wind-up, so a step aside is enough', () => {
    const { world, keeper } = arena({ tuning: { noticeRange: 9 } });
    creatureAt(world, 'charger', 7.5);
    seconds(world, 1.2);
    play(world, control({ moveZ: 10 }));
    expect(eventsOf(seconds(world, 1), 'attackStruck')).toHaveLength(1);
    expect(vitalityOf(world, keeper)).toBe(100);
  });

  test('take turns, two at a time', () => {
    const { world } = arena({ at: { x: 5.5, z: 3.5 }, tuning: { noticeRange: 9 } });
    for (const [x, z] of [
      [4.5, 3.5],
      [6.5, 3.5],
      [5.5, 2.5],
      [5.5, 4.5],
    ])
      creatureAt(world, 'dummy', x, z);
    expect(eventsOf(seconds(world, 1.2), 'attackBegan')).toHaveLength(2);
  });

  test('leave their loot when defeated', () => {
    const { world } = arena();
    world.components.Vitality.value[creatureAt(world, 'dummy', 3.5)] = 5;
    const events = [...combo(world, 1), ...seconds(world, 2)];
    expect(eventsOf(events, 'lootTaken')).toMatchObject([{ loot: 'ore' }]);
  });

  test('a guardian that is lulled only attacks more slowly', () => {
    const { world } = arena({ tuning: { noticeRange: 9 } });
    const boss = creatureAt(world, 'boss', 3.8);
    attach(world, boss, world.components.Guardian, {});
    applyStatus(world, boss, 'asleep');
    seconds(world, 1);
    expect(world.components.Attack.length[boss]).toBe(60);
  });

  test('the guardian changes phase, locks the lift until it falls, and earns the shop its reward once', () => {
    const { world } = arena({ tuning: { knockBack: 0 } });
    const { Guardian, Vitality, Building, Creature } = world.components;
    for (const rewards of [1, 0]) {
      const boss = creatureAt(world, 'boss', 4.5);
      attach(world, boss, Guardian, {});
      Vitality.value[boss] = 55;
      const roused = [...press(world, 'light', { aimX: 10 }), ...seconds(world, 2.5)];
      expect(eventsOf(roused, 'phaseBegan')).toHaveLength(1);
      expect(eventsOf(roused, 'summoned')).toHaveLength(1);
      expect(statusIds(world, boss)).toEqual(['boots']);
      expect(isLiftLocked(world)).toBe(true);

      for (const creature of each(world, Creature)) Vitality.value[creature] = 0;
      expect(eventsOf(seconds(world, 2), 'built').length).toEqual(rewards);
      expect(isLiftLocked(world)).toBe(false);
    }
    expect(each(world, Building)).toHaveLength(1);
    expect(statOf(world, shopOf(world), 'capacity')).toBe(1);
  });

  test('the reward is announced on coming home, though the game was reloaded in between', () => {
    const { world: before } = arena();
    before.components.Vitality.value[creatureAt(before, 'boss', 4.5)] = 0;
    seconds(before, 2);
    const { world } = readSave(writeSave(before), before.content);
    endRun(world, false);
    expect(newsOf(world)).toMatchObject([{ kind: 'homecoming', rewards: ['rim'] }]);
  });
});
