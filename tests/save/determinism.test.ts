import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TUNING_KEYS } from '#components/data/tuning.ts';
import { each, read, serialOf } from '#components/entities.ts';
import { COMPONENT_NAMES, DEFINITIONS } from '#components/world.ts';
import { diceFor } from '#prefabs/shop.ts';
import { dayOf, shopOf, tickOf } from '#queries/shop.ts';
import { between } from '#rules/random.ts';
import { runTick, startGame } from '#schedule';
import { wrap } from '#src/save/envelope.ts';
import { SaveError } from '#src/save/errors.ts';
import { Recorder, Replay } from '#src/save/recording.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { takeSnapshot } from '#queries/snapshot.ts';
import { bookView } from '#src/views/book.ts';
import { gameView } from '#src/views/game.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { playLoosely, randomCommand, SHIPPED } from '#tests/fixtures/monkey.ts';

const seeds = fc.nat().map(String);

/** A game some days in, with coins for upgrades, so that every system has work. Short searches take the same paths. */
function lively(seed) {
  const world = startGame(SHIPPED, seed);
  world.components.Tuning.overrides[shopOf(world)] = { orderSearchBudget: 300, crateSearchBudget: 500 };
  world.commands.push({ type: 'grantCoins', amount: 2000 }, { type: 'skipToDay', day: 2 + (Number(seed) % 26) });
  return world;
}

function derivedState(world) {
  const derived = COMPONENT_NAMES.filter((name) => DEFINITIONS[name].persistence === 'derived');
  return derived.map((name) => {
    const store = world.components[name];
    return each(world, store).map((entity) => [serialOf(world, entity), read(store, entity)]);
  });
}

/** The places of numbers that are not finite, or are negative where nothing may be. */
function badNumbers(value, path = '') {
  const maySign = /Position|Route|Dice|changes|Bill\.bonus/.test(path);
  if (typeof value === 'number') return Number.isFinite(value) && (value >= 0 || maySign) ? [] : [`${path} = ${value}`];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) =>
    badNumbers(part, `${path}.${key}`),
  );
}

