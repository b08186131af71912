/** `npm run bench [part...]`: each figure beside its baseline from the same run. docs/performance.md has the methods. */
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { paint, printJson, printTable, showProgress } from '#src/cli/output.ts';

const PARTS = ['page', 'solver', 'ticks', 'endless'];
const HERE = '--here';

/** A fresh process, so that no part inherits another's heap or optimised code. */
function measureApart(part) {
  showProgress(`Measuring: ${part}…`);
  const args = [...process.execArgv, '--expose-gc', fileURLToPath(import.meta.url), HERE, part];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  return JSON.parse(output.trim().split('\n').at(-1));
}

function report(parts) {
  const unknown = parts.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${PARTS.join(', ')}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}\n`);
  const verdict = (holds) => (holds ? paint('green', 'holds') : paint('red', 'MISSED'));
  const rows = parts
    .flatMap(measureApart)
    .map(({ what, measured, baseline = '', target = '', holds }) => [
      what,
      measured,
      baseline,
      target,
      target && verdict(holds),
    ]);
  showProgress('');
  printTable(['What', 'Measured', 'Baseline', 'Target', ''], rows);
}

const asked = process.argv.slice(2);
if (asked[0] === HERE) printJson(await (await import(`./${asked[1]}.ts`)).measure());
else report(asked.length > 0 ? asked : PARTS);
