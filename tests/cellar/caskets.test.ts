import { expect, test } from 'vitest';
import { despawn, each, not } from '#components/entities.ts';
import { placeAt } from '#prefabs/places.ts';
import { runTick } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { fetchCasket } from '#src/cellar/bot/delving.ts';
import { descending } from '#src/cellar/bot/errands.ts';
import { liftView } from '#src/cellar/view/lift.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { carriedCasket, charmsInCasket, daysUntilCaskets } from '#systems/cellar/casket-queries.ts';
import { floorOf, isDelving, runOf } from '#systems/cellar/queries.ts';
import { draftOf } from '#systems/charms/queries.ts';
import { newsOf, positionOf } from '#systems/core/queries.ts';
import { control, finishRide, keeperIn, SHIPPED, shopAtLift } from '#tests/fixtures/cellar.ts';
import { own } from '#tests/fixtures/desk.ts';
import { play, wait } from '#tests/fixtures/world.ts';

const casketsOn = (world) => each(world, world.components.Casket);
const reloaded = (world) => readSave(writeSave(world), SHIPPED).world;

function rideTo(world, depth) {
  play(world, { type: 'jumpToDepth', depth });
  finishRide(world);
  const { Creature, Guardian } = world.components;
  for (const creature of each(world, Creature, not(Guardian))) despawn(world, creature);
}

function takeCasket(world, depth) {
  rideTo(world, depth);
  placeAt(world, keeperIn(world), positionOf(world, casketsOn(world)[0]));
  play(world, control({ act: 'use' }));
}

function goHome(world) {
  placeAt(world, keeperIn(world), world.components.Floor.start[floorOf(world)]);
  play(world, { type: 'leaveCellar' });
  finishRide(world);
}

function faint(world) {
  world.components.Vitality.value[keeperIn(world)] = 0;
  wait(world, 3);
}

test('a casket that comes home, through a reload, offers the charms that the lift told of', () => {
  const below = shopAtLift('test', { hasPotions: false });
  const told = liftView(below).caskets.charms.map(({ charm }) => charm.id);
  takeCasket(below, 4);
  const world = reloaded(below);
  goHome(world);
  expect(draftOf(world)).toEqual({ ids: told, strength: SHIPPED.depths.get('4').charmStrength });
});

test('the upper floors have none', () => {
  const world = shopAtLift();
  rideTo(world, 2);
  expect(casketsOn(world)).toEqual([]);
});

test('one is carried at a time', () => {
  const world = shopAtLift();
  takeCasket(world, 3);
  takeCasket(world, 4);
  goHome(world);
  expect(each(world, world.components.CharmDraft)).toHaveLength(1);
});

test('the guardian keeps the last one', () => {
  const world = shopAtLift();
  takeCasket(world, 5);
  expect(carriedCasket(world)).toBeNull();
});

test('fainting leaves it below, with the same charms', () => {
  const world = shopAtLift();
  const before = charmsInCasket(world, 3);
  takeCasket(world, 3);
  faint(world);
  expect(draftOf(world)).toBeNull();
  expect(newsOf(world)).toMatchObject([{ casket: 'lost' }]);
  expect(charmsInCasket(world, 3)).toEqual(before);
});

test('in gentle mode it comes home with a keeper who faints', () => {
  const world = shopAtLift();
  takeCasket(world, 3);
  world.components.Run.isGentle[runOf(world)] = true;
  faint(world);
  expect(draftOf(world).ids).toHaveLength(2);
});

test('once one has come home, the floors have none for some days', () => {
  const world = shopAtLift();
  takeCasket(world, 3);
  goHome(world);
  expect(daysUntilCaskets(world)).toBe(6);
  rideTo(world, 4);
  expect(casketsOn(world)).toEqual([]);
});

test('caskets hold only the cellar’s charms that are not owned, and over some seeds each of those', () => {
  const [owned, ...others] = [...SHIPPED.charms.values()]
    .filter(({ isFromCellar }) => isFromCellar)
    .map(({ id }) => id);
  const found = Array.from({ length: 30 }, (_, seed) => {
    const world = shopAtLift(String(seed));
    own(world, owned);
    return charmsInCasket(world, 3);
  });
  expect(new Set(found.flat())).toEqual(new Set(others));
});

test('the expert’s trip brings one home', () => {
  const world = shopAtLift('trip');
  play(world, descending(world));
  while (isDelving(world)) {
    consult(fetchCasket, world);
    runTick(world);
  }
  expect(draftOf(world)).not.toBeNull();
});
