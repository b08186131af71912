import { expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { rankKinds } from '#systems/pantry/rules/rank-kinds.ts';
import { changed } from '#tests/content/sheets.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

const NO_PREFERENCES = { first: [], last: [], familiar: [], novel: [] };
const TRIAL = { places: 12, capacity: 6, budget: 200 };
const cardsOf = (content, ids) => ids.map((id) => content.ingredients.get(id));

test.each(['familiar', 'novel'])('of two equal kinds, the %s one comes first', (preference) => {
  const content = loadContent(changed(SHEETS, 'ingredients', 'pepper', { base: '2 sweet', produces: 'sweet' }));
  const stock = cardsOf(content, ['pepper', 'sugar']);
  expect(rankKinds(stock, { ...NO_PREFERENCES, [preference]: ['pepper'] })).toEqual(['pepper', 'sugar']);
});

test('a card that only shines in a full pot is found by the trial', () => {
  const effects = 'brew: if ingredients >= 3 then gain 40 potency';
  const content = loadContent(changed(SHEETS, 'ingredients', 'flint', { effects }));
  const stock = cardsOf(content, ['flint', 'sugar', 'yeast', 'berry', 'berry']);
  expect(rankKinds(stock, NO_PREFERENCES).at(-1)).toBe('flint');
  expect(rankKinds(stock, NO_PREFERENCES, { ...TRIAL, places: 2 }).slice(0, 2)).toContain('flint');
});

test('an empty stock has no kinds', () => {
  expect(rankKinds(cardsOf(CONTENT, []), { ...NO_PREFERENCES, first: ['sugar'] }, TRIAL)).toEqual([]);
});

test.each(['1', '2', '3', '4'])('a random stock (seed %s) is ranked whole, whatever its order', (seed) => {
  const dice = diceFor(seed);
  const kinds = shuffled(dice, [...SHIPPED.ingredients.values()]).slice(0, 18);
  const stock = [...kinds, ...kinds.slice(0, 9)];
  const [first, last] = [kinds[3].id, kinds[4].id];
  const preferences = { ...NO_PREFERENCES, first: [first], last: [last] };
  const ranked = rankKinds(stock, preferences, TRIAL);
  expect(new Set(ranked)).toEqual(new Set(kinds.map(({ id }) => id)));
  expect([ranked[0], ranked[17]]).toEqual([first, last]);
  expect(rankKinds(shuffled(dice, stock), preferences, TRIAL)).toEqual(ranked);
});
