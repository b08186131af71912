import { expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { findUnmeetableOrders } from '#src/orders/sheets/unmeetable.ts';
import { changed, inspectContent } from '#tests/content/sheets.ts';
import { CELLAR_SHEETS } from '#tests/fixtures/arena.ts';

test.each([
  ['traps', '\tdart\t', '\tdarts\t', 'makes', 'Did you mean "dart"?'],
  ['weapons', 'jab, jab', 'jab, jib', 'combo', 'No row of attacks.tsv has the id "jib"'],
  ['creatures', '50%: call', 'call', 'phases', 'Expected a phase like'],
  ['creatures', '50%: call', '50%: call; 60%: bite', 'phases', 'a lower percent'],
  ['depths', '2\tFoot', '3\tFoot', 'id', 'Expected depth 2'],
  ['shrines', 'for good:', 'for god:', 'second', 'Did you mean "for good"?'],
  ['spells', 'spicy\t', 'spice\t', 'id', 'Did you mean "spicy"?'],
  ['attacks', '\torb', '\t', 'makes', 'needs this cell'],
  ['projectiles', 'teal\t10', 'teal\t900', 'speed', 'Expected 60 or less'],
  ['creatures', 'rat\t100\t3', 'rat\t100\t', 'speed', 'the cell is empty'],
  ['errands', 'lily', 'ore', 'ingredient', '"ore" is a resource'],
  ['creatures', 'rat\t100', 'rat\t1.400', 'vitality', 'could mean 1400 or 1.4'],
  ['spells', 'bolt\t40', 'bolt\t', 'mana', 'needs its mana'],
  ['spells', 'Searing\t\t', 'Searing\t\t5', 'mana', 'Only the row of a potion type'],
  ['traps', 'spikes\t0.5', 'spikes\t', 'delay', 'the cell is empty'],
  ['traps', '1\t2\t\tgas', '1\t\t\tgas', 'radius', 'A trap of gas needs this cell, above 0.'],
  ['traps', '\t\tdart\t', '\t9\tdart\t', 'damage', 'A trap of darts leaves this cell empty.'],
  ['attacks', '2\t90', '2\t', 'spread', 'An attack of the shape "arc" needs this cell, above 0.'],
  ['attacks', 'shot\t0.1\t0.1\t0.1\t\t', 'shot\t0.1\t0.1\t0.1\t\t9', 'damage', 'leaves this cell empty'],
])('in %s, %j made %j is a fault', (name, before, after, column, cause) => {
  const { faults } = inspectContent({ ...CELLAR_SHEETS, [name]: CELLAR_SHEETS[name].replace(before, after) });
  expect(faults).toMatchObject([{ file: `${name}.tsv`, column, message: expect.stringContaining(cause) }]);
});

test.each(['25', '25%', '25 %'])('a percent may be written as %j', (text) => {
  const sheets = changed(CELLAR_SHEETS, 'creatures', 'dummy', { 'drop chance': text });
  const { creatures, depths } = loadContent(changed(sheets, 'depths', '1', { pits: text }));
  expect(creatures.get('dummy').dropChance).toBe(25);
  expect(depths.get('1').pits).toBe(25);
});

test.each([
  ['an ingredient', { condition: 'salty >= 1' }, /No ingredient to be had is salty/],
  ['the guardian’s reward', { condition: 'ingredients >= 5' }, /4 ingredients are enough/],
])('a wish that needs %s from the cellar is a fault, since the cellar can be skipped', (_what, wish, cause) => {
  let sheets = changed(CELLAR_SHEETS, 'ingredients', 'brine', { name: 'Brine', base: '2 salty', weight: '0' });
  sheets = changed(sheets, 'loot', 'brine', { kind: 'ingredient' });
  sheets = changed(sheets, 'offers', 'rim', { costs: '1 ore' });
  const faults = [...findUnmeetableOrders(inspectContent(changed(sheets, 'wishes', 'mild', wish)).sheets)];
  expect(faults).toMatchObject([{ file: 'wishes.tsv', message: expect.stringMatching(cause) }]);
});
