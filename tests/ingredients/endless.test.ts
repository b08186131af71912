import { expect, test } from 'vitest';
import { FLAVORS } from '#components/effects/language.ts';
import { POTIONS_FORMAT } from '#src/brewing/sheets/format.ts';
import { readSheet } from '#src/content/read-sheet.ts';
import { findEndlessYields } from '#src/ingredients/sheets/endless.ts';
import { INGREDIENTS_FORMAT } from '#src/ingredients/sheets/format.ts';
import { changed, shippedSheets } from '#tests/content/sheets.ts';

const findIn = (text) => findEndlessYields(readSheet('herbs.tsv', text, INGREDIENTS_FORMAT));
const sheetOf = (effects) =>
  ['name\tbase\teffects', ...effects.map((text, at) => `${'ABC'[at]}\t\t${text}`)].join('\n');

const findWithTypes = (ingredients, potions) =>
  findEndlessYields(
    readSheet('herbs.tsv', ingredients, INGREDIENTS_FORMAT),
    readSheet('potions.tsv', potions, POTIONS_FORMAT),
  );

test('the shipped ingredients and potion types yield nothing without end', () => {
  const { ingredients, potions } = shippedSheets();
  expect(findWithTypes(ingredients, potions)).toEqual([]);
});

test.each([
  ['stir (lasting): earn 1', 'add: gain 1 sweet', 'Stirring Fizz again and again gives endless coins'],
  ['brew: gain 1 potency', 'stir: trigger brew', 'Stirring Fizz with A again and again gives endless potency'],
])('the potion type "%s" is endless with "%s"', (essence, effects, cause) => {
  const potions = `id\tname\tprice\tbottle\teffects\nfizz\tFizz\t5\tround\t${essence}`;
  expect(findWithTypes(sheetOf([effects]), potions)).toMatchObject([
    { file: 'potions.tsv', row: 2, column: 'effects', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  [['stir: gain 1 potency'], 'Stirring A again and again gives endless potency'],
  [['stir: gain 50 potency per sweet'], 'endless potency'],
  [['fire (lasting): refire, earn 1'], 'Firing A again and again gives endless coins'],
  [['fire (lasting): bottle', 'stir: refire'], 'Stirring and firing A with B again and again gives endless bottles'],
  [['brew: gain 1 potency', 'stir: trigger brew'], 'A with B'],
  [
    ['stir: turn 1 sweet into 1 sour', 'stir: turn 1 sour into 1 sweet + 1 potency', 'cauldron (early): keep stir'],
    'A with B',
  ],
  [['stir: gain 1 savory', 'add: turn all 1 savory into 1 potency'], 'flavor, which B turns into potency'],
])('%j is endless', (effects, cause) => {
  expect(findIn(sheetOf(effects))).toMatchObject([
    { row: 2, column: 'effects', message: expect.stringContaining(cause) },
  ]);
});

test.each([
  [['stir: turn 1 sweet into 2 potency']],
  [['stir (500 uses): gain 1 potency', 'stir (lasting): lose 1 sour']],
  [['fire: refire, gain 1 potency']],
  [['stir: gain 1 savory']],
  [['stir: if potency < 100 then gain 5 potency']],
  [['stir: turn 1 sweet into 1 sour', 'stir: turn 1 sour into 1 sweet + 1 potency']],
])('%j comes to an end', (effects) => {
  expect(findIn(sheetOf(effects))).toEqual([]);
});

test.each([2, 3, 4, 5])('a ring of %i lasting stirs is found among the shipped ingredients', (length) => {
  const ring = FLAVORS.slice(0, length);
  const sheets = ring.reduce((earlier, flavor, at) => {
    const effects = `stir (lasting): turn 1 ${flavor} into 1 ${ring[at + 1] ?? `${ring[0]} + 1 potency`}`;
    const like = { source: 'plant', class: 'utility', day: '1', weight: '1', rarity: 'common' };
    return changed(earlier, 'ingredients', `link-${at}`, { ...like, name: `Link ${at}`, effects });
  }, shippedSheets());
  const namesAll = ({ message }) => ring.every((_, at) => message.includes(`Link ${at}`));
  expect(findIn(sheets.ingredients).filter(namesAll)).toMatchObject([
    { message: expect.stringContaining('endless potency') },
  ]);
});
