/** `npm run bench:ease LOG`: how much potency each wish and quest costs, on the hands in a log of `simulate --orders`. */
import { readFileSync } from 'node:fs';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { IngredientFinder } from '#src/cli/ingredient-finder.ts';
import { printTable } from '#src/cli/output.ts';
import { emptyPotOfCase } from '#src/cli/pot-case.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { solve } from '#systems/solver/rules/solve.ts';
import { percent, sum } from './figures.ts';

const HANDS = 30;
const BUDGET = 4000;

const content = loadContentFromDisk();
const finder = IngredientFinder.of({}, content);
const lines = readFileSync(process.argv[2], 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function bestOf(line, order) {
  const puzzle = { hand: finder.hand(line.hand), start: emptyPotOfCase(line, content), capacity: line.capacity };
  return solve({ ...puzzle, order, budget: BUDGET }).best?.potency ?? 0;
}

const sales = lines.filter(({ day, festival }) => festival === 0 && day > DAYS_PER_WEEK);
const samples = sales
  .filter((_, index) => index % Math.ceil(sales.length / HANDS) === 0)
  .map((line) => ({ line, plain: bestOf(line, null) }));

const asked = [...content.wishes.values(), ...[...content.stories.values()].filter(({ kind }) => kind === 'quest')];
const rows = asked
  .filter(({ condition }) => condition)
  .map(({ id, condition, ease }) => {
    const met = samples.map(({ line, plain }) => bestOf(line, condition) / plain).filter((share) => share > 0);
    return [id, String(ease), met.length > 0 ? percent(1 - sum(met) / met.length) : '', String(met.length)];
  });
printTable(['Asked', 'Ease', 'Potency lost', 'Hands that meet it'], rows);
