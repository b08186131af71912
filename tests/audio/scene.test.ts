import { expect, test } from 'vitest';
import { sceneOf } from '#src/audio/scene.ts';
import { gameView } from '#src/views/game.ts';
import { shopOf } from '#systems/core/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, play, shopWith } from '#tests/fixtures/world.ts';

test.each([
  ['morning', 7, 'morning', 0],
  ['day', 6, 'open', 0.5],
  ['dusk', 6, 'open', 0.9],
  ['festival', 7, 'open', 0.9],
  ['night', 7, 'evening', 1],
])('the music is that of %s on day %i, in the phase %s', (mood, day, phase, progress) => {
  const world = shopWith({ content: SHIPPED, day, phase });
  world.components.Calendar.progress[shopOf(world)] = progress;
  expect(sceneOf(gameView(world, null))).toEqual({ mood, potFill: 0, isFired: false, hasCrowd: false });
});

test('the hearth follows how full the pot is, and its fire', () => {
  const world = shopWith({ shelf: ['berry'] });
  play(world, add('berry'), { type: 'fire' });
  expect(sceneOf(gameView(world, null))).toMatchObject({ potFill: 0.25, isFired: true });
});
