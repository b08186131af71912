/** No run of swaps, edits and undos gets round the counter's limit. */
import { expect, test } from 'vitest';
import { cauldronOf, recipeIn, withinReach } from '#systems/brewing/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { fillCounter } from '#systems/pantry/fill-counter.ts';
import { isCounterLocked, kindsOf } from '#systems/pantry/queries.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { editsOf } from '#tests/fixtures/edits.ts';
import { play, shopWith } from '#tests/fixtures/world.ts';

const KINDS = [...CONTENT.ingredients.keys()];
const PLACES = 3;

function legalCommand(world, dice) {
  const families = [
    KINDS.flatMap((ingredient) => ['setOut', 'putAway'].map((type) => ({ type, ingredient }))),
    editsOf(recipeIn(world, cauldronOf(world)).moves, KINDS),
    ['undo', 'undo', 'redo', 'resetCounter', 'brew'].map((type) => ({ type })),
  ];
  const commands = shuffled(dice, families).flatMap((family) => shuffled(dice, family));
  return commands.find((command) => !refusalOf(world, command));
}

test.each(['1', '2', '3', '4', '5', '6'])(
  'from the first bottling on (seed %s), a day sees no more kinds than places',
  (seed) => {
    const world = shopWith({ shelf: [...KINDS, ...KINDS], tuning: { counterPlaces: PLACES } });
    const dice = diceFor(seed);
    const usable = new Set();
    fillCounter(world);
    for (let command = legalCommand(world, dice), turn = 0; command && turn < 150; turn++) {
      const before = kindsOf(withinReach(world));
      play(world, command);
      expect(before.length).toBeLessThanOrEqual(PLACES);
      if (isCounterLocked(world)) for (const id of before) usable.add(id);
      command = legalCommand(world, dice);
    }
    expect(usable.size).toBeGreaterThan(0);
    expect(usable.size).toBeLessThanOrEqual(PLACES);
  },
);
