import { expect, test } from 'vitest';
import { dueTip } from '#src/ui/tips.ts';
import { gameView } from '#src/views/game.ts';
import { shopWith } from '#tests/fixtures/world.ts';

function tipsIn(world) {
  const [view, seen] = [gameView(world, null), []];
  for (let tip = dueTip(view, seen); tip; tip = dueTip(view, seen)) seen.push(tip);
  return seen;
}

test('the second morning has nothing to read', () => {
  expect(tipsIn(shopWith({ day: 2, phase: 'morning' }))).toEqual([]);
});

test('an aside waits for its own day, however long it has applied', () => {
  const hasTipOn = (day) => tipsIn(shopWith({ day, phase: 'morning' })).includes('cat');
  expect([2, 16, 17].map(hasTipOn)).toEqual([false, false, true]);
});
