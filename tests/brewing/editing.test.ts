/** Inserting, replacing, removing and moving any step of the recipe in the pot. */
import { describe, expect, test } from 'vitest';
import { migrate } from '#src/save/migrations.ts';
import { cauldronOf, historyOf, mixOf, pouredHere, rackOf, recipeIn } from '#systems/brewing/queries.ts';
import { editedMoves } from '#systems/brewing/rules/edits.ts';
import { runTriggers } from '#systems/brewing/run-triggers.ts';
import { refusalOf } from '#systems/commands.ts';
import { without } from '#systems/core/rules/multiset.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { editsOf } from '#tests/fixtures/edits.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { steepedShop } from '#tests/fixtures/steeping.ts';
import { add, answer, idsOwnedBy, play, shelfIds, shopWith } from '#tests/fixtures/world.ts';

const [STIR, STIR_WELL, FIRE, BREW, UNDO, REDO] = ['stir', 'stirWell', 'fire', 'brew', 'undo', 'redo'].map((type) => ({
  type,
}));
const insert = (at, move) => ({ type: 'insertStep', at, move });
const replace = (at, move) => ({ type: 'replaceStep', at, move });
const remove = (at) => ({ type: 'removeStep', at });
const shift = (at, to) => ({ type: 'moveStep', at, to });

const SHELF = ['sugar', 'sugar', 'yeast', 'pepper', 'flint', 'berry'];
const SWEET = [add('sugar'), add('yeast'), STIR_WELL];

function potOf(moves, setting) {
  const world = shopWith({ shelf: SHELF, ...setting });
  play(world, ...moves);
  return world;
}

const movesIn = (world) => recipeIn(world, cauldronOf(world)).moves;
const idlesIn = (world) => world.components.Contents.log[cauldronOf(world)].map(({ idle }) => idle);

test.each([
  [insert(0, add('sugar')), 8],
  [replace(0, add('berry')), 5],
  [remove(2), 0],
  [shift(0, 1), 0],
])('%j leaves potency %d, and is told once', (step, potency) => {
  const world = potOf(SWEET);
  const events = answer(world, runTriggers, cauldronOf(world), { BrewIntent: { step } });
  expect(mixOf(world, cauldronOf(world)).counts.potency).toBe(potency);
  expect(events).toEqual([{ type: 'stepEdited', edit: step }]);
});

test('a card that is taken out goes back on the shelf', () => {
  expect(shelfIds(potOf([...SWEET, remove(1)]))).toContain('yeast');
});

test('a card of a full pot can be swapped for another', () => {
  const world = potOf([...SWEET, replace(0, add('berry'))], { tuning: { cauldronCapacity: 2 } });
  expect(movesIn(world)[0]).toEqual(add('berry'));
});

describe('a step that an edit leaves with nothing to do', () => {
  test.each([
    ['a stir before any card', [add('sugar'), STIR, shift(1, 0)], ['empty', null]],
    ['a second fire', [add('pepper'), add('flint'), FIRE, insert(1, FIRE)], [null, null, null, 'already fired']],
    ['stirring well with nothing to stir', [...SWEET, remove(0)], [null, 'nothing to stir']],
  ])('stays, as idle: %s', (_, moves, idles) => {
    expect(idlesIn(potOf(moves))).toEqual(idles);
  });

  test('works again once it has something', () => {
    const world = potOf([...SWEET, remove(0), insert(0, add('sugar'))]);
    expect(mixOf(world, cauldronOf(world)).counts.potency).toBe(4);
  });

  test('survives a reload', () => {
    expect(idlesIn(reloaded(potOf([...SWEET, remove(0)])))).toEqual([null, 'nothing to stir']);
  });

  test('is left out of the bottled recipe', () => {
    const world = potOf([add('berry'), FIRE, shift(1, 0), BREW]);
    expect(world.components.Potion.moves[rackOf(world)[0]]).toEqual([add('berry')]);
  });
});

test.each([
  [insert(4, STIR), 'no step there'],
  [remove(3), 'no step there'],
  [remove(-1), 'no step there'],
  [shift(1, 1), 'no step there'],
  [insert(0, add('yeast')), 'not on the shelf'],
  [insert(0, add('moonbeam')), 'not on the shelf'],
  [insert(0, add('berry')), 'full'],
  [insert(0, FIRE), 'empty'],
  [insert(3, { type: 'steep', gain: 9 }), 'out of range'],
])('%j is refused as "%s"', (edit, reason) => {
  expect(refusalOf(potOf(SWEET, { tuning: { cauldronCapacity: 2 } }), edit)).toEqual({ reason });
});

describe('a night’s steeping', () => {
  test.each([remove(0), remove(1), insert(1, add('sugar')), replace(0, add('sugar')), shift(2, 1)])(
    'fixes itself and what is before it against %j',
    (edit) => {
      const world = steepedShop();
      play(world, STIR);
      expect(refusalOf(world, edit)).toEqual({ reason: 'steeped' });
    },
  );

  test('leaves what comes after it free', () => {
    expect(refusalOf(steepedShop(), insert(2, add('sugar')))).toBeNull();
  });
});

test('undo keeps a potion type that was chosen later', () => {
  const world = potOf([...SWEET, { type: 'pour', recipe: { type: 'sleep', moves: SWEET } }, UNDO], { day: 3 });
  expect(recipeIn(world, cauldronOf(world)).type).toBe('sleep');
});

test.each(['1', '2', '3', '4', '5'])(
  'random edits (seed %s) match a fresh pour, and undo and redo one by one',
  (seed) => {
    const [world, dice] = [potOf([]), diceFor(seed)];
    const cauldron = cauldronOf(world);
    const recipes = [[]];
    while (recipes.length < 25) {
      const changes = (edit) => JSON.stringify(editedMoves(movesIn(world), edit)) !== JSON.stringify(movesIn(world));
      const edit = shuffled(dice, editsOf(movesIn(world), SHELF)).find((one) => changes(one) && !refusalOf(world, one));
      recipes.push(editedMoves(movesIn(world), edit));
      play(world, edit);
      expect(mixOf(world, cauldron)).toEqual(pouredHere(world, { type: 'plain', moves: recipes.at(-1) }).mix);
      expect(without(SHELF, [...shelfIds(world), ...idsOwnedBy(world, cauldron, 'Ingredient')])).toEqual([]);
    }

    const loaded = reloaded(world);
    const after = (command) => play(loaded, command) && movesIn(loaded);
    expect(recipes.slice(1).map(() => after(UNDO))).toEqual(recipes.slice(0, -1).toReversed());
    expect(recipes.slice(1).map(() => after(REDO))).toEqual(recipes.slice(1));
  },
);

test('a pot of format 3 keeps what could be undone and redone', () => {
  const world = potOf([...SWEET, FIRE, UNDO, UNDO]);
  const Cauldron = { type: 'plain', moves: SWEET.slice(0, 2), undone: [FIRE, STIR_WELL], steeps: false };
  const { entities } = migrate({ nextSerial: 2, entities: [{ serial: 1, Cauldron }] }, 3);
  expect(entities[0].PotHistory).toEqual(historyOf(world, cauldronOf(world)));
});
