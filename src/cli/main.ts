/** The `emberwick` command. Each verb lives in a file of its own and is listed here. */
import { Command } from 'commander';
import { ContentError, Unreadable } from '#src/content/faults.ts';
import { brewCommand } from './verbs/brew.ts';
import { checkCommand } from './verbs/check.ts';
import { scoreCommand } from './verbs/score.ts';
import { solveCommand } from './verbs/solve.ts';

const program = new Command('emberwick').description('Runs the rules of Emberwick without a browser.');
for (const command of [brewCommand(), solveCommand(), scoreCommand(), checkCommand()]) program.addCommand(command);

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
