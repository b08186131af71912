import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attach, each, read } from '#components/entities.ts';
import { cauldronOf, mixOf, outcomeOf, rackOf } from '#systems/brewing/queries.ts';
import { runTriggers } from '#systems/brewing/run-triggers.ts';
import { steepOvernight } from '#systems/brewing/steep-overnight.ts';
import { shopOf } from '#systems/core/queries.ts';
import { emptyMixFor, step } from '#systems/effects/rules/step.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import {
  add,
  customerIn,
  eventsOf,
  offerNamed,
  play,
  shelfIds,
  shopWith,
  stockOf,
  wait,
} from '#tests/fixtures/world.ts';

const [STIR, FIRE, BREW, UNDO, REDO] = ['stir', 'fire', 'brew', 'undo', 'redo'].map((type) => ({ type }));
const countsIn = (world) => mixOf(world, cauldronOf(world)).counts;

function act(world, ...steps) {
  for (const next of steps) {
    attach(world, cauldronOf(world), world.components.BrewIntent, { step: next });
    runTriggers(world);
  }
}

test('runTriggers: the order of ingredients matters', () => {
  const [right, wrong] = [1, 2].map(() => shopWith({ shelf: ['sugar', 'yeast'] }));
  act(right, add('sugar'), add('yeast'), STIR, STIR);
  act(wrong, add('yeast'), add('sugar'), STIR, STIR);

  expect(countsIn(right)).toMatchObject({ sweet: 0, potency: 4 });
  expect(countsIn(wrong)).toMatchObject({ sweet: 2, potency: 0 });
  expect(wrong.events[1].trace.map((line) => line.outcome)).toEqual(['washed away', 'base']);
});

test('stirring well is one move, and is refused when it would change nothing', () => {
  const world = shopWith({ shelf: ['sugar', 'sugar', 'yeast'] });
  const events = play(world, add('sugar'), add('sugar'), add('yeast'), { type: 'stirWell' }, { type: 'stirWell' });
  expect(countsIn(world).potency).toBe(8);
  expect(eventsOf(events, 'refused')[0].refusal).toEqual({ reason: 'nothing to stir' });
  play(world, UNDO);
  expect(countsIn(world)).toMatchObject({ sweet: 4, potency: 0 });
});

test('undo gives the ingredient back; redo takes it again; a new move ends redo', () => {
  const world = shopWith({ shelf: ['sugar', 'pepper'] });
  act(world, add('sugar'), UNDO);
  expect(shelfIds(world)).toEqual(['sugar', 'pepper']);
  act(world, REDO);
  expect(shelfIds(world)).toEqual(['pepper']);
  expect(countsIn(world).sweet).toBe(2);
  act(world, UNDO, add('pepper'));
  expect(play(world, REDO)[0].refusal).toEqual({ reason: 'nothing to redo' });
});

test('bottling uses the ingredients up, fills every bottle, pays what was earned, and cannot be undone', () => {
  const world = shopWith({ shelf: ['berry', 'lily', 'sugar'] });
  act(world, add('berry'), add('lily'), BREW);

  const potions = rackOf(world).map((potion) => read(world.components.Potion, potion));
  expect(potions.map((potion) => potion.counts.potency)).toEqual([5, 5]);
  expect(potions[0].shelf.toSorted()).toEqual(['berry', 'lily', 'sugar']);
  expect(shelfIds(world)).toEqual(['sugar']);
  expect(stockOf(world).coins).toBe(3);
  expect(play(world, UNDO)[0].refusal).toEqual({ reason: 'nothing to undo' });
});

