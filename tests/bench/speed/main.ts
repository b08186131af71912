/** `npm run bench [part...]`: each figure beside its baseline from the same run. docs/developers/performance.md has the methods. */
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { build } from 'vite';
import { paint, printTable, showProgress } from '#src/cli/output.ts';

const PARTS = ['page', 'late-days', 'solver', 'charmed', 'ticks', 'endless'];
/** Two deep, like the sources that look for assets/ and the fixtures. */
const FOLDER = 'build/speed';

/** Bundled as the game is, baselines too, and in a fresh process that inherits no heap and no optimised code. */
async function measureInNode(part) {
  const bundling = { ssr: `tests/bench/speed/${part}.ts`, outDir: FOLDER, target: 'node20' };
  await build({ logLevel: 'error', configFile: false, publicDir: false, ssr: { noExternal: true }, build: bundling });
  const script = `import('./${FOLDER}/${part}.js').then(({ measure }) => console.log(JSON.stringify(measure())))`;
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', '--eval', script], { encoding: 'utf8' }));
}

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${PARTS.join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}\n`);

const figures = [];
for (const part of asked.length > 0 ? asked : PARTS) {
  showProgress(`Measuring: ${part}…`);
  figures.push(...(await (part === 'page' ? (await import('./page.ts')).measure() : measureInNode(part))));
}
showProgress('');
const verdict = (holds) => (holds ? paint('green', 'holds') : paint('red', 'MISSED'));
printTable(
  ['What', 'Measured', 'Baseline', 'Target', ''],
  figures.map(({ what, measured, baseline = '', target = '', holds }) => [
    what,
    measured,
    baseline,
    target,
    target && verdict(holds),
  ]),
);
