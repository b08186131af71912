/** What `runTriggers` tells the rest of the game: events, signals and the ledger. */
import { expect, test } from 'vitest';
import { serialOf } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { cauldronOf, mixOf, rackOf } from '#systems/brewing/queries.ts';
import { movesOf } from '#systems/brewing/rules/moves.ts';
import { runTriggers } from '#systems/brewing/run-triggers.ts';
import { shopOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { add, answer, eventsOf, idsOwnedBy, shopWith } from '#tests/fixtures/world.ts';

const act = (world, step) => answer(world, runTriggers, cauldronOf(world), { BrewIntent: { step } });
const changesIn = ({ trace }) => trace.map(({ change }) => change).filter((change) => Object.keys(change).length > 0);

function potOf(ids, setting) {
  const world = shopWith({ shelf: ids, ...setting });
  for (const id of ids) act(world, add(id));
  return world;
}

test.each([
  ['stir', 'stirred', [{ sweet: -1, potency: 2 }]],
  [
    'stirWell',
    'stirred',
    [
      { sweet: -1, potency: 2 },
      { sweet: -1, potency: 2 },
    ],
  ],
  ['fire', 'fired', [{ spicy: -3, potency: 6 }]],
])('%s is told as %s, with each change that it made', (type, told, changes) => {
  const events = act(potOf(type === 'fire' ? ['pepper', 'flint'] : ['sugar', 'yeast']), { type });
  expect(events.map((event) => event.type)).toEqual([told]);
  expect(changesIn(events[0])).toEqual(changes);
});

test('a pour is told once, with the changes of all its moves', () => {
  const world = shopWith({ shelf: ['sugar', 'berry'] });
  const events = act(world, { type: 'pour', recipe: { type: 'plain', moves: [add('sugar'), add('berry')] } });
  expect(events.map((event) => event.type)).toEqual(['poured']);
  expect(changesIn(events[0])).toEqual([{ sweet: 2 }, { potency: 5 }]);
});

test('bottling books the bottles and the coins that effects earned', () => {
  const world = potOf(['berry', 'lily']);
  const [bottled] = eventsOf(act(world, { type: 'brew' }), 'bottled');
  expect(bottled.potions).toEqual(rackOf(world).map((potion) => serialOf(world, potion)));
  expect(world.components.Ledger.today[shopOf(world)]).toMatchObject({ brewed: 2, found: 3 });
});

test.each([
  ['brewed', [], []],
  ['fired', [], ['inspired']],
  ['fired', [{ type: 'fire' }], []],
])('of a status that ends on "%s", bottling after %j leaves %j', (signal, moves, left) => {
  const world = potOf(['berry'], {
    content: loadContent(changed(SHEETS, 'statuses', 'inspired', { 'ends on': signal })),
  });
  applyStatus(world, shopOf(world), 'inspired');
  for (const step of [...moves, { type: 'brew' }]) act(world, step);
  expect(idsOwnedBy(world, shopOf(world), 'Status')).toEqual(left);
});

test('undo goes back through two pours, one at a time', () => {
  const world = potOf(['berry'], { shelf: ['berry', 'sugar', 'pepper'] });
  const inPot = () => idsOwnedBy(world, cauldronOf(world), 'Ingredient');
  for (const id of ['sugar', 'pepper']) act(world, { type: 'pour', recipe: { type: 'plain', moves: [add(id)] } });
  expect(act(world, { type: 'undo' })).toEqual([{ type: 'undone' }]);
  expect(inPot()).toEqual(['sugar']);
  act(world, { type: 'undo' });
  expect(inPot()).toEqual(['berry']);
});

test.each([
  [1, ['stir']],
  [2, ['stirWell']],
])('the solver’s %d stirs, which use all the sweet up, become %j', (stirs, moves) => {
  const world = potOf(['sugar', 'yeast']);
  if (stirs === 1) act(world, { type: 'stir' });
  const actions = [...Array(stirs).fill({ kind: 'stir' }), { kind: 'fire' }, { kind: 'brew' }];
  const made = movesOf(actions, mixOf(world, cauldronOf(world)), world.content);
  expect(made.map(({ type }) => type)).toEqual([...moves, 'fire']);
});