test.each([
  ['empty', [], STIR],
  ['not on the shelf', [], add('yeast')],
  ['already fired', [add('berry'), FIRE], FIRE],
  ['full', [add('berry'), add('lily')], add('sugar')],
  ['rack full', [add('berry'), add('lily')], BREW],
  ['locked', [], { type: 'pour', recipe: { type: 'sleep', moves: [] } }],
  ['not on the shelf', [], { type: 'pour', recipe: { type: 'plain', moves: [add('sugar'), add('sugar')] } }],
  ['out of range', [], { type: 'pour', recipe: { type: 'plain', moves: [add('sugar'), { type: 'steep', gain: 2 }] } }],
])('refuses with "%s" and changes nothing', (reason, before, command) => {
  const world = shopWith({ shelf: ['berry', 'lily', 'sugar'], tuning: { cauldronCapacity: 2, rackSize: 1 } });
  play(world, ...before);
  const mix = mixOf(world, cauldronOf(world));
  expect(play(world, command)).toEqual([{ type: 'refused', command, refusal: { reason } }]);
  expect(mixOf(world, cauldronOf(world))).toBe(mix);
});

test('pouring a recipe replaces what was in the pot, and its potion type has its effect', () => {
  const world = shopWith({ shelf: ['pepper', 'berry'], day: 3 });
  play(world, add('pepper'), { type: 'pour', recipe: { type: 'sleep', moves: [add('berry')] } }, BREW);
  expect(shelfIds(world)).toEqual(['pepper']);
  expect(read(world.components.Potion, rackOf(world)[0])).toMatchObject({
    type: 'sleep',
    counts: { potency: 8, spicy: 0 },
  });
});

test('smoke rises when a fired potion is bottled, and not before', () => {
  const world = shopWith({ shelf: ['pepper'] });
  const customer = customerIn(world, { order: {} });
  play(world, add('pepper'), FIRE);
  wait(world, 2.5);
  expect(world.components.Vitality.value[customer]).toBe(50);
  play(world, { type: 'brew' });
  wait(world, 2.5);
  expect(world.components.Vitality.value[customer]).toBe(42);
});

test('steepOvernight strengthens the second cauldron’s brew, once, and leaves the first alone', () => {
  const world = shopWith({ shelf: ['berry', 'berry', 'sugar'], phase: 'evening', coins: 30 });
  play(world, add('berry'), { type: 'buy', offer: offerNamed(world, 'pot') });
  const pots = each(world, world.components.Cauldron);
  play(world, { type: 'useCauldron', cauldron: pots[1] }, add('berry'), add('sugar'));

  attach(world, shopOf(world), world.components.NewDay, { day: 2 });
  for (const system of [steepOvernight, runTriggers, steepOvernight, runTriggers]) system(world);

  expect(pots.map((pot) => mixOf(world, pot).counts.potency)).toEqual([5, 9]);
  const { moves } = read(world.components.Cauldron, pots[1]);
  expect(play(world, { type: 'pour', recipe: { type: 'plain', moves } })[0].type).toBe('accepted');
});

test('the full schedule, and the preview, agree with the bare brewing step', () => {
  const ids = [...SHIPPED.ingredients.keys()];
  const moves = fc.array(fc.oneof(fc.constantFrom(...ids).map(add), fc.constantFrom(STIR, FIRE)), { maxLength: 10 });
  const property = fc.property(fc.constantFrom(...SHIPPED.potions.keys()), moves, (type, recipe) => {
    const shelf = recipe.flatMap((move) => move.ingredient ?? []);
    const world = shopWith({ content: SHIPPED, shelf, day: 99 });
    play(world, { type: 'pour', recipe: { type, moves: [] } });
    let mix = emptyMixFor(SHIPPED.potions.get(type));

    for (const move of recipe) {
      const bare = step(mix, { kind: move.type, ingredient: SHIPPED.ingredients.get(move.ingredient) }, 4);
      expect(outcomeOf(world, cauldronOf(world), move)).toEqual(bare);
      expect(play(world, move)[0].refusal?.reason ?? null).toBe(bare.refused);
      mix = bare.mix ?? mix;
      expect(mixOf(world, cauldronOf(world))).toEqual(mix);
    }
  });
  fc.assert(property, { seed: 2 });
});
