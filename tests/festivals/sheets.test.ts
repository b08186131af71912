import { expect, test } from 'vitest';
import { originOf } from '#src/content/load.ts';
import { checkBriefs, findEndlessTwists, findUnmeetableRounds } from '#src/festivals/sheets/check.ts';
import { sourcesAt } from '#src/packs/from-disk.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';
import { festivalOfWeek } from '#systems/festivals/poster-queries.ts';
import { newScratch } from '#tests/cli/run.ts';
import { changed, inspectContent } from '#tests/content/sheets.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { FESTIVE_SHEETS } from '#tests/fixtures/festivals.ts';
import { shopWith } from '#tests/fixtures/world.ts';

const { scratchFile } = newScratch();
const packed = (name, text) => withPacksFrom(SHIPPED, sourcesAt([scratchFile(name, text)]));

function faultsIn(sources) {
  const { sheets, faults } = inspectContent(sources);
  const all = [...faults, ...checkBriefs(sheets), ...findEndlessTwists(sheets), ...findUnmeetableRounds(sheets)];
  return all.map(({ file, row, column, message }) => `${file} ${row} ${column}: ${message}`);
}

test('sound sheets have no faults', () => {
  expect(faultsIn(FESTIVE_SHEETS)).toEqual([]);
});

test.each([
  ['twists', 'bonus', { weeks: '5' }, /^twists.tsv 2 weeks: Expected 4 or less/],
  ['twists', 'bonus', { weeks: '' }, /^twists.tsv 2 weeks: .*at least one/],
  ['twists', 'bonus', { effects: '' }, /^twists.tsv 2 effects: .*at least one/],
  ['twists', 'bonus', { effects: 'add: gain 1 potency' }, /^twists.tsv 2 effects: A twist is never added/],
  ['twists', 'bonus', { effects: 'stir (lasting): gain 1 potency' }, /^twists.tsv 2 effects: Stirring/],
  ['twists', 'bonus', { effects: 'fire (lasting): refire' }, /^twists.tsv 2 effects: .* for "Fair" in week 1/],
  ['briefs', 'cold', { type: 'plian' }, /^briefs.tsv 2 type: .*Did you mean "plain"/],
  ['briefs', 'cold', { condition: 'salty >= 1' }, /^briefs.tsv 2 condition: No recipe .* by day 7/],
])('%s: %s with %o is a fault', (name, id, cells, fault) => {
  expect(faultsIn(changed(FESTIVE_SHEETS, name, id, cells))).toEqual([expect.stringMatching(fault)]);
});

test('a brief whose potion type comes after its festival is a fault', () => {
  const late = changed(changed(FESTIVE_SHEETS, 'potions', 'sleep', { day: '8' }), 'briefs', 'cold', { type: 'sleep' });
  expect(faultsIn(late)).toEqual([expect.stringMatching(/^briefs.tsv 2 type: "sleep" comes on day 8/)]);
});

test('a pack can add a twist', async () => {
  const content = await packed('twists.csv', 'id,name,weeks,effects\nmine,Mine,1,brew: gain 1 potency\n');
  const twistsOf = (seed) => festivalOfWeek(shopWith({ content, seed: String(seed) }), 1).twist.id;
  expect(Array.from({ length: 60 }, (_, seed) => twistsOf(seed))).toContain('mine');
});

test('a pack that puts a potion type off has the shipped briefs for it passed over', async () => {
  const content = await packed('potions.csv', 'id,day\nsleep,20\n');
  const typesOf = (seed) => festivalOfWeek(shopWith({ content, seed }), 1).rounds.map(({ type }) => type);
  expect([...checkBriefs(originOf(content).sheets)]).toEqual([]);
  expect(['a', 'b', 'c', 'd', 'e', 'f'].flatMap(typesOf)).not.toContain('sleep');
});
