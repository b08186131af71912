import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { IngredientFinder, nameOfAction } from '#src/cli/ingredient-finder.ts';
import { pantryOf } from '#tests/fixtures/cases.ts';

const namesIn = (finder, list) => finder.recipe(finder.split(list)).map(nameOfAction);

test('a recipe takes names in any case, ids, and a closing "brew"', () => {
  expect(namesIn(pantryOf('sampler.tsv'), ' MOREL ,wild-yeast,, Stir, brew')).toEqual(['Morel', 'Wild Yeast', 'stir']);
  expect(() => namesIn(pantryOf('sampler.tsv'), 'brew, Morel')).toThrow('can only come last');
});

test('a comma within a name does not split it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'emberwick-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'salts.tsv'), 'name\tbase\teffects\nSalt\t\t\nSalt, fine\t\t\n');
  const finder = IngredientFinder.ofSheet(join(folder, 'salts.tsv'));
  expect(namesIn(finder, 'Salt, Salt,fine, stir')).toEqual(['Salt', 'Salt, fine', 'stir']);
});
