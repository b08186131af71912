import { expect, test } from 'vitest';
import { readSheet } from '#src/content/read-sheet.ts';
import { INGREDIENTS_FORMAT } from '#src/ingredients/sheets/format.ts';
import { findPowerOutliers } from '#src/ingredients/sheets/power.ts';
import { shippedSheets } from '#tests/content/sheets.ts';

const findIn = (text) => findPowerOutliers(readSheet('herbs.tsv', text, INGREDIENTS_FORMAT));
const sheetOf = (rarity, base, effects) => `name\trarity\tbase\teffects\nHerb\t${rarity}\t${base}\t${effects}`;

test('the shipped ingredients keep to their budgets', () => {
  expect(findIn(shippedSheets().ingredients)).toEqual([]);
});

test.each([
  ['common', '7 sour', '', 'base', 'adds 14 potency'],
  ['uncommon', '', 'fire: turn all 1 salty into 3 potency', 'effects', 'adds 18 potency'],
  ['rare', '', 'brew: bottle, bottle, bottle', 'effects', 'adds 36 potency'],
  ['rare', '', 'brew: earn 100', 'effects', 'over the budget'],
  ['common', '', '', 'base', 'does nothing'],
])('%s "%s" "%s" is flagged', (rarity, base, effects, column, cause) => {
  expect(findIn(sheetOf(rarity, base, effects))).toMatchObject([
    { row: 2, column, message: expect.stringContaining(cause) },
  ]);
});

test('what is too strong to be common may be uncommon', () => {
  expect(findIn(sheetOf('uncommon', '7 sour', ''))).toEqual([]);
});
