import { expect, test } from 'vitest';
import { Unreadable } from '#src/content/faults.ts';
import { glanceOver } from '#src/content/review.ts';
import { findUnmeetableOrders } from '#src/orders/sheets/unmeetable.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { changed, inspectContent } from './sheets.ts';

function faultsIn(sources) {
  const { sheets, faults } = inspectContent(sources);
  const all = [...faults, ...glanceOver(sheets), ...findUnmeetableOrders(sheets)];
  return all.map(({ file, row, column, message }) => `${file} ${row} ${column}: ${message}`);
}
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('sound sheets have no faults', () => {
  expect(faultsIn(SHEETS)).toEqual([]);
});

test.each([
  ['customers', 'ann', { look: 'wich' }, /^customers.tsv 2 look: .*Did you mean "witch"/],
  ['statuses', 'tea', { icon: 'kettle' }, /^statuses.tsv 10 icon: No icon is called "kettle". Use .*calm/],
  ['potions', 'sleep', { bottle: 'mooon' }, /^potions.tsv 3 bottle: .*Did you mean "moon"/],
  ['ingredients', 'berry', { weight: '0' }, /^ingredients.tsv 6 weight: Berry never unlocks/],
  ['ingredients', 'berry', { day: '100000' }, /^ingredients.tsv 6 day: Berry never unlocks/],
  ['ingredients', 'berry', { colour: 'purpel' }, /^ingredients.tsv 6 colour: .*Did you mean "purple"/],
  ['wishes', 'mild', { condition: 'sweet >= 2 and sweet = 0' }, /^wishes.tsv 3 condition: No recipe .* parts agree/],
  ['wishes', 'mild', { condition: 'salty >= 1' }, /No ingredient to be had is salty/],
  ['wishes', 'mild', { condition: 'ingredients >= 6' }, /5 ingredients are enough/],
  ['stories', 'ann-1', { condition: 'last is mineral' }, /^stories.tsv 3 condition: .* is mineral/],
])('%s: %s with %o is a fault', (name, id, cells, fault) => {
  expect(faultsIn(changed(SHEETS, name, id, cells))).toEqual(matching(fault));
});

test.each([
  ['a gift', 'ingredients', 'lily', { weight: '0' }],
  ['sold by a building', 'ingredients', 'sugar', { weight: '0' }],
  ['a wish for the largest pot', 'wishes', 'mild', { condition: 'ingredients >= 5 and sweet > spicy and spicy >= 3' }],
])('what is %s is within reach', (_how, name, id, cells) => {
  expect(faultsIn(changed(SHEETS, name, id, cells))).toEqual([]);
});

test('upgrades that require each other lock all that lies behind them', () => {
  const ring = changed(SHEETS, 'offers', 'planter', { requires: 'rim' });
  expect(faultsIn(changed(ring, 'ingredients', 'sugar', { weight: '0' }))).toEqual(
    matching(
      /Sugar never unlocks/,
      /Planter can never be built/,
      /Rim can never be built/,
      /4 requires/,
      /5 requires/,
      /8 sellers: Pick never/,
    ),
  );
});

test('a festival must be possible by its day', () => {
  const hot = changed(SHEETS, 'stories', 'fair', { condition: 'spicy >= 1' });
  expect(faultsIn(changed(hot, 'ingredients', 'pepper', { day: '7' }))).toEqual([]);
  expect(faultsIn(changed(hot, 'ingredients', 'pepper', { day: '8' }))).toEqual(matching(/stories.tsv 2 .* by day 7/));
});

test('a missing file does not hide the faults of the others, nor cause more', () => {
  const sources = { ...changed(SHEETS, 'customers', 'bob', { look: 'toad' }), offers: new Unreadable('Gone.') };
  expect(faultsIn(sources)).toEqual(matching(/^offers.tsv null null: Gone/, /No look is called "toad"/));
});
