import { describe, expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { startGame } from '#schedule';
import { findBrowser } from '#scripts/find-browser.mjs';
import { Playback } from '#src/brewing/ui/playback.ts';
import { recipeFits } from '#src/brewing/view/recipes.ts';
import { practice, puzzleSandbox, showcase } from '#src/loop/drivers.ts';
import { GameLoop } from '#src/loop/game-loop.ts';
import { dailyPuzzleOf } from '#src/puzzles/shown.ts';
import { hashState } from '#src/save/snapshot.ts';
import { guideStep } from '#src/ui/guide.ts';
import { parseOptions } from '#src/ui/options.ts';
import { gameView } from '#src/views/game.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { tickOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { problemOf } from '#systems/orders/reservation-queries.ts';
import { mostPotent } from '#systems/orders/rules/advice.ts';
import { drawDailyPuzzle } from '#systems/puzzles/rules/index.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, customerIn, play, shelfIds, shopWith, wait } from '#tests/fixtures/world.ts';

const rethrow = (error) => {
  throw error;
};

describe('the loop', () => {
  test('at 30, 60, 144 and 240 Hz the state is the same at the same tick', () => {
    const runs = [30, 60, 144, 240].map((hertz) => {
      const loop = new GameLoop(showcase(SHIPPED), rethrow);
      let frames = 0;
      for (; tickOf(loop.driver.world) < 900; frames++) loop.advance(1 / hertz, false);
      return [hashState(loop.driver.world), Math.round(frames / hertz)];
    });
    expect(runs).toEqual(Array(4).fill([runs[0][0], 30]));
  });

  test('a frame of ten minutes is not caught up', () => {
    expect(new GameLoop(showcase(SHIPPED), rethrow).advance(600, false).ticks).toBe(7);
  });

  test('the panel pauses, steps and speeds it', () => {
    const loop = new GameLoop(showcase(SHIPPED), rethrow);
    loop.controls.speed = 4;
    expect(loop.advance(0.11, false).ticks).toBe(13);
    loop.controls.paused = true;
    expect(loop.advance(0.11, false).ticks).toBe(0);
    loop.step();
    expect(loop.advance(0.11, false).ticks).toBe(1);
  });
});

describe('views', () => {
  test('a card’s preview ticks the order, and warns of what it would wash away', () => {
    const world = shopWith({ shelf: ['sugar', 'yeast', 'berry', 'pepper'] });
    customerIn(world, { order: { wishes: ['mild'] } });
    play(world, add('sugar'), add('yeast'));
    const previews = Object.fromEntries(gameView(world, null).hand.map((card) => [card.id, card.move.preview]));
    expect(previews.berry).toMatchObject({
      washesAway: ['Yeast'],
      appraisal: { checks: [{ met: true, actual: 5 }, { met: true }] },
    });
    expect(previews.pepper.appraisal).toMatchObject({ checks: [{ met: false }, { met: false, actual: 3 }], pay: null });
  });

  test('the log says why an effect did not run, and is told a line at a time', () => {
    const world = shopWith({ shelf: ['lily', 'sugar', 'yeast'] });
    play(world, add('lily'), add('sugar'), add('yeast'), { type: 'stirWell' });
    const { log, moves, counts } = gameView(world, null).cauldron;
    const playback = new Playback();
    playback.start(log, 0);
    expect(playback.advance(0.4).map(({ position }) => position)).toEqual([0, 1]);
    // A number counts once it has landed.
    expect(playback.toldCounts(counts)).toMatchObject({ sweet: 2, potency: 0 });
    playback.advance(0.38);
    expect(playback.toldCounts(counts)).toMatchObject({ sweet: 1, potency: 2 });
    playback.skip();
    expect(playback.toldCounts(counts)).toEqual(counts);
    expect(playback.advance(1)).toEqual([]);
    expect(moves.stir.preview.lines).toMatchObject([{ name: 'Yeast', isIdle: true }]);
    play(world, { type: 'undo' });
    expect(gameView(world, null).cauldron.moves.brew.preview.lines).toMatchObject([
      { name: 'Lily', outcome: 'condition failed' },
    ]);
  });

  test('following the guide makes the first sale in eight clicks and under 30 seconds of waiting', () => {
    const world = startGame(SHIPPED, 'guide');
    let clicks = 0;
    while (gameView(world, null).day.servedAllTime === 0 && tickOf(world) < 900) {
      const view = gameView(world, null);
      const { day, inHand, customers, hand, cauldron } = view;
      const target = guideStep(view)?.target;
      const gold = [
        day.actions.unpack,
        day.actions.openShop,
        inHand?.order?.ready?.serve,
        inHand?.accept,
        customers[0]?.greet,
      ];
      const moves = [...hand.map((card) => card.move), cauldron.moves.brew].filter(({ key }) =>
        target?.includes(`"${key}"`),
      );
      const action = (target === '.ticket .gold' ? gold : moves).find((candidate) => candidate?.refusal === null);
      world.commands.push(...(action ? [action.command] : []));
      clicks += world.commands.length;
      wait(world, 0.1);
    }
    expect(gameView(world, null).day.servedAllTime).toBe(1);
    expect(clicks).toBe(8);
  });
});

describe('sandboxes', () => {
  test('practice uses nothing up, sells nothing, and leaves the game alone', () => {
    const game = shopWith({ shelf: ['berry'] });
    wait(game, 0.1);
    const before = hashState(game);
    const { world } = practice(game);
    const events = play(world, add('berry'), { type: 'brew' }, { type: 'closeShop' });
    expect(shelfIds(world)).toEqual(Array(4).fill('berry'));
    expect(rackOf(world)).toEqual([]);
    expect(events.at(-1).refusal).toEqual({ reason: 'not here' });
    expect(hashState(game)).toEqual(before);
  });

  test('a daily puzzle follows from its seed, and its proven best fits its order', () => {
    expect(drawDailyPuzzle(diceFor('a'), SHIPPED)).toEqual(drawDailyPuzzle(diceFor('a'), SHIPPED));
    for (let date = 1; date <= 20; date++) {
      const { world } = puzzleSandbox(dailyPuzzleOf(SHIPPED, `day ${date}`));
      const [customer] = each(world, world.components.Order);
      const { status, best } = mostPotent(problemOf(world, customer), SHIPPED, 100_000);
      expect(status).toBe('best');
      expect(best.potency).toBeGreaterThanOrEqual(14);
      expect(recipeFits(world, customer, best.recipe)).toBe(true);
    }
  });
});

test('one bad stored option spoils no other', () => {
  expect(parseOptions({ mode: 'busy', textSize: 'huge', masterVolume: 7 })).toMatchObject({
    mode: 'busy',
    textSize: 1,
    masterVolume: 0.8,
  });
  expect(parseOptions('nonsense')).toEqual(parseOptions(null));
});

test('the browser is found by setting, then on PATH, then in the usual places', () => {
  const among =
    (...paths) =>
    (path) =>
      paths.includes(path.replaceAll('\\', '/'));
  const all = among('/mine', '/bin/chrome', '/snap/bin/chromium');
  expect(findBrowser({ EMBERWICK_BROWSER: '/mine', PATH: '/bin' }, all)).toBe('/mine');
  expect(findBrowser({ PATH: '/bin' }, all)).toMatch(/^.bin.chrome$/);
  expect(findBrowser({}, all)).toBe('/snap/bin/chromium');
  expect(findBrowser({}, among())).toBeUndefined();
  expect(() => findBrowser({ EMBERWICK_BROWSER: '/gone' }, all)).toThrow(/does not exist/);
});
