import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { runTick } from '#schedule';
import { awardCharms, collectionOf, dealDrafts, draftOf, offerDraft } from '#systems/charms/index.ts';
import { deal } from '#systems/charms/rules/deal.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/index.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { CHARMED, charmInDrawer, hang, hungIds, ownedIds } from '#tests/fixtures/charms.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { answer, play, shopWith } from '#tests/fixtures/world.ts';

const pick = (id) => ({ type: 'draftCharm', id });
const shop = (setting) => shopWith({ content: CHARMED, phase: 'evening', tuning: { cauldronHooks: 2 }, ...setting });
const draftsIn = (world) => each(world, world.components.CharmDraft).length;

function dealt(world) {
  offerDraft(world, 3);
  dealDrafts(world);
  return draftOf(world).ids;
}

describe('dealing', () => {
  const candidate = fc.record({ build: fc.constantFrom('a', 'b', 'c', 'd'), weight: fc.nat(3) });
  const pool = fc.array(candidate, { maxLength: 12 }).map((all) => all.map((own, id) => ({ ...own, id: String(id) })));
  const forAll = (check) => fc.assert(fc.property(pool, fc.string(), check), seeded(200));

  test('gives different charms, as many as have a chance', () => {
    forAll((charms, seed) => {
      const possible = charms.filter(({ weight }) => weight > 0);
      expect(new Set(deal(diceFor(seed), charms, 3)).size).toBe(Math.min(3, possible.length));
    });
  });

  test('matches the build that most hung charms are of', () => {
    forAll((charms, seed) => {
      fc.pre(charms.some(({ build, weight }) => build === 'b' && weight > 0));
      expect(deal(diceFor(seed), charms, 3, ['a', 'b', 'b']).map((id) => charms[id].build)).toContain('b');
    });
  });

  test('shows as many builds as it can', () => {
    forAll((charms, seed) => {
      const builds = new Set(charms.filter(({ weight }) => weight > 0).map(({ build }) => build));
      expect(new Set(deal(diceFor(seed), charms, 3).map((id) => charms[id].build)).size).toBe(Math.min(3, builds.size));
    });
  });
});

test('a draft leaves out what is owned, the cellar’s, the room’s, and rare ones at a low rank', () => {
  const world = shop({ tuning: { charmsInDraft: 5 } });
  for (const id of ['ember', 'coal', 'once', 'left', 'right']) charmInDrawer(world, id);
  expect(dealt(world).toSorted()).toEqual(['narrow', 'plus', 'sour']);
});

test('a second draft is dealt only after the first, and matches the charm taken then', () => {
  const world = shop({ tuning: { cauldronHooks: 2, charmsInDraft: 1 } });
  offerDraft(world, 1, ['ember']);
  offerDraft(world, 1);
  play(world, pick('ember'));
  expect(CHARMED.charms.get(draftOf(world).ids[0]).build).toBe('hot');
});

test('a draft with nothing to offer goes', () => {
  const world = shop({ tuning: { charmsInDraft: 0 } });
  offerDraft(world, 1);
  dealDrafts(world);
  expect(draftsIn(world)).toBe(0);
});

test('a reload does not change the offer', () => {
  const world = shop();
  const ids = dealt(world);
  const again = reloaded(world);
  runTick(again);
  expect(draftOf(again).ids).toEqual(ids);
});

test('one charm is taken, however often it is asked for, and hung', () => {
  const world = shop();
  const [first, second] = dealt(world);
  play(world, pick(first), pick(first), pick(second));
  expect(hungIds(world)).toEqual([first]);
  expect(ownedIds(world)).toEqual([first]);
});

test('the collection has all that was offered, and what was taken', () => {
  const world = shop();
  const ids = dealt(world);
  play(world, pick(ids[0]));
  expect(collectionOf(world)).toMatchObject({ seen: ids, owned: [ids[0]] });
});

test.each([
  ['no hook is free', { tuning: { cauldronHooks: 1, charmsKept: 0 } }],
  ['the shop is open', { phase: 'open' }],
])('it goes to the drawer when %s', (_why, setting) => {
  const world = shop(setting);
  hang(world, 'plus');
  offerDraft(world, 1, ['ember']);
  play(world, pick('ember'));
  expect(ownedIds(world)).toEqual(['plus', 'ember']);
  expect(hungIds(world)).toEqual(['plus']);
});

test('a charm that was not offered is refused', () => {
  const world = shop();
  dealt(world);
  expect(refusalOf(world, pick('ward'))).toEqual({ reason: 'gone' });
});

describe('awards', () => {
  const close = (world) => answer(world, awardCharms, shopOf(world), { Closing: {} });

  test.each([
    [49, 0],
    [50, 1],
  ])('with a renown of %i, closing twice brings %i draft', (renown, drafts) => {
    const world = shop({ renown });
    close(world);
    close(world);
    expect(draftsIn(world)).toBe(drafts);
  });

  test.each([
    [19, 0],
    [20, 1],
  ])('without the rank, day %i brings %i draft', (day, drafts) => {
    const world = shop({ day: day - 1 });
    answer(world, awardCharms, shopOf(world), { NewDay: { day } });
    expect(draftsIn(world)).toBe(drafts);
  });

  test('a higher rank’s draft is stronger', () => {
    const world = shopWith({ content: SHIPPED, renown: 9999 });
    close(world);
    const { CharmDraft } = world.components;
    expect(each(world, CharmDraft).map((draft) => CharmDraft.strength[draft])).toEqual([1, 1, 2, 2, 3, 3, 4]);
  });
});
