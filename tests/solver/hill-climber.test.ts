import { expect, test } from 'vitest';
import { brewRecipe } from '#systems/effects/rules/recipe.ts';
import { compileDeck } from '#systems/solver/rules/deck.ts';
import { Evaluator } from '#systems/solver/rules/evaluator.ts';
import { HillClimber } from '#systems/solver/rules/hill-climber.ts';
import { actionsOf } from '#systems/solver/rules/moves.ts';
import { POTENCY } from '#systems/solver/rules/pot.ts';
import { Simulator } from '#systems/solver/rules/simulator.ts';
import { ingredient } from '#tests/fixtures/cases.ts';

const ROOM = 6;
const fillers = Array.from({ length: 16 }, (_, index) => ingredient(`Herb ${index}`, `${index} sour`));
const hand = [
  ...fillers,
  ingredient('Stirrer', '', 'stir: turn all 1 sour into 1 sweet'),
  ingredient('Firer', '', 'fire: turn all 1 sweet into 2 potency'),
];

/** The best of the recipes that the climber shows, and how many it showed. */
function climb(cards, room, budget) {
  const deck = compileDeck(cards);
  const simulator = new Simulator(deck);
  const evaluator = new Evaluator(deck, simulator, [], 0);
  const best = { potency: -1, actions: [], shown: 0 };
  new HillClimber(deck, simulator, room, (pot, moves) => {
    evaluator.evaluate(pot);
    const potency = evaluator.potion[POTENCY];
    if (potency > best.potency) Object.assign(best, { potency, actions: actionsOf(moves, deck) });
    best.shown++;
    return potency;
  }).run(budget);
  return best;
}

test('it finds the two engines and the four richest cards, in a recipe that the cauldron takes', () => {
  const { potency, actions } = climb(hand, ROOM, Infinity);
  expect(potency).toBe(2 * (15 + 14 + 13 + 12));
  expect(brewRecipe(actions, ROOM)).toMatchObject({ refused: null, mix: { counts: { potency } } });
});

test('it climbs the same way every time', () => {
  expect(climb(hand, ROOM, Infinity)).toEqual(climb(hand, ROOM, Infinity));
});

test.each([
  ['a small budget', hand, ROOM, 10_000],
  ['a small pot', hand, 2, Infinity],
  ['a hand that does not fill the pot', fillers.slice(0, 3), ROOM, Infinity],
])('it leaves %s to the search', (_what, cards, room, budget) => {
  expect(climb(cards, room, budget).shown).toBe(0);
});
