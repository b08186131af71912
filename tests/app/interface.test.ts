import { describe, expect, test } from 'vitest';
import { isGreat } from '#src/brewing/ui/great-potion.ts';
import { laidOut } from '#src/brewing/ui/hand-order.ts';
import { announcementOf } from '#src/ui/announce.ts';
import { naturalShot } from '#src/ui/camera.ts';
import { layoutFor } from '#src/ui/layout.ts';
import { payText } from '#src/ui/words.ts';
import { gameView } from '#src/views/game.ts';
import { add, customerIn, play, shopWith } from '#tests/fixtures/world.ts';

const viewOf = (world) => gameView(world, null);

describe('the hand', () => {
  test('a kind that is all in the pot keeps its place until the potion is bottled', () => {
    const world = shopWith({ shelf: ['sugar', 'yeast', 'pepper'] });
    const cards = () => viewOf(world).hand.map(({ id, copies }) => `${copies} ${id}`);
    play(world, add('sugar'));
    expect(cards()).toEqual(['0 sugar', '1 yeast', '1 pepper']);
    play(world, { type: 'brew' });
    expect(cards()).toEqual(['1 yeast', '1 pepper']);
  });

  test('a sought flavor brings what gives or uses it to the front, and hides nothing', () => {
    const { hand } = viewOf(shopWith({ shelf: ['sugar', 'yeast', 'pepper'] }));
    const idsFor = (stuff) => laidOut(hand, stuff).map(({ id }) => id);
    expect(idsFor('spicy')).toEqual(['pepper', 'sugar', 'yeast']);
    expect(idsFor('potency')).toEqual(['yeast', 'sugar', 'pepper']);
  });
});

test('a screen reader hears the order, and after each move the counts and what is still needed', () => {
  const world = shopWith({ shelf: ['pepper', 'berry'] });
  const customer = customerIn(world, { order: { wishes: ['mild'] } });
  const heard = (...commands) =>
    play(world, ...commands).flatMap((event) => announcementOf(viewOf(world), event) ?? []);
  const greeting = { type: 'greeted', customer: viewOf(world).inHand.serial };
  expect(announcementOf(viewOf(world), greeting)).toBe('Ann orders Plain: potency 4+ and No spicy. Due today.');
  expect(heard(add('pepper'))).toEqual([
    'The pot has 0 potency and 3 spicy, from 1 of 4 ingredients. Still needed: potency 4+ and No spicy.',
  ]);
  expect(heard({ type: 'undo' }, add('berry')).at(-1)).toMatch(
    /^The pot has 5 potency.* It fits the order\. It earns \d stars?\.$/,
  );
  expect(heard({ type: 'decline', customer }, { type: 'closeShop' })).toContain(
    'The shop is closed, and the ledger is open.',
  );
});

test('the camera attends to the counter, then the cauldron, then the counter again', () => {
  const world = shopWith({ shelf: ['berry'] });
  const shots = [naturalShot(viewOf(world))];
  const customer = customerIn(world, { state: 'ordering', order: {} });
  shots.push(naturalShot(viewOf(world)));
  for (const command of [{ type: 'accept', customer }, add('berry'), { type: 'brew' }]) {
    play(world, command);
    shots.push(naturalShot(viewOf(world)));
  }
  expect(shots).toEqual(['room', 'counter', 'cauldron', 'cauldron', 'counter']);
});

test.each([
  ['a fifth past the third mark', 24, { marks: [8, 12, 20], ready: {} }, true],
  ['only just past it', 23, { marks: [8, 12, 20], ready: {} }, false],
  ['strong, but no fit', 40, { marks: [8, 12, 20], ready: null }, false],
  ['very strong, for nobody', 40, null, true],
])('a great potion: %s', (_name, potency, order, expected) => {
  expect(isGreat({ counts: { potency } }, order)).toBe(expected);
});

test.each([
  [1280, 720, 14, 'wide'],
  [1024, 768, 14, 'wide'],
  [844, 390, 14, 'low'],
  [1280, 720, 28, 'low'],
  [390, 844, 14, 'upright'],
  [844, 390, 28, 'upright'],
])('%i×%i with text of %i px is laid out %s', (width, height, rem, layout) => {
  expect(layoutFor(width / rem, height / rem)).toBe(layout);
});

test.each([
  [6, '8 base + 4 for potency + 2 tip + 6 bonus'],
  [-6, '8 base + 4 for potency + 2 tip − 6 for being out of sorts'],
])('a bonus of %i reads as part of the sum', (bonus, text) => {
  expect(payText({ base: 8, forPotency: 4, forStars: 0, tip: 2, bonus, advance: 0, total: 14 + bonus })).toBe(text);
});
