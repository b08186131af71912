import { expect, test } from 'vitest';
import { sceneOf } from '#src/audio/scene.ts';
import { scriptOf } from '#src/festivals/ui/script.ts';
import { gameView } from '#src/views/game.ts';
import { addNews } from '#systems/core/news.ts';
import { BREW, ENTER, festivalShop, NEXT, onStage, PASS, playRounds } from '#tests/fixtures/festivals.ts';
import { add, play } from '#tests/fixtures/world.ts';

function beatsOf(world) {
  const { festival } = gameView(world, null);
  return scriptOf(festival, festival.contest, 'The Shop');
}

test('the welcome shows the entrants, the twist and the briefs', () => {
  const world = festivalShop();
  play(world, ENTER);
  expect(beatsOf(world).map(({ shows }) => shows)).toEqual(['entrants', 'entrants', 'twist', 'briefs']);
});

test('the keeper’s potion is tasted last, and the rival has the last word', () => {
  const world = onStage();
  play(world, PASS);
  expect(beatsOf(world).map(({ tasting, speaker }) => tasting?.of ?? speaker)).toEqual([
    'guest',
    'rival',
    'keeper',
    'rival',
  ]);
});

test.each([
  [1, /apologising/],
  [2, /lucky once/],
])('after a first potion of %d berries the rival says %s', (berries, remark) => {
  const world = onStage();
  play(world, ...Array(berries).fill(add('berry')), BREW);
  expect(beatsOf(world).at(-1).line).toMatch(remark);
});

test('the finale lights the flame before the podium, with the rival’s bottle if the keeper has none', () => {
  const world = onStage({ day: 28 });
  playRounds(world, [0, 0, 0]);
  expect(beatsOf(world).map(({ kind }) => kind)).toEqual(['hush', 'hush', 'flame', 'podium', 'podium']);
  expect(beatsOf(world)[1].line).toMatch(/Take mine/);
});

test('news waits until the keeper has left the stage', () => {
  const world = onStage();
  playRounds(world, [0, 0, 0]);
  addNews(world, { kind: 'story', id: 'fair' });
  expect(gameView(world, null).news).toBeNull();
  play(world, NEXT);
  expect(gameView(world, null).news).toEqual({ kind: 'story', id: 'fair' });
});

test('each festival has its own music, and a crowd', () => {
  const scenes = [7, 14, 21, 28].map((day) => sceneOf(gameView(onStage({ day }), null)));
  expect(new Set(scenes.map(({ mood }) => mood)).size).toBe(4);
  expect(scenes.map(({ hasCrowd }) => hasCrowd)).not.toContain(false);
});
