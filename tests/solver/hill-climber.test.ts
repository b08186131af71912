import { expect, test, vi } from 'vitest';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { compileDeck } from '#systems/solver/rules/deck.ts';
import { Evaluator } from '#systems/solver/rules/evaluator.ts';
import { HillClimber } from '#systems/solver/rules/hill-climber.ts';
import { actionsOf } from '#systems/solver/rules/moves.ts';
import { POTENCY } from '#systems/solver/rules/pot.ts';
import { Simulator } from '#systems/solver/rules/simulator.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { ingredient } from '#tests/fixtures/cases.ts';

const ROOM = 6;
const TRIALS = 6000;
const fillers = Array.from({ length: 16 }, (_, index) => ingredient(`Herb ${index}`, `${index} sour`));
const hand = [
  ...fillers,
  ingredient('Stirrer', '', 'stir: turn all 1 sour into 1 sweet'),
  ingredient('Firer', '', 'fire: turn all 1 sweet into 2 potency'),
];

/** The best of the recipes that the climber shows, and how many it showed. */
function climb(cards, room, trials) {
  const deck = compileDeck(cards);
  const simulator = new Simulator(deck);
  const evaluator = new Evaluator(deck, simulator, [], 0);
  const best = { potency: -1, actions: [], shown: 0 };
  new HillClimber(deck, simulator, room, (pot, movesToIt) => {
    evaluator.evaluate(pot);
    const potency = evaluator.potion[POTENCY];
    if (potency > best.potency) Object.assign(best, { potency, actions: actionsOf(movesToIt(), deck) });
    best.shown++;
    return potency + 1;
  }).run(trials);
  return best;
}

test('it finds the two engines and the four richest cards, in a recipe that the cauldron takes', () => {
  const { potency, actions } = climb(hand, ROOM, TRIALS);
  expect(potency).toBe(2 * (15 + 14 + 13 + 12));
  expect(brewRecipe(actions, ROOM)).toMatchObject({ refused: null, mix: { counts: { potency } } });
});

test('it climbs the same way every time', () => {
  expect(climb(hand, ROOM, TRIALS)).toEqual(climb(hand, ROOM, TRIALS));
});

test('it stops when the scorer has had enough', () => {
  const deck = compileDeck(hand);
  const scorer = vi.fn(() => null);
  new HillClimber(deck, new Simulator(deck), ROOM, scorer).run(TRIALS);
  expect(scorer).toHaveBeenCalledOnce();
});

test.each([0, 10, 5000])('the solver climbs as much as it is asked to, with a budget of %i states', (budget) => {
  const { best } = solve({ hand, order: null, capacity: ROOM, trials: TRIALS, budget });
  expect(best.potency).toBe(2 * (15 + 14 + 13 + 12));
});
