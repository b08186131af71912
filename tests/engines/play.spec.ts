import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { Recorder } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import { isWeekOver } from '#systems/market/index.ts';
import { playRun, shopAtLift } from '#tests/fixtures/cellar.ts';
import { SHORT_SEARCHES } from '#tests/fixtures/lively.ts';
import { afterDays, NO_QUOTA, weekWith } from '#tests/fixtures/market.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { expect, test } from './player.ts';

const COINS = '.purse > span:first-child b';
const POTENCY = '[data-count="potency"] .reading';

test('a day with a sale survives a reload, and a second tab opens the same game', async ({ player, newPlayer }) => {
  await player.goto('seed=test');
  for (const name of ['New game', 'Skip', 'Unpack', 'To the shelf', 'Open the shop', /^Greet/, 'Accept'])
    await player.click(name);
  for (const id of ['wormwood', 'star-mercury']) await player.clickOn(`[data-move="add ${id}"]`);
  await player.sees(POTENCY).toMatch(/^6/);
  await player.picture('brewing');
  for (const name of ['Brew', 'Hand over']) await player.click(name);
  await player.sees('.sale').toContain('Paid');
  await player.sees(COINS).not.toBe('20');
  const coins = await player.textOf(COINS);
  expect(Number(coins)).toBeGreaterThan(20);

  for (const name of ['Close for the day', 'Close anyway', 'Sleep', 'Sleep anyway']) await player.click(name);
  await player.sees('h1').toContain('Day 2');

  await player.reload();
  await player.click(/^Continue/);
  await player.sees(COINS).toBe(coins);

  const second = await newPlayer();
  await second.goto();
  await second.click(/^Continue/);
  await second.sees(COINS).toBe(coins);
  await second.picture('second tab');
});

test('recordings made in Node, of the shop, the cellar and a build, reach the same hashes', async ({ player }) => {
  const day = new Recorder(startGame(SHIPPED, 'node'));
  playDay(novice, day);
  const trip = new Recorder(shopAtLift('node'));
  expect(playRun(trip.world, { deepest: 1, tick: () => trip.tick() }).counts.creatureDefeated).toBeGreaterThan(5);

  const build = new Recorder(afterDays(weekWith({ tuning: { ...NO_QUOTA, ...SHORT_SEARCHES } }), 6, 'novice'));
  playDay(novice, build);
  expect(isWeekOver(build.world)).toBe(true);

  // The room is not looked at here, and a replay goes as fast as it is drawn.
  await player.goto('debug');
  await player.shrinkRoom();
  await player.click('New game');
  await player.sees('.lil-root').toContain('speed');
  await player.tab.evaluate(() => {
    const row = [...document.querySelectorAll('.lil-controller')].find(
      (each) => each.firstChild.textContent === 'speed',
    );
    Object.assign(row.querySelector('input'), { value: '16' }).dispatchEvent(new Event('input'));
  });
  for (const recorder of [day, trip, build]) {
    await player.choose('replay', recorder.write());
    await player.sees('dialog[open]').toContain(`State hash: ${hashState(recorder.world)}`);
    await player.click('Close');
  }
});
