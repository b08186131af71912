import { expect, test } from 'vitest';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { Recorder } from '#src/save/recording.ts';
import { dueTip, TIP_IDS } from '#src/ui/tips.ts';
import { gameView } from '#src/views/game.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { shopWith } from '#tests/fixtures/world.ts';

/** The tips that a player would read on each day of a campaign, from day 1 on. */
function tipsByDay(seed, days) {
  const recorder = new Recorder(startGame(SHIPPED, seed));
  const byDay = Array.from({ length: days + 1 }, () => []);
  let lastTipDay = 0;
  function read(world) {
    if (world.events.length === 0) return;
    const view = gameView(world, null);
    for (let tip; (tip = dueTip(view, byDay.flat(), lastTipDay)); lastTipDay = view.day.day)
      byDay[view.day.day - 1].push(tip);
  }
  for (let day = 0; day < days; day++) playDay(novice, recorder, read);
  return byDay.slice(0, days);
}

test('the second morning has nothing to read', () => {
  expect(dueTip(gameView(shopWith({ day: 2, phase: 'morning' }), null), [], 0)).toBeUndefined();
});

test('after the first day at the cauldron, each day teaches one thing', () => {
  const [first, ...later] = tipsByDay('1', 12);
  expect(new Set(first)).toEqual(new Set(['fire', 'marks', 'stir']));
  const lessons = ['strip', 'charms', 'desk', 'types', 'festival', 'contest', 'mantel', 'board', 'lift'];
  expect(later).toEqual([...lessons, 'hooks', expect.any(String)].map((tip) => [tip]));
});

test('an aside waits until the lessons are over, and then for a day that has had no tip', () => {
  const others = TIP_IDS.filter((id) => id !== 'cat');
  const tipOn = (day, lastTipDay) => dueTip(gameView(shopWith({ day, phase: 'evening' }), null), others, lastTipDay);
  expect([tipOn(2, 1), tipOn(12, 12), tipOn(12, 11)]).toEqual([undefined, undefined, 'cat']);
});
