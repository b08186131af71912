import { describe, expect, test } from 'vitest';
import { childrenOf, despawn, each, find, has, serialOf, setOwner } from '#components/entities.ts';
import { startGame } from '#schedule';
import { hashState } from '#src/save/snapshot.ts';
import { BREWING } from '#systems/brewing/tuning.ts';
import { resolveCommand } from '#systems/commands.ts';
import { freeDespawned } from '#systems/core/free-despawned.ts';
import { shopOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { tuned } from '#systems/core/tunables.ts';
import { playLoosely, SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, emptyWorld, entityWith, play, shopWith, stockOf } from '#tests/fixtures/world.ts';

const COST = { Cost: { amount: 1, resource: 'coins' } };

describe('entities', () => {
  test('freeDespawned lets an id be reused, but never a serial number, and queries keep serial order', () => {
    const world = emptyWorld();
    const [first, second] = [entityWith(world, COST), entityWith(world, COST)];
    const serial = serialOf(world, first);
    despawn(world, first);
    expect(entityWith(world, {})).not.toBe(first);

    freeDespawned(world);
    const third = entityWith(world, COST);

    expect(third).toBe(first);
    expect(find(world, serial)).toBeUndefined();
    expect(each(world, world.components.Cost)).toEqual([second, third]);
  });

  test('a freed entity keeps no object alive, though it can be read until then', () => {
    const world = emptyWorld();
    const [gone, kept] = [7, 8].map((coins) => entityWith(world, { Stock: { amounts: { coins } } }));
    const { amounts } = world.components.Stock;
    despawn(world, gone);
    expect(amounts[gone]).toEqual({ coins: 7 });
    freeDespawned(world);
    expect(amounts[gone]).toBeNull();
    expect(amounts[kept]).toEqual({ coins: 8 });
  });

  test('despawning takes along all that is owned, but not what has moved away', () => {
    const world = emptyWorld();
    const [doomed, haven] = [entityWith(world, {}), entityWith(world, {})];
    const [child, moved] = [entityWith(world, {}, doomed), entityWith(world, COST, doomed)];
    const grandchild = entityWith(world, COST, child);
    setOwner(world, moved, haven);
    despawn(world, doomed);
    expect(has(world, grandchild, world.components.Cost)).toBe(false);
    expect(each(world, world.components.Cost)).toEqual([moved]);
    expect(childrenOf(world, haven)).toEqual([moved]);
  });

  test('a loop that despawns and queries still meets every entity', () => {
    const world = emptyWorld();
    const all = Array.from({ length: 6 }, () => entityWith(world, COST));
    const left = each(world, world.components.Cost).map((entity) => {
      despawn(world, entity);
      return each(world, world.components.Cost).length;
    });
    expect(left).toEqual(all.map((_, index) => 5 - index));
  });
});

describe('resolveCommand', () => {
  test('takes one command, in the order sent', () => {
    const world = shopWith({ shelf: ['sugar'] });
    world.commands.push({ type: 'grantCoins', amount: 5 }, add('sugar'));
    resolveCommand(world);
    expect(stockOf(world).coins).toBe(5);
    expect(world.commands).toEqual([add('sugar')]);
  });

  test('tuning takes effect at once, and a value back at its default is forgotten', () => {
    const world = shopWith();
    play(world, { type: 'tune', key: 'cauldronCapacity', value: 9 });
    expect(tuned(world, BREWING.cauldronCapacity)).toBe(9);
    play(world, { type: 'tune', key: 'cauldronCapacity', value: 4 });
    expect(world.components.Tuning.overrides[shopOf(world)]).toEqual({});
  });

  test.each([
    { type: 'tune', key: 'cauldronCapacity', value: 2.5 },
    { type: 'tune', key: 'walkPace', value: Number.NaN },
    { type: 'grantCoins', amount: -1 },
    { type: 'skipToDay', day: 1 },
    { type: 'nameShop', name: '  ' },
  ])('%j is out of range', (command) => {
    expect(play(shopWith(), command)[0].refusal).toEqual({ reason: 'out of range' });
  });
});

test('two worlds stay apart, even when their ticks are interleaved', () => {
  const [alone, watched, other] = ['a', 'a', 'b'].map((seed) => ({
    world: startGame(SHIPPED, seed),
    dice: diceFor(seed),
  }));
  playLoosely(alone.world, alone.dice, 1500);
  for (let tick = 0; tick < 1500; tick++) {
    playLoosely(watched.world, watched.dice, 1);
    playLoosely(other.world, other.dice, 1);
  }
  expect(hashState(watched.world)).toBe(hashState(alone.world));
  expect(hashState(other.world)).not.toBe(hashState(alone.world));
});
