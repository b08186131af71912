/** The `emberwick` command. Each verb lives in a file of its own and is listed here. */
import { Command } from 'commander';
import { brewCommand } from '#src/brewing/cli/verb.ts';
import { cellarCommand } from '#src/cellar/cli/verb.ts';
import { ContentError, Unreadable } from '#src/content/faults.ts';
import { talismanCommand } from '#src/desk/cli/verb.ts';
import { hearthCommand } from '#src/hearth/cli/verb.ts';
import { puzzleCommand } from '#src/puzzles/cli/verb.ts';
import { serveByDefault } from './serve.ts';
import { checkCommand } from './verbs/check.ts';
import { replayCommand } from './verbs/replay.ts';
import { reportCommand } from './verbs/report.ts';
import { scoreCommand } from './verbs/score.ts';
import { simulateCommand } from './verbs/simulate.ts';
import { solveCommand } from './verbs/solve.ts';

const EXAMPLES = `
Examples:
  emberwick                 serve the game, and print its address
  emberwick brew "Moon Honey, Fizzing Barm, stir, stir"
  emberwick solve "Wormwood, Star Mercury, Moon Honey" --order "sweet >= 1"
  emberwick simulate --days 7 --seed moss --bot expert
  emberwick solve --help    explain one verb and its options`;

const program = new Command('emberwick').description(
  'With no verb, serves the built game. The verbs run its rules without a browser.',
);
program.addHelpText('after', EXAMPLES);
serveByDefault(program);
const verbs = [
  brewCommand,
  solveCommand,
  scoreCommand,
  puzzleCommand,
  talismanCommand,
  hearthCommand,
  cellarCommand,
  checkCommand,
  simulateCommand,
  replayCommand,
  reportCommand,
];
for (const verb of verbs) program.addCommand(verb());

// A reader such as `head` may hang up early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ContentError || error instanceof Unreadable)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
