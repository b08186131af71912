import { expect, test } from 'vitest';
import { runTick, startGame } from '#schedule';
import { wrap } from '#src/save/envelope.ts';
import { SaveError } from '#src/save/errors.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { gameView } from '#src/views/game.ts';
import { dayOf } from '#systems/core/queries.ts';
import { between, diceFor } from '#systems/core/rules/random.ts';
import { takeSnapshot } from '#systems/core/snapshot.ts';
import { TUNING_KEYS } from '#systems/tuning.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { lively } from '#tests/fixtures/lively.ts';
import { playLoosely, randomCommand, SHIPPED } from '#tests/fixtures/monkey.ts';

/** The places of numbers that are not finite, or are negative where nothing may be. */
function badNumbers(value, path = '') {
  const maySign = /Position|Route|Dice|changes|Bill\.bonus/.test(path);
  if (typeof value === 'number') return Number.isFinite(value) && (value >= 0 || maySign) ? [] : [`${path} = ${value}`];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) =>
    badNumbers(part, `${path}.${key}`),
  );
}

test('100,000 random commands never throw, nor leave a negative or non-finite number', () => {
  const carriedOut = new Set();
  for (let game = 0; game < 10; game++) {
    const [world, dice] = [lively(String(game)), diceFor(`monkey ${game}`)];
    // Else few regulars order a charm, and none may ever be handed over.
    world.commands.push({ type: 'tune', key: 'charmOrderChance', value: 100 });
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
  expect(atDesk.filter((type) => !carriedOut.has(type))).toEqual([]);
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
