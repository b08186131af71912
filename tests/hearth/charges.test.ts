import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { tendHearth } from '#src/hearth/bot.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { potCharms } from '#systems/brewing/hung-charm-queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { chargesOf } from '#systems/hearth/charge-queries.ts';
import { towerOfRegular } from '#systems/hearth/queries.ts';
import { chargesLit, lackedByNextCharge } from '#systems/hearth/rules/charges.ts';
import { sheet } from '#tests/fixtures/content.ts';
import { hang, own } from '#tests/fixtures/desk.ts';
import { HEARTH_SHEETS, hearthWith, link, passDay, serialOfTower, shortOf } from '#tests/fixtures/hearth.ts';
import { play } from '#tests/fixtures/world.ts';

const OPEN = { type: 'openShop' };
const ARRANGE = { type: 'arrangeHearth' };

/** Sleep can pay for the desk and one charge, or for both charges. */
const content = loadContent({
  ...HEARTH_SHEETS,
  towers: sheet(`
    id     | name   | kind    | look   | own     | cost | charges | status | worth
    sleep  | Sleep  | source  | sleep  | 3 body  |      |         |        |
    desk   | Desk   | station | desk   |         | 2    |         | steady | 3
    hook   | Hook   | hook    | hook   |         |      | 1 2     |        | 8
    friend | Friend | friend  | friend | 1 heart |      |         |        |`),
});

function withTwoCharms(tuning = {}) {
  const world = hearthWith({
    content,
    tuning: { cauldronHooks: 2, fewestEvents: 0, mostEvents: 0, remediesDealt: 0, ...tuning },
  });
  play(world, hang(own(world, 'ember')), hang(own(world, 'chili'), 1));
  return world;
}

const chargesOnHooks = (world) => potCharms(world).map(({ charge = 0 }) => charge);

test('the chosen hook is charged only while the shop is open, and through a reload', () => {
  const world = withTwoCharms();
  play(world, { type: 'chooseHook', hook: 1 }, link(world, 'sleep', 'hook'));
  expect(chargesOnHooks(world)).toEqual([0, 0]);
  play(world, OPEN);
  expect(chargesOnHooks(readSave(writeSave(world), content).world)).toEqual([0, 2]);
  expect(refusalOf(world, { type: 'chooseHook', hook: 0 }).reason).toBe('energy spent');
  play(world, { type: 'closeShop' });
  expect(chargesOnHooks(world)).toEqual([0, 0]);
});

test('the layout and the hook carry over to the next day', () => {
  const world = withTwoCharms();
  play(world, { type: 'chooseHook', hook: 1 }, link(world, 'sleep', 'hook'));
  passDay(world);
  play(world, OPEN);
  expect(chargesOnHooks(world)).toEqual([0, 2]);
});

test('a hook that has not opened cannot be chosen', () => {
  expect(refusalOf(withTwoCharms(), { type: 'chooseHook', hook: 4 }).reason).toBe('out of range');
});

test('arranging gives the hook only what no station needs', () => {
  const world = withTwoCharms();
  play(world, ARRANGE);
  expect(shortOf(world, 'desk')).toBe(0);
  expect(chargesOf(world)).toBe(1);
});

test('arranging keeps charges that were lit by hand, the next day too', () => {
  const world = withTwoCharms();
  play(world, link(world, 'sleep', 'hook'));
  passDay(world);
  play(world, ARRANGE);
  expect(chargesOf(world)).toBe(2);
});

test('the expert gives up a station for a charge', () => {
  const world = withTwoCharms();
  for (let next = tendHearth(world); next; next = tendHearth(world)) play(world, next);
  expect(chargesOf(world)).toBe(2);
});

test('charges light in turn, each once all before it and itself are paid', () => {
  const holds = (charges, energy) => {
    const totalTo = (count) => charges.slice(0, count).reduce((sum, cost) => sum + cost, 0);
    const short = Math.max(0, totalTo(charges.length) - energy);
    const lit = chargesLit(charges, short);
    const lacking = lit === charges.length ? 0 : totalTo(lit + 1) - energy;
    return totalTo(lit) <= energy && (lacking > 0 || short === 0) && lackedByNextCharge(charges, short) === lacking;
  };
  const costs = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 });
  fc.assert(fc.property(costs, fc.nat(40), holds), { seed: 1 });
});

describe('friends', () => {
  function withTwoFriends() {
    const world = withTwoCharms({ friendsOnMantel: 1 });
    for (const regular of ['ann', 'bob']) play(world, { type: 'setBond', regular, bond: 100 });
    passDay(world);
    return world;
  }
  const standing = (world) => ['ann', 'bob'].filter((id) => towerOfRegular(world, id) !== undefined);
  const swap = (world, tower, regular) => ({ type: 'swapFriend', tower: serialOfTower(world, tower), regular });

  test('only a few stand on the mantel', () => {
    expect(standing(withTwoFriends())).toEqual(['ann']);
  });

  test('another may take a place and its thread, and keeps them overnight', () => {
    const world = withTwoFriends();
    play(world, link(world, 'friend', 'hook'), swap(world, 'friend', 'bob'));
    passDay(world);
    expect(standing(world)).toEqual(['bob']);
    expect(chargesOf(world)).toBe(1);
  });

  test('nobody stands there twice, or in the place of a source', () => {
    const world = withTwoFriends();
    const reasons = [swap(world, 'friend', 'ann'), swap(world, 'sleep', 'bob')].map(
      (command) => refusalOf(world, command).reason,
    );
    expect(reasons).toEqual(['not a friend', 'not a friend']);
  });
});
