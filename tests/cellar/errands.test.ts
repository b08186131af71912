import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { liftView } from '#src/cellar/view/lift.ts';
import { loadContent } from '#src/content/load.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { openErrands } from '#systems/cellar/errand-queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { ingredientsIn } from '#systems/ingredients/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import { arena, CELLAR_SHEETS, press, seconds, shopAbove, thingAt } from '#tests/fixtures/arena.ts';
import { finishRide, SHIPPED } from '#tests/fixtures/cellar.ts';
import { eventsOf, offerNamed, play, shelfIds, shopWith, stockOf } from '#tests/fixtures/world.ts';

const NO_BASKET = { basketSize: 0 };
const hireForager = (world) => play(world, { type: 'buy', offer: offerNamed(world, 'forager') });
const toNextEvening = (world) => play(world, { type: 'sleep' }, { type: 'openShop' }, { type: 'closeShop' });

test('what a pot held is carried up, handed over from its crate, and paid once, through a save', () => {
  const { world: below } = arena();
  for (const x of [3.4, 3.6]) thingAt(below, 'Pot', { holds: 'lily' }, x);
  press(below, 'light');
  seconds(below, 1.5);
  below.components.Floor.start[each(below, below.components.Floor)[0]] = { x: 2.5, z: 3.5 };
  play(below, { type: 'leaveCellar' });
  finishRide(below);

  const { world } = readSave(writeSave(below), below.content);
  const [errand] = liftView(world).errands;
  expect(errand).toMatchObject({ id: 'bouquet', held: 2, finish: { refusal: null } });
  const events = play(world, errand.finish.command, errand.finish.command);
  expect(eventsOf(events, 'errandDone')).toHaveLength(1);
  expect(eventsOf(events, 'refused')).toHaveLength(1);
  expect(eventsOf(events, 'bondChanged')).toMatchObject([{ regular: 'ann', amount: 10, reason: 'errand' }]);
  expect(stockOf(world).coins).toBe(70);
  expect(world.components.Ledger.today[shopOf(world)].sales).toBe(70);
  expect(liftView(world).errands).toEqual([]);
  expect(refusalOf(world, { type: 'unpack' }).reason).toBe('nothing to unpack');
});

test('the forager alone finishes the errands of the upper floors, two open at a time and in their order', () => {
  const tuning = { ...NO_BASKET, hearthDay: 28, shelfSpace: 0, errandsAtOnce: 2 };
  const world = shopWith({ content: SHIPPED, phase: 'evening', day: 10, coins: 5000, tuning });
  const errands = [...SHIPPED.errands.values()];
  expect(openErrands(world)).toEqual(errands.slice(0, 2));
  // She brings one that is lacking each night at least, and a full shelf gives none of those away.
  for (let night = errands.reduce((sum, { count }) => sum + count, 0); night > 0; night--) {
    hireForager(world);
    toNextEvening(world);
    for (const { id } of openErrands(world)) play(world, { type: 'finishErrand', id });
  }
  const deep = errands.filter(({ ingredient }) => SHIPPED.loot.get(ingredient).depth > 2);
  const pay = errands.reduce((sum, errand) => sum + (deep.includes(errand) ? 0 : errand.pay), 0);
  expect(openErrands(world)).toEqual(deep.slice(0, 2));
  expect(world.components.Ledger.allTime[shopOf(world)].sales).toEqual(pay);
});

test('a full shelf keeps what an errand asks for, and no more', () => {
  const content = loadContent(changed(CELLAR_SHEETS, 'ingredients', 'lily', { rarity: 'common' }));
  const world = shopAbove({ content, shelf: ['lily', 'lily', 'lily', 'sugar'], tuning: { shelfSpace: 1 } });
  play(world, { type: 'sleep' });
  expect(shelfIds(world)).toEqual(['lily', 'lily']);
});

test.each([
  ['half of her basket is what errands lack', [], 1, ['lily', 'sugar']],
  ['what is held counts toward one errand only', ['lily', 'lily'], 2, ['lily', 'sugar']],
  ['with nothing lacking, all of it is what lies about', ['lily', 'lily'], 1, ['sugar', 'sugar']],
])('the forager: %s', (_name, shelf, errandsAtOnce, basket) => {
  let sheets = changed(CELLAR_SHEETS, 'loot', 'lily', { chance: '0' });
  sheets = changed(sheets, 'loot', 'sugar', { kind: 'ingredient' });
  const more = { customer: 'bob', title: 'More', ingredient: 'lily', count: '1', pay: '1', line: 'One.' };
  const content = loadContent(changed(sheets, 'errands', 'more', more));
  const world = shopAbove({ content, shelf, coins: 5, tuning: { ...NO_BASKET, errandsAtOnce } });
  hireForager(world);
  play(world, { type: 'sleep' });
  const [crate] = each(world, world.components.Delivery);
  expect(ingredientsIn(world, crate).map(({ id }) => id)).toEqual(basket);
});

test('the forager fills her own basket, once', () => {
  const world = shopAbove({ coins: 15 });
  hireForager(world);
  play(world, { type: 'buy', offer: offerNamed(world, 'crate') }, { type: 'sleep' }, { type: 'skipToDay', day: 12 });
  expect(each(world, world.components.Delivery).map((crate) => ingredientsIn(world, crate).length)).toEqual([2, 6]);
});
