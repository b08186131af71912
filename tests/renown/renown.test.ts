import { describe, expect, test } from 'vitest';
import { attach } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { runTick } from '#schedule';
import { endingView } from '#src/calendar/view/ending.ts';
import { loadContent } from '#src/content/load.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { endingOf } from '#systems/calendar/queries.ts';
import { hooksAt } from '#systems/charms/queries.ts';
import { newsOf, shopOf } from '#systems/core/queries.ts';
import { suppliersRange } from '#systems/ingredients/queries.ts';
import { earnRenown } from '#systems/renown/earn.ts';
import { rankNumberOf, ranksOf } from '#systems/renown/queries.ts';
import { isUnlocked } from '#systems/supplier/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { add, customerIn, eventsOf, play, potionOnRack, shopWith } from '#tests/fixtures/world.ts';

const RATES = { renownForOneStar: 1, renownForTwoStars: 3, renownForThreeStars: 6 };

function sell(world, potion, id = 'ann') {
  play(world, { type: 'serve', customer: customerIn(world, { id, order: {} }), potion });
  runTick(world);
  return eventsOf(world.events, 'sold')[0];
}

describe('a sale', () => {
  test.each([
    [19, { stars: 1, renown: 1 }],
    [20, { stars: 2, renown: 3 }],
    [30, { stars: 3, renown: 6 }],
  ])('of potency %d earns %j', (potency, earned) => {
    const world = shopWith({ tuning: RATES });
    expect(sell(world, potionOnRack(world, { potency }))).toMatchObject(earned);
    expect(world.components.Ledger.today[shopOf(world)]).toMatchObject(earned);
  });

  test('earns more renown, from a richer customer, at a higher rank', () => {
    const world = shopWith({ tuning: RATES, renown: 50 });
    expect(sell(world, potionOnRack(world, { potency: 4 }))).toMatchObject({ renown: 2, pay: { base: 15 } });
  });

  test('earns renown once for a brew that filled two bottles, and again for the next brew', () => {
    const world = shopWith({ tuning: RATES, shelf: ['berry', 'lily', 'berry', 'lily'] });
    const brewing = [add('berry'), add('lily'), { type: 'brew' }];
    play(world, ...brewing, ...brewing);
    const [first, spare, next] = rackOf(world);
    const sales = [spare, first, next].map((potion) => sell(world, potion));
    expect(sales.map(({ renown }) => renown)).toEqual([1, 0, 1]);
  });
});

describe('earnRenown', () => {
  test('just short of a rank tells nothing', () => {
    const world = shopWith();
    earnRenown(world, 49);
    expect(rankNumberOf(world)).toBe(1);
    expect(newsOf(world)).toEqual([]);
  });

  test('tells of each rank that it passes, once', () => {
    const world = shopWith({ content: SHIPPED });
    const [, second, third] = ranksOf(SHIPPED);
    earnRenown(world, third.renown);
    earnRenown(world, 1);
    expect(newsOf(reloaded(world)).map(({ id }) => id)).toEqual([second.id, third.id]);
  });
});

describe('what a rank opens', () => {
  test.each([
    [{ day: 19, renown: 49 }, 0],
    [{ day: 19, renown: 50 }, 1],
    [{ day: 20, renown: 0 }, 1],
  ])('at %j the cauldron has %d hooks', (options, hooks) => {
    expect(hooksAt(shopWith(options), 'cauldron')).toBe(hooks);
  });

  test('the supplier’s goods grow rarer with it', () => {
    const raritiesAt = ({ renown }) =>
      suppliersRange(shopWith({ content: SHIPPED, renown }), 99).map(({ rarity }) => rarity);
    expect(ranksOf(SHIPPED).map((rank) => new Set(raritiesAt(rank)).size)).toEqual([1, 1, 2, 2, 2, 3, 3, 3]);
  });

  test('an offer waits for its rank', () => {
    const offer = SHIPPED.offers.get('second-cauldron');
    const { renown } = SHIPPED.ranks.get(offer.rank);
    expect(isUnlocked(shopWith({ content: SHIPPED, day: 28, renown: renown - 1 }), offer)).toBe(false);
    expect(isUnlocked(shopWith({ content: SHIPPED, renown }), offer)).toBe(true);
  });
});

describe('the ending', () => {
  function month({ renown = 0, friends = 0, wins = 0 }) {
    const world = shopWith({ day: 28, phase: 'evening', renown });
    if (friends) spawnRegular(world, 'ann', 100);
    const totals = { keeper: 9, rival: 5, guest: 1 };
    const win = { week: 1, story: 'fair', twist: '', guest: 'ann', totals, place: 1, coins: 0, renown: 0 };
    attach(world, shopOf(world), world.components.FestivalResults, { results: wins ? [win] : [] });
    return world;
  }

  test.each([
    [{}, 'quiet'],
    [{ wins: 1 }, 'quiet'],
    [{ renown: 50 }, 'known'],
    [{ renown: 50, friends: 1 }, 'loved'],
    [{ renown: 50, friends: 1, wins: 1 }, 'famed'],
  ])('of a month with %j is %s', (record, id) => {
    expect(endingOf(month(record))).toBe(id);
  });

  test('counts a festival that was served before there were contests as won', () => {
    const world = month({ renown: 50 });
    world.components.Campaign.festivalsServed[shopOf(world)] = [1];
    expect(endingOf(world)).toBe('famed');
  });

  test('is none before the month is over', () => {
    expect(endingOf(shopWith({ day: 28 }))).toBeNull();
  });

  test('stays what it was, however well the shop does afterwards', () => {
    const world = month({});
    play(world, { type: 'carryOn' }, { type: 'grantRenown', amount: 50 });
    expect(endingOf(reloaded(world))).toBe('quiet');
  });

  test('names what the next would take', () => {
    expect(endingView(month({ friends: 1 })).needs).toEqual(['the rank of Adept', '1 festival won']);
  });
});

test.each([
  ['ranks', 'novice', { renown: '1' }, 'needs a first rank'],
  ['ranks', 'novice', { third: '20' }, 'above the second'],
  ['ranks', 'novice', { renown: '50' }, 'renown'],
  ['endings', 'quiet', { wins: '1' }, 'asks for nothing'],
  ['offers', 'pot', { rank: 'adpet' }, 'Did you mean "adept"'],
  ['offers', 'pot', { excludes: 'rim, plantre' }, 'Did you mean "planter"'],
])('in %s, the row %s with %j is a fault', (name, id, cells, cause) => {
  expect(() => loadContent(changed(SHEETS, name, id, cells))).toThrow(cause);
});
