import { expect, test } from 'vitest';
import { each, read } from '#components/entities.ts';
import { offerDraft } from '#systems/charms/draft.ts';
import { draftOf } from '#systems/charms/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { play, shopWith } from '#tests/fixtures/world.ts';

const charmsOf = (world) => each(world, world.components.Charm).map((charm) => read(world.components.Charm, charm));
const pick = (id) => ({ type: 'draftCharm', id });

function drafting(setting) {
  const world = shopWith({ phase: 'evening', ...setting });
  offerDraft(world, 'test', 3);
  return world;
}

test('charms for the cauldron are offered first', () => {
  expect(draftOf(drafting({ tuning: { charmsInDraft: 2 } })).ids.toSorted()).toEqual(['chili', 'ember']);
});

test('a charm that the keeper has as strong is offered last', () => {
  const world = drafting({ tuning: { charmsInDraft: 1 } });
  const [owned] = draftOf(world).ids;
  play(world, pick(owned));
  offerDraft(world, 'test', 3);
  expect(draftOf(world).ids).not.toContain(owned);
});

test('a reload does not change the offer', () => {
  const world = drafting();
  expect(draftOf(reloaded(world))).toEqual(draftOf(world));
});

test('one charm is taken, however often it is asked for, and hung', () => {
  const world = drafting();
  play(world, pick('ember'), pick('ember'), pick('chili'));
  expect(charmsOf(world)).toMatchObject([{ id: 'ember', strength: 3, isHung: true }]);
});

test('with no free hook and a full drawer it is kept all the same', () => {
  const world = drafting({ tuning: { charmsKept: 0, roomHooks: 0 } });
  play(world, pick('ward'));
  expect(charmsOf(world)).toMatchObject([{ id: 'ward', isHung: false }]);
});

test('a charm that was not offered is refused', () => {
  expect(refusalOf(drafting({ tuning: { charmsInDraft: 2 } }), pick('ward'))).toEqual({ reason: 'gone' });
});
