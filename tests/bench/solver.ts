/** `npm run bench`: times the solver beside the plain search, each in a fresh process so that neither starts warm. */
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { solve } from '#rules/solver/solve.ts';
import { grouped, printJson, printTable } from '#src/cli/output.ts';
import { readPuzzles } from '#tests/rules/cases.ts';
import { plainSearch } from './plain-search.ts';

const SOLVER_RUNS = 5;
const SEARCHES = {
  plain: plainSearch,
  solver(puzzle) {
    const { best, visited } = solve(puzzle);
    return { potency: best?.potency ?? null, visited };
  },
};

function measureHere(name) {
  return readPuzzles('solve-large.jsonl', 'sampler.tsv').map((puzzle) => {
    const start = performance.now();
    const { potency, visited } = SEARCHES[name](puzzle);
    const milliseconds = performance.now() - start;
    if (potency !== puzzle.potency) throw new Error(`The ${name} search found ${potency}, not ${puzzle.potency}.`);
    return { visited, milliseconds };
  });
}

function measureInFreshProcess(name) {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name];
  const cases = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const sumOf = (field) => cases.reduce((sum, measured) => sum + measured[field], 0);
  return { cases, total: { visited: sumOf('visited'), milliseconds: sumOf('milliseconds') } };
}

function rowOf(label, plain, solver) {
  const figures = [plain.visited, plain.milliseconds, solver.visited, solver.milliseconds];
  const speedUp = plain.milliseconds / solver.milliseconds;
  return [label, ...figures.map((figure) => grouped(Math.round(figure))), `${Math.round(speedUp)}×`];
}

function compare() {
  console.log(`solve-large.jsonl on ${cpus()[0].model}, Node ${process.version}. The plain search takes a while.\n`);
  const plain = measureInFreshProcess('plain');
  const runs = Array.from({ length: SOLVER_RUNS }, () => measureInFreshProcess('solver'));
  runs.sort((a, b) => a.total.milliseconds - b.total.milliseconds);
  const median = runs[Math.floor(SOLVER_RUNS / 2)];
  const rows = plain.cases.map((measured, index) => rowOf(String(index + 1), measured, median.cases[index]));
  const header = ['Case', 'Plain states', 'Plain ms', 'Solver states', 'Solver ms', 'Speed-up'];
  printTable(header, [...rows, rowOf('All', plain.total, median.total)]);
  const totals = runs.map(({ total }) => Math.round(total.milliseconds));
  console.log(`\nThe solver's figures are the median of ${SOLVER_RUNS} cold runs: ${totals.join(', ')} ms.`);
}

const [searchName] = process.argv.slice(2);
if (searchName === undefined) compare();
else printJson(measureHere(searchName));
