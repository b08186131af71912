import { describe, expect, test } from 'vitest';
import { childrenOf, each, only, serialOf } from '#components/entities.ts';
import { placeAt } from '#prefabs/places.ts';
import { Session } from '#src/loop/drivers.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { openErrands } from '#systems/cellar/errand-queries.ts';
import { isCellarOpen, isDelving, isRiding } from '#systems/cellar/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { positionOf, shopOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { arena, creatureAt, seconds, shopAbove, ticks, vitalityOf } from '#tests/fixtures/arena.ts';
import { control, finishRide, keeperIn } from '#tests/fixtures/cellar.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { eventsOf, offerNamed, play, potionOnRack, shelfIds, stockOf } from '#tests/fixtures/world.ts';

const DESCEND = { type: 'descend', potions: [], isGentle: false };
const LEAVE = { type: 'leaveCellar' };
const HAUL = [
  { id: 'lily', count: 3 },
  { id: 'ore', count: 3 },
];

const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const floorIn = (world) => only(world, world.components.Floor);

function arrived(options) {
  const world = shopAbove(options);
  play(world, DESCEND);
  finishRide(world);
  return world;
}

function carry(world, haul) {
  world.components.Run.haul[only(world, world.components.Run)] = haul;
}

describe('the lift', () => {
  test('opens on its day or by the panel, in the evening, once a day, and only with a cellar in the sheets', () => {
    const early = shopAbove({ day: 9 });
    expect(reasonFor(early, DESCEND)).toBe('locked');
    play(early, { type: 'unlock', part: 'cellar' });
    expect(reasonFor(early, DESCEND)).toBeUndefined();
    expect(reasonFor(shopAbove({ phase: 'open' }), DESCEND)).toBe('wrong time of day');
    expect(isCellarOpen(shopAbove({ content: CONTENT }))).toBe(false);

    const world = arrived();
    play(world, LEAVE);
    finishRide(world);
    expect(reasonFor(world, DESCEND)).toBe('been down today');
  });

  test('takes up to three different potions from the rack', () => {
    const world = shopAbove();
    const rack = Array.from({ length: 4 }, () => serialOf(world, potionOnRack(world, { potency: 5 })));
    const choices = [rack.slice(1), rack, [rack[0], rack[0]], [1]];
    const reasons = choices.map((potions) => reasonFor(world, { ...DESCEND, potions }));
    expect(reasons).toEqual([undefined, 'too many potions', 'gone', 'gone']);
  });

  test('the shop waits meanwhile, and steering is for below', () => {
    const world = arrived();
    const commands = [{ type: 'sleep' }, DESCEND, control({ moveX: 11 }), control({ aimZ: 0.5 }), control({ slot: 4 })];
    expect(commands.map((command) => reasonFor(world, command))).toEqual([
      ...Array(2).fill('in the cellar'),
      ...Array(3).fill('out of range'),
    ]);
    expect(reasonFor(shopAbove(), control())).toBe('not in the cellar');
  });

  test('starts when stepped on, and the next floor is made during the ride', () => {
    const world = arrived();
    const { Floor } = world.components;
    placeAt(world, keeperIn(world), Floor.lift[floorIn(world)]);
    expect(eventsOf(ticks(world, 1), 'rideBegan')).toMatchObject([{ direction: 'down' }]);
    expect(eventsOf(seconds(world, 1.2), 'floorMade')).toMatchObject([{ depth: 2 }]);
    expect(isRiding(world)).toBe(true);
    finishRide(world);
    expect(positionOf(world, keeperIn(world))).toEqual(Floor.start[floorIn(world)]);

    // The last floor's is locked by its guardian, and then goes up.
    placeAt(world, keeperIn(world), Floor.lift[floorIn(world)]);
    expect(eventsOf(ticks(world, 5), 'rideBegan')).toEqual([]);
    expect(reasonFor(world, LEAVE)).toBe('no lift here');
    world.components.Vitality.value[only(world, world.components.Guardian)] = 0;
    expect(eventsOf(seconds(world, 5), 'runEnded')).toMatchObject([{ hasFainted: false, depth: 2 }]);
  });

  test('can be turned back before the first floor is made', () => {
    const world = shopAbove();
    play(world, DESCEND, LEAVE);
    finishRide(world);
    expect(isDelving(world)).toBe(false);
  });
});

