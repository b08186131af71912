import { describe, expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { cauldronOf, recipeIn } from '#systems/brewing/queries.ts';
import { steepedShop } from '#tests/fixtures/steeping.ts';
import { add, eventsOf, play, shelfIds, shopWith } from '#tests/fixtures/world.ts';

const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };
const pour = (moves, type = 'plain') => ({ type: 'pour', recipe: { type, moves } });
const movesIn = (world) => recipeIn(world, cauldronOf(world)).moves;

describe('undo after a pour', () => {
  test('brings back the steeped brew that it replaced, across a reload too', () => {
    const before = steepedShop();
    const steeped = movesIn(before);
    play(before, pour([add('sugar')]));
    const { world } = readSave(writeSave(before), before.content);
    play(world, UNDO);
    expect(movesIn(world)).toEqual(steeped);
    expect(shelfIds(world)).toEqual(['sugar']);
  });

  test('first takes back the moves made since, and can be redone', () => {
    const world = shopWith({ shelf: ['berry', 'sugar', 'yeast'] });
    play(world, add('berry'), pour([add('sugar')]), add('yeast'), UNDO);
    expect(movesIn(world)).toEqual([add('sugar')]);
    play(world, UNDO);
    expect(movesIn(world)).toEqual([add('berry')]);
    play(world, REDO, REDO);
    expect(movesIn(world)).toEqual([add('sugar'), add('yeast')]);
  });

  test('into an empty pot takes back the whole pour', () => {
    const world = shopWith({ shelf: ['sugar', 'yeast'] });
    play(world, pour([add('sugar'), add('yeast')]), UNDO);
    expect(movesIn(world)).toEqual([]);
  });

  test('passes over a brew whose ingredients have gone into another pot', () => {
    const world = steepedShop();
    const [first, steeping] = each(world, world.components.Cauldron);
    play(world, pour([add('sugar')]), { type: 'useCauldron', cauldron: first }, add('berry'));
    play(world, { type: 'useCauldron', cauldron: steeping }, UNDO);
    expect(movesIn(world)).toEqual([]);
  });

  test('does not reach back past bottling', () => {
    const world = shopWith({ shelf: ['berry', 'sugar'] });
    play(world, add('berry'), pour([add('sugar')]), { type: 'brew' }, pour([]));
    expect(eventsOf(play(world, UNDO), 'refused')).toHaveLength(1);
  });
});

test('choosing the potion type keeps what can be redone', () => {
  const world = shopWith({ shelf: ['berry'], day: 3 });
  play(world, add('berry'), UNDO, pour([], 'sleep'), REDO);
  expect(movesIn(world)).toEqual([add('berry')]);
});

test('a poured recipe may go on from the pot’s own steeping, but not feign another', () => {
  const world = steepedShop();
  const [berry, steep] = movesIn(world);
  expect(eventsOf(play(world, pour([add('sugar'), berry, steep])), 'refused')).toHaveLength(1);
  play(world, pour([berry, steep, add('sugar')]));
  expect(movesIn(world)).toEqual([berry, steep, add('sugar')]);
});
