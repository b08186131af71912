import { expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { fitBuildings } from '#src/buildings/sheets/fit.ts';
import { boardView } from '#src/calendar/view/board.ts';
import { refusalOf } from '#systems/commands.ts';
import { reachOfMarks } from '#systems/orders/rules/advice.ts';
import { packCrates } from '#systems/supplier/pack-crates.ts';
import { priceOf } from '#systems/trade/queries.ts';
import { canMakeAll } from '#tests/bench/campaign.ts';
import { seeds } from '#tests/bench/stocked-shop.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { offerNamed, play, shelfIds, shopWith } from '#tests/fixtures/world.ts';

function evening(options = {}) {
  const world = shopWith({ content: SHIPPED, day: 9, coins: 5000, ...options });
  play(world, { type: 'closeShop' });
  return world;
}
const onShow = (world) =>
  each(world, world.components.Packed).map((offer) => world.components.Packed.ingredients[offer]);
const coinsFor = (world, offer) => priceOf(world, offer)[0].amount;

test('three crates are on show, each as full as its row says', () => {
  expect(onShow(evening()).map((contents) => contents.length)).toEqual([8, 12, 16]);
});

test('what was on show is what arrives', () => {
  const world = evening();
  const [, seen] = onShow(world);
  play(world, { type: 'buy', offer: offerNamed(world, 'crate') }, { type: 'sleep' }, { type: 'unpack' });
  expect(shelfIds(world)).toEqual(seen);
});

test('neither a reload nor a purchase packs them again', () => {
  const world = evening();
  const loaded = reloaded(world);
  play(loaded, { type: 'buy', offer: offerNamed(loaded, 'crate') });
  expect(onShow(loaded)).toEqual(onShow(world));
});

test('the next evening has others', () => {
  const world = evening();
  const before = onShow(world);
  play(world, { type: 'sleep' });
  expect(onShow(world)).toEqual([]);
  play(world, { type: 'openShop' }, { type: 'closeShop' });
  expect(onShow(world)).not.toEqual(before);
});

test('a crate of common goods costs what its row says', () => {
  const world = evening();
  expect(coinsFor(world, offerNamed(world, 'crate'))).toBe(36);
});

test('anything rarer adds what it is worth above them', () => {
  const world = evening({ day: 24, renown: 9999, tuning: { commonPrice: 4, uncommonPrice: 14, rarePrice: 14 } });
  const rarer = onShow(world)[1].filter((id) => SHIPPED.ingredients.get(id).rarity !== 'common');
  expect(rarer.length).toBeGreaterThan(0);
  expect(coinsFor(world, offerNamed(world, 'crate'))).toBe(36 + 10 * rarer.length);
});

test.each(seeds(6))('with a bare shelf and the large crate, the whole board can be made (%s)', (seed) => {
  const world = evening({ seed });
  play(world, { type: 'buy', offer: offerNamed(world, 'big-crate') }, { type: 'sleep' });
  expect(canMakeAll(world, each(world, world.components.Posted))).toBe(true);
});

test('the board counts on a crate that is only being considered', () => {
  const world = evening();
  const [, , large] = onShow(world);
  const firstMarks = (extra) =>
    boardView(world, extra).notes.map(({ problem }) => reachOfMarks(problem, SHIPPED, 20_000)[0]);
  expect(firstMarks([])).toEqual(['impossible', 'impossible', 'impossible']);
  expect(firstMarks(large)).toEqual(['found', 'found', 'found']);
});

test('buying one of some upgrades takes the others off sale', () => {
  const world = evening({ timber: 20 });
  play(
    world,
    { type: 'buy', offer: offerNamed(world, 'planter') },
    { type: 'buy', offer: offerNamed(world, 'beehive') },
  );
  expect(refusalOf(world, { type: 'buy', offer: serialOf(world, offerNamed(world, 'mushroom-log')) })).toEqual({
    reason: 'locked',
  });
});

test('other sheets do not pack them again', () => {
  const world = evening();
  const before = onShow(world);
  fitBuildings(world);
  expect(onShow(world)).toEqual(before);
});

test('a crate that was bought unseen is not shown with contents that will not come', () => {
  const world = shopWith({ content: SHIPPED, phase: 'evening', coins: 99 });
  world.components.Offer.soldOut[offerNamed(world, 'crate')] = true;
  packCrates(world);
  expect(onShow(world).map((contents) => contents.length)).toEqual([8, 16]);
});
