/** `npm run faults [-- WORD...]`: plants each fault in turn in a copy of the project, and tells whether a test notices. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PLANTED_FAULTS, type PlantedFault } from './planted-faults.ts';
import features from '#systems/features.json' with { type: 'json' };

const FOLDERS = features.map((feature) => `tests/${feature}/`);
/** Long surveys and random play. They look for crashes, and a wrong value should not have to wait for one. */
const LEFT_OUT = '**/{solver/*,workbench/*,every-command,floors,runs,promises,verb}.test.ts';

interface Report {
  readonly testResults: readonly { readonly assertionResults: readonly { status: string; title: string }[] }[];
}

function copyProject(copy: string): void {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listing.toString().split('\0').filter(existsSync)) cpSync(file, join(copy, file));
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
}

/** The title of the first test that fails, or null. A run that breaks in any other way proves nothing, and throws. */
function firstFailure(copy: string): string | null {
  const reportFile = join(copy, 'report.json');
  rmSync(reportFile, { force: true });
  const options = ['--exclude', LEFT_OUT, '--bail=1', '--reporter=json', `--outputFile=${reportFile}`];
  const vitest = resolve('node_modules/vitest/vitest.mjs');
  const { status, stderr } = spawnSync(process.execPath, [vitest, 'run', ...FOLDERS, ...options], { cwd: copy });
  if (status === 0) return null;

  const report: Report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : { testResults: [] };
  const tests = report.testResults.flatMap(({ assertionResults }) => assertionResults);
  const failed = tests.find((test) => test.status === 'failed');
  if (!failed) throw new Error(`Vitest stopped without a failing test.\n${stderr.toString()}`);
  return failed.title;
}

function withFault({ name, file, right, wrong }: PlantedFault): string {
  const parts = readFileSync(file, 'utf8').split(right);
  if (parts.length !== 2) throw new Error(`${name}: expected "${right}" exactly once in ${file}.`);
  return parts.join(wrong);
}

function isCaught(copy: string, fault: PlantedFault, faultyText: string): boolean {
  const file = join(copy, fault.file);
  const soundText = readFileSync(file);
  writeFileSync(file, faultyText);
  const failure = firstFailure(copy);
  writeFileSync(file, soundText);
  console.log(failure === null ? `MISSED  ${fault.name}` : `caught  ${fault.name}\n          by “${failure}”`);
  return failure !== null;
}

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const isChosen = ({ name }: PlantedFault) =>
  words.length === 0 || words.some((word) => name.toLowerCase().includes(word));
const faults = PLANTED_FAULTS.filter(isChosen);
if (faults.length === 0) throw new Error(`No fault has ${words.join(' or ')} in its name.`);
const faultyTexts = faults.map(withFault);

const copy = mkdtempSync(join(tmpdir(), 'emberwick-faults-'));
try {
  copyProject(copy);
  const failure = firstFailure(copy);
  if (failure !== null) throw new Error(`“${failure}” fails with no fault planted.`);
  const caught = faults.filter((fault, index) => isCaught(copy, fault, faultyTexts[index]));
  console.log(`\n${caught.length} of ${faults.length} faults were caught.`);
  process.exitCode = caught.length === faults.length ? 0 : 1;
} finally {
  rmSync(copy, { recursive: true, force: true });
}