test('saving at a random tick, loading and continuing gives the hash of an uninterrupted run', () => {
  const property = fc.property(seeds, fc.array(fc.nat(600), { minLength: 6, maxLength: 6 }), (seed, stretches) => {
    const [steady, steadyDice, dice] = [lively(seed), diceFor(seed), diceFor(seed)];
    let world = lively(seed);
    for (const ticks of stretches) {
      playLoosely(steady, steadyDice, ticks);
      playLoosely(world, dice, ticks);
      const { commands } = world;
      world = readSave(writeSave(world), SHIPPED).world;
      world.commands.push(...commands);
      expect(hashState(world)).toBe(hashState(steady));
      expect(derivedState(world)).toEqual(derivedState(steady));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 12 });
});

test('the state after any decision can be saved and loaded', () => {
  const world = lively('5');
  let loads = 0;
  playLoosely(world, diceFor('5'), 5000, () => {
    runTick(world);
    if (!world.events.some((event) => event.type === 'accepted')) return;
    expect(hashState(readSave(writeSave(world), SHIPPED).world)).toBe(hashState(world));
    loads++;
  });
  expect(loads).toBeGreaterThan(100);
});

test('reading every view on every tick changes nothing', () => {
  const property = fc.property(seeds, (seed) => {
    const [unread, watched] = [lively(seed), lively(seed)];
    playLoosely(unread, diceFor(seed), 1500);
    playLoosely(watched, diceFor(seed), 1500, () => {
      runTick(watched);
      gameView(watched, null);
      bookView(watched);
    });
    expect(hashState(watched)).toBe(hashState(unread));
  });
  fc.assert(property, { seed: 5, numRuns: 3 });
});

test('100,000 random commands never throw, nor leave a negative or non-finite number', () => {
  const carriedOut = new Set();
  for (let game = 0; game < 10; game++) {
    const [world, dice] = [lively(String(game)), diceFor(`monkey ${game}`)];
    for (let sent = 1; sent <= 10_000; sent++) {
      world.commands.push(randomCommand(world, dice));
      runTick(world);
      if (world.events[0].type === 'accepted') carriedOut.add(world.events[0].command.type);
      if (sent % 100 === 0) expect(badNumbers(takeSnapshot(world))).toEqual([]);
      if (sent % 1000 === 0)
        expect(gameView(readSave(writeSave(world), SHIPPED).world, null).day.day).toBe(dayOf(world));
    }
  }
  expect([...carriedOut]).toEqual(expect.arrayContaining(['serve', 'buy', 'brew', 'pour', 'sleep', 'tune', 'decline']));
  const atDesk = ['chooseFigure', 'redoStroke', 'sealCharm', 'hangCharm', 'takeDownCharm', 'handOverCharm'];
  expect([...carriedOut]).toEqual(expect.arrayContaining(atDesk));
});

test.each([...TUNING_KEYS.map((key) => [[key]]), [TUNING_KEYS]])('tuning %j to 0 leaves no NaN or Infinity', (keys) => {
  const world = startGame(CONTENT, 'zero');
  world.commands.push(...keys.map((key) => ({ type: 'tune', key, value: 0 })));
  playLoosely(world, diceFor('zero'), 1200);
  expect(badNumbers(takeSnapshot(world))).toEqual([]);
});

test('a save with any one value changed is either refused with a cause, or plays on', () => {
  const [world, dice] = [lively('9'), diceFor('tamper')];
  playLoosely(world, dice, 2500);
  const good = writeSave(world);
  const pick = (items) => items[between(dice, 0, items.length - 1)];
  let refused = 0;
  for (let trial = 0; trial < 400; trial++) {
    const { body } = JSON.parse(good);
    let holder = pick(body.state.entities.filter((entity) => !entity.Cost));
    let key = pick(Object.keys(holder));
    while (Object.keys(Object(holder[key])).length > 0 && typeof holder[key] === 'object' && between(dice, 0, 5) > 0) {
      holder = holder[key];
      key = pick(Object.keys(holder));
    }
    holder[key] = pick([undefined, null, 0, 1, 2, -1, true, false, 'x', 'away', [], {}]);
    try {
      const loaded = readSave(wrap('save', JSON.parse(JSON.stringify(body))), SHIPPED).world;
      playLoosely(loaded, dice, 5);
      gameView(loaded, null);
    } catch (error) {
      expect(error, `${key} = ${JSON.stringify(holder[key])}: ${error.stack}`).toBeInstanceOf(SaveError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(200);
});

describe('recordings', () => {
  function recorded(seed) {
    const world = lively(seed);
    playLoosely(world, diceFor(seed), 300);
    const recorder = new Recorder(world);
    world.commands.push({ type: 'tune', key: 'payPerPotency', value: 7 });
    playLoosely(world, diceFor(seed), 1500, () => recorder.tick());
    return recorder;
  }

  test('one replays to the same hash, tuning and refused commands included', () => {
    const property = fc.property(seeds, (seed) => {
      const recorder = recorded(seed);
      const replay = new Replay(recorder.write(), SHIPPED);
      while (!replay.isOver) replay.tick();
      expect([hashState(replay.world), tickOf(replay.world)]).toEqual([hashState(recorder.world), 1800]);
    });
    fc.assert(property, { seed: 6, numRuns: 6 });
  });

  test('one is refused when the content differs, or when it is endless or out of order', () => {
    const text = recorded('1').write();
    const { body } = JSON.parse(text);
    expect(() => new Replay(text, CONTENT)).toThrow(/other sheets/);
    expect(() => new Replay(wrap('recording', { ...body, endTick: 1e12 }), SHIPPED)).toThrow(/longer than 48 hours/);
    expect(() => new Replay(wrap('recording', { ...body, commands: body.commands.toReversed() }), SHIPPED)).toThrow(
      /out of order/,
    );
  });
});
