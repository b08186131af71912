import { expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { faultsOf, shippedSheets, withRows } from './sheets.ts';

const SOUND_ROWS = {
  statuses: { id: 'new', name: 'New', kind: 'aura', keeps: 'smoke', stacking: 'refresh' },
  buildings: { id: 'new', name: 'New' },
  offers: {
    id: 'new',
    name: 'New',
    sellers: 'supplier',
    grants: 'crate',
    amount: 1,
    limit: 'none',
    phases: 'open',
    day: 1,
  },
};
const sheetsWith = (name, cells) => withRows(name, { ...SOUND_ROWS[name], ...cells });
const rowFrom = (name, cells) => loadContent(sheetsWith(name, cells).sheets)[name].get('new');

test('a buff reads percentages, reactions and its defaults', () => {
  const cells = { kind: 'buff', keeps: '', stat: 'Walk speed', amount: '-12,5 %', reacts: 'hit: smoke, fired:new' };
  expect(rowFrom('statuses', cells)).toMatchObject({
    stat: 'walkSpeed',
    amount: -12.5,
    percent: true,
    seconds: null,
    maxStacks: 1,
    reactions: [
      { signal: 'hit', status: 'smoke' },
      { signal: 'fired', status: 'new' },
    ],
  });
});

test('costs may be singular', () => {
  expect(rowFrom('offers', { costs: '1 coin + 1 Herb' }).costs).toEqual([
    { amount: 1, resource: 'coins' },
    { amount: 1, resource: 'herbs' },
  ]);
});

test.each([
  ['TRUE', true],
  ['yes', true],
  ['x', true],
  ['FALSE', false],
  ['', false],
])('"%s" in a yes-or-no column is %s', (starts, meant) => {
  expect(rowFrom('buildings', { starts }).starts).toBe(meant);
});

test.each([
  ['statuses', { keeps: 'smoek' }, 'keeps', 'Did you mean "smoke"?'],
  ['statuses', { keeps: 'new' }, 'keeps', 'new → new'],
  ['statuses', { keeps: '' }, 'keeps', 'needs this cell'],
  ['statuses', { amount: '3' }, 'amount', 'leaves this cell empty'],
  ['statuses', { reacts: 'hit: nothing' }, 'reacts', 'No row of statuses.tsv'],
  ['statuses', { id: 'smoke', keeps: 'inspired' }, 'id', 'already the id'],
  ['offers', { sellers: 'suplier' }, 'sellers', 'Did you mean "supplier"?'],
  ['offers', { costs: '1,500 coins' }, 'costs', 'could mean'],
  ['offers', { grants: 'ingredient', item: 'nothing' }, 'item', 'No row of ingredients.tsv'],
  ['offers', { grants: 'resource', item: 'gold' }, 'item', 'coins, timber, herbs, ink or ore'],
  ['offers', { grants: 'round' }, 'item', 'Name the status'],
  ['offers', { grants: 'potion' }, 'grants', 'Expected'],
  ['offers', { requires: 'nothing' }, 'requires', 'No row of buildings.tsv'],
  ['buildings', { zone: 'inspired', radius: 2 }, 'zone', 'is not one'],
  ['buildings', { zone: 'smoke' }, 'radius', 'above 0'],
  ['buildings', { starts: 'yes', 'shop status': 'nothing' }, 'shop status', 'No row of statuses.tsv'],
  ['buildings', { starts: 'maybe' }, 'starts', 'yes or no'],
])('%s with %o is a fault', (name, cells, column, cause) => {
  const { sheets, row } = sheetsWith(name, cells);
  expect(faultsOf(() => loadContent(sheets))).toEqual([
    { file: `${name}.tsv`, row, column, message: expect.stringContaining(cause) },
  ]);
});

test('a reference to a faulty row is not a second fault', () => {
  const aura = SOUND_ROWS.statuses;
  const { sheets } = withRows('statuses', { ...aura, id: 'broken', stacking: '?' }, { ...aura, keeps: 'broken' });
  expect(faultsOf(() => loadContent(sheets)).map(({ column }) => column)).toEqual(['stacking']);
});

test('faults in several sheets come together, missing rows among them', () => {
  const sheets = shippedSheets();
  const spoilt = {
    ...sheets,
    statuses: sheets.statuses.replace(/^let-down\t/m, 'renamed\t'),
    wishes: '',
    stories: sheets.stories.split('\n')[0],
  };
  expect(faultsOf(() => loadContent(spoilt)).map(({ file, message }) => `${file}: ${message}`)).toEqual([
    'wishes.tsv: The file is empty.',
    'statuses.tsv: The game needs a status "let-down".',
  ]);
});

test('a sheet that the game cannot do without needs a row', () => {
  const faults = faultsOf(() => loadContent({ ...SHEETS, wishes: SHEETS.wishes.split('\n')[0] }));
  expect(faults).toMatchObject([{ file: 'wishes.tsv', message: 'The game needs at least one row here.' }]);
});
