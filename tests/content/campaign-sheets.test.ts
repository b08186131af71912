import { expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { printEffects } from '#systems/effects/rules/language/print.ts';
import { printAmounts } from '#systems/effects/rules/words/amounts.ts';
import { faultsOf, shippedSheets, withRows } from './sheets.ts';

const content = loadContent(shippedSheets());
const ingredients = [...content.ingredients.values()];

const POTION = { id: 'fizz', name: 'Fizz', day: '1', price: '5', bottle: 'round' };
const STORY = {
  id: 'more',
  kind: 'quest',
  customer: 'hazel',
  part: '4',
  title: 'T',
  type: 'tonic',
  bonus: '0',
  line: 'L',
  ending: 'E',
};
const CUSTOMER = { id: 'pip', name: 'Pip', look: 'fox', pace: '1', greeting: 'G', thanks: 'T', farewell: 'F' };

test.each([
  ['potions', { ...POTION, effects: 'add: gain 1 sweet' }, 'effects', 'would never run'],
  ['potions', { ...POTION, effects: 'stir: gain 1 sweet' }, 'effects', 'Make it lasting'],
  ['stories', { ...STORY, type: 'tonik' }, 'type', 'Did you mean "tonic"?'],
  ['stories', { ...STORY, part: '6' }, 'part', 'Expected part 4'],
  ['stories', { ...STORY, customer: 'mayor', part: '1' }, 'customer', 'Only a regular'],
  ['customers', { ...CUSTOMER, gift: 'socks' }, 'gift', '"socks"'],
])('a fault in %s is placed and explained', (name, cells, column, cause) => {
  const { sheets, row } = withRows(name, cells);
  expect(faultsOf(() => loadContent(sheets))).toMatchObject([{ row, column, message: expect.stringContaining(cause) }]);
});

test('no ingredient is another under a new name, and each has a line and at most two effects', () => {
  const workings = ingredients.map(({ base, effects }) => `${printAmounts(base)} / ${printEffects(effects)}`);
  expect(new Set(workings).size).toBe(ingredients.length);
  expect(ingredients.filter(({ text, effects }) => text === '' || effects.length > 2)).toEqual([]);
});

test('nothing of day 1 perishes', () => {
  expect(ingredients.filter(({ day, keeps }) => day === 1 && keeps !== null)).toEqual([]);
});

test('each regular has a gift of their own, and none is common', () => {
  const gifts = [...content.customers.values()]
    .filter(({ regular }) => regular)
    .map(({ gift }) => content.ingredients.get(gift));
  expect(new Set(gifts).size).toBe(gifts.length);
  expect(gifts.filter(({ rarity }) => rarity === 'common')).toEqual([]);
});
