/** The solver on orders of week 4, under five charms. These are counts, and the same on every machine. */
import { IngredientFinder } from '#src/cli/ingredient-finder.ts';
import { emptyPotOfCase } from '#src/cli/pot-case.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { readCases } from '#tests/fixtures/cases.ts';

const BUDGETS = { quick: 50_000, proof: 100_000, long: 3_000_000 };
const NEAR = 0.95;

export function measure() {
  const content = loadContentFromDisk();
  const finder = IngredientFinder.of({}, content);
  const results = readCases('week-4.jsonl').map((line) => {
    const puzzle = {
      hand: finder.hand(line.hand),
      start: emptyPotOfCase(line, content),
      order: line.order ? parseCondition(line.order) : null,
      capacity: line.capacity,
    };
    const { status, best, visited } = solve({ ...puzzle, budget: BUDGETS.long });
    const isNear = (effort) => (solve({ ...puzzle, ...effort }).best?.potency ?? 0) >= NEAR * best.potency;
    return {
      isProved: status === 'best',
      isProvedSoon: status === 'best' && visited <= BUDGETS.proof,
      isNear: isNear({ budget: BUDGETS.quick }),
      isNearBySearch: isNear({ budget: BUDGETS.quick, trials: 0 }),
    };
  });
  const count = (field) => results.filter((result) => result[field]).length;
  const outOfAll = (field) => `${count(field)} of ${results.length}`;
  return [
    {
      what: 'Five charms: within 5% after 50,000 states',
      measured: outOfAll('isNear'),
      baseline: `without the climber: ${outOfAll('isNearBySearch')}`,
      target: 'at least 9 in 10',
      holds: count('isNear') >= 0.9 * results.length,
    },
    {
      what: 'Five charms: proved in 3 million states',
      measured: outOfAll('isProved'),
      baseline: `in 100,000: ${outOfAll('isProvedSoon')}`,
      target: 'at least half',
      holds: count('isProved') >= results.length / 2,
    },
  ];
}