describe('the haul', () => {
  test.each([
    ['comes up whole', false, 3],
    ['is joined by the shop’s bonus', true, 5],
  ])('%s', (_name, hasLamp, lilies) => {
    const world = arrived();
    if (hasLamp) applyStatus(world, shopOf(world), 'lamp');
    carry(world, HAUL);
    play(world, LEAVE);
    finishRide(world);
    play(world, { type: 'unpack' });
    expect(shelfIds(world)).toEqual(Array(lilies).fill('lily'));
    expect(stockOf(world).ore).toBe(3);
  });

  test.each([
    ['half', false, 2, 1],
    ['all in gentle mode', true, 3, 3],
  ])('a keeper who faints keeps %s, and the shop loses nothing', (_name, isGentle, lilies, ore) => {
    const { world, keeper } = arena({ isGentle, potions: [{ potency: 9 }], coins: 40, shelf: ['sugar'] });
    carry(world, HAUL);
    world.components.Vitality.value[keeper] = 0;
    expect(eventsOf(seconds(world, 3), 'runEnded')).toMatchObject([{ hasFainted: true }]);
    play(world, { type: 'unpack' });
    expect(shelfIds(world)).toEqual(['sugar', ...Array(lilies).fill('lily')]);
    expect(stockOf(world)).toEqual({ coins: 40, timber: 0, ore });
    expect(rackOf(world)).toHaveLength(1);
  });

  test('gentle mode softens harm', () => {
    const { world, keeper } = arena({ isGentle: true, tuning: { noticeRange: 9 } });
    creatureAt(world, 'dummy', 3.5);
    seconds(world, 2);
    expect(vitalityOf(world, keeper)).toBe(95);
  });
});

test('the forager alone is enough for an errand, which never lapses and is paid once', () => {
  const world = shopAbove({ coins: 5 });
  const errand = { type: 'finishErrand', id: 'bouquet' };
  expect(reasonFor(world, errand)).toBe('not on the shelf');
  // It adds to the keeper's own hauls only.
  applyStatus(world, shopOf(world), 'lamp');
  play(world, { type: 'buy', offer: offerNamed(world, 'forager') }, { type: 'skipToDay', day: 40 });
  const { Delivery, Regular } = world.components;
  const basket = each(world, Delivery).find((crate) => Delivery.kind[crate] === 'forage');
  expect(childrenOf(world, basket)).toHaveLength(2);

  play(world, errand);
  expect(childrenOf(world, basket)).toHaveLength(0);
  expect(stockOf(world).coins).toBe(70);
  expect(Regular.bond[only(world, Regular)]).toBe(50);
  expect(openErrands(world)).toEqual([]);
  expect(reasonFor(world, errand)).toBe('gone');
});

test('the forager is not for hire before the cellar opens', () => {
  const world = shopAbove({ coins: 5, day: 9 });
  expect(reasonFor(world, { type: 'buy', offer: serialOf(world, offerNamed(world, 'forager')) })).toBe('locked');
});

test('steering neither queues up nor saves, and no press is lost', () => {
  const { world, keeper } = arena();
  const saves = [];
  const session = new Session(world, { save: (_text, occasion) => saves.push(occasion) });
  const frames = [control({ moveX: 3 }), control({ moveX: 6, act: 'heavy' }), control({ moveX: 10 })];
  world.commands.push(...frames, control({ moveX: 10, act: 'roll' }));
  session.tick();
  const { Intent, Attack, Roll } = world.components;
  expect(Intent.move[keeper].x).toBe(1);
  expect(Attack.id[keeper]).toBe('slam');
  expect(world.commands).toHaveLength(1);
  session.tick();
  expect(each(world, Roll)).toEqual([keeper]);
  expect(saves).toEqual([]);
  expect(session.recorder.commandCount).toBe(2);
});
