import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charmView } from '#src/charms/view/card.ts';
import { loadContent } from '#src/content/load.ts';
import { review } from '#src/content/review.ts';
import { essencesOf } from '#systems/brewing/rules/index.ts';
import { brewRecipe, mixAwaiting, phraseText } from '#systems/effects/rules/index.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { CHARMED, CHARMED_SHEETS } from '#tests/fixtures/charms.ts';
import { changed, inspectContent, shippedSheets } from '#tests/content/sheets.ts';

function faultsIn(sources) {
  const { sheets, faults } = inspectContent(sources);
  return [...faults, ...review(sheets)].filter(({ file }) => file === 'charms.tsv');
}

test('the tests’ own charms have no fault', () => {
  expect(faultsIn(CHARMED_SHEETS)).toEqual([]);
});

test.each([
  ['left', { copies: 'lefft' }, 'copies', /Did you mean "left"/],
  ['left', { copies: 'left brew fire' }, 'copies', /"left brew as fire"/],
  ['left', { copies: 'left brew as stir' }, 'copies', /found "stir"/],
  ['left', { copies: '' }, 'effects', /needs an effect/],
  ['narrow', { capacity: '-3' }, 'capacity', /-2 or more/],
  ['coal', { grows: '' }, 'grows', /by how much/],
  ['coal', { effects: 'brew: gain 1 potency' }, 'grows', /no N/],
  ['coal', { build: 'hott' }, 'build', /Did you mean "hot"/],
  ['ward', { capacity: '1' }, 'capacity', /Only a charm for the cauldron/],
  ['plus', { effects: 'brew (early, late): gain N potency' }, 'effects', /both early and late/],
])('%s with %j is a fault in its %s', (id, cells, column, message) => {
  expect(faultsIn(changed(CHARMED_SHEETS, 'charms', id, cells))).toMatchObject([
    { column, message: expect.stringMatching(message) },
  ]);
});

test.each([
  [{ ember: 'stir (lasting): gain N potency' }, 'Ember again'],
  [{ ember: 'stir (lasting): turn N potency into 1 sweet' }, /Ember with Yeast|Yeast with Ember/],
  [{ ember: 'stir (lasting): refire', once: 'fire (lasting): gain N potency' }, 'Ember with Once'],
  [
    { ember: 'stir (lasting): turn 1 salty into 1 sour', once: 'stir (lasting): turn 1 sour into 1 salty + N potency' },
    'Ember with Once',
  ],
  [{ ember: 'stir (lasting): refire', plus: 'brew (lasting): gain N potency' }, 'Again beside Plus'],
])('%j is endless', (effectsOf, cause) => {
  const keeping = changed(CHARMED_SHEETS, 'ingredients', 'yeast', {
    effects: 'stir (lasting): turn 1 sweet into 2 potency',
  });
  const sources = Object.entries(effectsOf).reduce(
    (sheets, [id, effects]) => changed(sheets, 'charms', id, { effects }),
    keeping,
  );
  expect(faultsIn(sources)).toContainEqual(expect.objectContaining({ message: expect.stringMatching(cause) }));
});

test('a card words its number, its growth, its copying and its room', () => {
  const card = (id, grown) => charmView(CHARMED, { id, strength: 2, grown });
  expect(phraseText(card('coal', 3).effects[0].wording)).toBe('gain 8 potency');
  expect(phraseText(card('coal', 3).growth)).toBe(
    'Grows by 2 with each potion sold if it is hot from the fire. Grown by 6.',
  );
  expect(card('again').rules).toEqual(['At each Fire, also does the Brew effects of the charm on its left.']);
  expect(card('narrow').rules).toEqual(['The cauldron holds 1 fewer ingredient.']);
});

test('a released charm makes any recipe of the released cards at least as strong as it did', () => {
  const releasedSheet = (name) => readFileSync(`tests/fixtures/released-sheets/${name}.tsv`, 'utf8');
  const today = loadContent(shippedSheets());
  const released = loadContent({ ...shippedSheets(), charms: releasedSheet('charms') });
  const ids = [...released.charms.values()].filter(({ place }) => place === 'cauldron').map(({ id }) => id);
  // A card that spends or reads potency can turn more of it on the way into less at the end.
  const cards = [...today.ingredients.values()]
    .filter(({ consumes }) => !consumes.includes('potency'))
    .filter(({ effects }) => !effects.some(({ condition }) => JSON.stringify(condition ?? '').includes('potency')))
    .filter(({ id }) => releasedSheet('ingredients').includes(`\n${id}\t`));
  const step = fc.tuple(fc.constantFrom(...cards), fc.subarray([{ kind: 'stir' }, { kind: 'fire' }, { kind: 'stir' }]));
  const power = fc.record({ id: fc.constantFrom(...ids), strength: fc.integer({ min: 1, max: 6 }) });
  const property = fc.property(
    fc.noBias(power),
    fc.noBias(fc.array(step, { minLength: 1, maxLength: 5 })),
    (charm, steps) => {
      const actions = steps.flatMap(([ingredient, after]) => [{ kind: 'add', ingredient }, ...after]);
      const [before, after] = [released, today].map((content) =>
        brewRecipe(actions, 5, mixAwaiting(essencesOf([charm], content))),
      );
      fc.pre(before.refused === null && before.mix.bottles === after.mix.bottles);
      expect(after.mix.counts.potency).toBeGreaterThanOrEqual(before.mix.counts.potency);
    },
  );
  fc.assert(property, seeded(1500));
});
