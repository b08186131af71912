/** What the strip, the cards and the gauge promise. */
import { expect, test } from 'vitest';
import { gaugeShare } from '#src/brewing/ui/gauge-share.ts';
import { gameView } from '#src/views/game.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { steepedShop } from '#tests/fixtures/steeping.ts';
import { add, customerIn, play, shopWith } from '#tests/fixtures/world.ts';

const SHELF = ['sugar', 'sugar', 'yeast', 'pepper', 'flint', 'berry', 'lily'];

const commandOf = (view, id) => view.hand.find((card) => card.id === id).move.command;

test.each(['1', '2', '3'])('every change that is offered (seed %s) does just what its preview says', (seed) => {
  const [world, dice] = [shopWith({ shelf: SHELF, day: 3 }), diceFor(seed)];
  customerIn(world, { order: { type: 'sleep' } });
  play(world, { type: 'pour', recipe: { type: 'sleep', moves: [] } });
  for (let turn = 0; turn < 40; turn++) {
    const [picked] = shuffled(dice, [null, ...gameView(world, null).cauldron.steps.keys()]);
    const { hand, cauldron } = gameView(world, null, picked);
    const { brew: _, ...actions } = cauldron.moves;
    const offered = [...hand.map(({ move }) => move), ...Object.values({ ...actions, ...cauldron.picked?.edits })];
    const { command, preview } = shuffled(dice, offered).find(({ refusal }) => !refusal);
    play(world, command);
    const { counts, bottled, steps, appraisal } = gameView(world, null).cauldron;
    expect(preview).toMatchObject({ counts, bottled, steps, appraisal });
  }
});

test.each([
  [4, null, 'add'],
  [4, 0, 'insertStep'],
  [1, 0, 'replaceStep'],
  [4, 7, 'add'],
])('with room for %d and step %s picked, a card sends %s', (cauldronCapacity, picked, type) => {
  const world = shopWith({ shelf: SHELF, tuning: { cauldronCapacity } });
  play(world, add('sugar'));
  expect(commandOf(gameView(world, null, picked), 'berry').type).toBe(type);
});

test('a steeped step cannot be picked', () => {
  expect(gameView(steepedShop(), null, 0).cauldron.picked).toBeNull();
});

test('the bottled potency counts the brew effects', () => {
  const world = shopWith({ shelf: SHELF, day: 3 });
  play(world, { type: 'pour', recipe: { type: 'sleep', moves: [add('berry')] } });
  expect(gameView(world, null).cauldron).toMatchObject({ counts: { potency: 5 }, bottled: 8 });
});

test('a stir that runs no effect is shown as idle', () => {
  const world = shopWith({ shelf: SHELF });
  play(world, add('berry'), { type: 'stir' });
  expect(gameView(world, null).cauldron.steps.map(({ isIdle }) => isIdle)).toEqual([false, true]);
});

test.each([
  [0, [10, 11, 40], 0],
  [5, [10, 11, 40], 0.16],
  [11, [10, 11, 40], 0.62],
  [40, [10, 11, 40], 0.92],
  [99, [10, 11, 40], 1],
  [0, [0, 0, 0], 0.92],
  [6, undefined, 0.5],
])('potency %d against %j fills %d of the gauge', (potency, marks, share) => {
  expect(gaugeShare(potency, marks)).toBeCloseTo(share);
});
