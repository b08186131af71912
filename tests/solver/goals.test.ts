import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsAll } from '#systems/core/rules/multiset.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { EMPTY_MIX, step } from '#systems/effects/rules/step.ts';
import { ingredientsOf, solve } from '#systems/solver/rules/solve.ts';
import { solveTogether } from '#systems/solver/rules/together.ts';
import { hand, recipe, seeded } from '#tests/fixtures/arbitraries.ts';
import { ingredient } from '#tests/fixtures/cases.ts';

const worth = (potency, spareBottles, coins) => potency * (1 + spareBottles) + coins;

function play(start, actions) {
  return actions.reduce((mix, action) => step(mix, action).mix ?? mix, start);
}

test('from any pot, no way of going on is worth more than the solver’s', () => {
  const property = fc.property(recipe, fc.nat(4), (whole, cut) => {
    const actions = whole.filter(({ kind }) => kind !== 'brew').slice(0, 6);
    const start = play(EMPTY_MIX, actions.slice(0, cut));
    const rest = actions.slice(cut);
    const { refused, mix } = brewRecipe([], Infinity, play(start, rest));
    const { status, best } = solve({
      hand: ingredientsOf({ actions: rest }),
      order: null,
      capacity: 6,
      start,
      worth,
      budget: 500,
    });
    fc.pre(refused === null && status !== 'out of budget');
    expect(best.worth).toBeGreaterThanOrEqual(worth(mix.counts.potency, mix.bottles - 1, mix.coins));
  });
  fc.assert(property, seeded(150));
});

test('the first recipe is found for the best potency, and none for one more', () => {
  const property = fc.property(hand, (cards) => {
    const puzzle = { hand: cards, order: null, capacity: 3, budget: 500 };
    const { status, best } = solve(puzzle);
    fc.pre(status === 'best');
    expect(solve({ ...puzzle, takesFirst: true, leastPotency: best.potency }).best.potency).toBe(best.potency);
    expect(solve({ ...puzzle, takesFirst: true, leastPotency: best.potency + 1 }).status).toBe('impossible');
  });
  fc.assert(property, seeded(100));
});

const glows = [1, 2, 3, 4, 5].map((potency) => ingredient(`Glow ${potency}`, `${potency} potency`));
const demand = (leastPotency, order = null) => ({ leastPotency, order: order && parseCondition(order), capacity: 3 });

/** Tries every way of dealing the cards to the orders. */
function canShare(potencies, wanted) {
  if (potencies.length === 0) return wanted.every((left) => left <= 0);
  const [first, ...rest] = potencies;
  return wanted.some((left, index) => canShare(rest, wanted.with(index, left - first)));
}

test('orders can be made together exactly when some way of dealing the hand makes them', () => {
  const potencies = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 6 });
  const orders = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(potencies, orders, (held, wanted) => {
    const cards = held.map((potency) => glows[potency - 1]);
    const { status, recipes } = solveTogether(
      wanted.map((least) => ({ ...demand(least), capacity: 6 })),
      cards,
    );
    expect(status).toBe(canShare(held, wanted) ? 'possible' : 'impossible');
    expect(holdsAll(cards, (recipes ?? []).flatMap(ingredientsOf))).toBe(true);
  });
  fc.assert(property, seeded(300));
});

test('an order gives up an ingredient that only another can use', () => {
  const candy = ingredient('Candy', '5 potency + 1 sweet');
  const { recipes } = solveTogether([demand(5), demand(5, 'sweet >= 1')], [candy, glows[4]]);
  expect(recipes.map(ingredientsOf)).toEqual([[glows[4]], [candy]]);
});

test('running out of budget is never called impossible', () => {
  expect(solveTogether([demand(6), demand(9)], glows, 3).status).toBe('out of budget');
});
