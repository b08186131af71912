import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runTick } from '#schedule';
import { bookView } from '#src/book/view/book.ts';
import { wrap } from '#src/save/envelope.ts';
import { Recorder, Replay } from '#src/save/recording.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { gameView } from '#src/views/game.ts';
import { tickOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { lively } from '#tests/fixtures/lively.ts';
import { playLoosely, SHIPPED } from '#tests/fixtures/monkey.ts';
import { derivedState } from '#tests/fixtures/reloading.ts';

const seeds = fc.nat().map(String);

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
  fc.assert(property, { seed: 4, numRuns: 6 });
});

test('the state after any decision can be saved and loaded', () => {
  const world = lively('5');
  let loads = 0;
  playLoosely(world, diceFor('5'), 2500, () => {
    runTick(world);
    if (!world.events.some((event) => event.type === 'accepted')) return;
    expect(hashState(readSave(writeSave(world), SHIPPED).world)).toBe(hashState(world));
    loads++;
  });
  expect(loads).toBeGreaterThan(50);
});

test('reading every view on every tick changes nothing', () => {
  const property = fc.property(seeds, (seed) => {
    const [unread, watched] = [lively(seed), lively(seed)];
    playLoosely(unread, diceFor(seed), 600);
    playLoosely(watched, diceFor(seed), 600, () => {
      runTick(watched);
      gameView(watched, null);
      bookView(watched);
    });
    expect(hashState(watched)).toBe(hashState(unread));
  });
  fc.assert(property, { seed: 5, numRuns: 1 });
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
      expect(hashState(replay.world)).toEqual(hashState(recorder.world));
      expect(tickOf(replay.world)).toBe(1800);
    });
    fc.assert(property, { seed: 6, numRuns: 3 });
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
