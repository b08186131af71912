/** `emberwick report`: merges testers' statistics and bots' recordings into one page of charts. */
import { Command } from 'commander';
import type { Content } from '#components/core/content.ts';
import { loadFile, refuseToOverwrite, writeAtomically } from '#src/cli/files.ts';
import { printJson, showProgress } from '#src/cli/output.ts';
import { ContentError, Unreadable } from '#src/content/faults.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { kindOfFile } from '#src/save/envelope.ts';
import type { Log } from '#src/stats/facts.ts';
import { logOfRecording, readLog } from '#src/stats/files.ts';
import { mergeLogs } from '#src/stats/log.ts';
import { reportOf } from '#src/stats/report.tsx';
import { summarise } from '#src/stats/summary.ts';
import { counted } from '#systems/effects/rules/index.ts';

export function reportCommand(): Command {
  return new Command('report')
    .description('merge play statistics into one HTML page with charts')
    .argument('<files...>', 'statistics exported from the game, and recordings from `simulate --record`')
    .option('--out <file>', 'where to write the page; - for standard output', 'emberwick-report.html')
    .option('--json', 'print the figures as JSON instead')
    .action(report);
}

/** Reads every file before giving up, so that one run names all the bad ones. */
function readAll(files: readonly string[], content: Content): { players: Log[]; runs: Log[] } {
  const logs = { players: [] as Log[], runs: [] as Log[] };
  const faults: string[] = [];
  for (const file of files) {
    showProgress(`${file}…`);
    try {
      loadFile(file, (bytes) => {
        if (kindOfFile(bytes) === 'recording') logs.runs.push(logOfRecording(bytes, content));
        else logs.players.push(readLog(bytes));
      });
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof ContentError)) throw error;
      faults.push(error.message);
    }
  }
  showProgress('');
  if (faults.length > 0) throw new Unreadable(faults.join('\n'));
  return logs;
}

function report(files: string[], { out, json }: { out: string; json?: boolean }): void {
  if (!json && out !== '-') refuseToOverwrite(out, 'report');
  const content = loadContentFromDisk();
  const { players, runs } = readAll(files, content);
  const summary = summarise(mergeLogs(players), mergeLogs(runs), content);
  if (json) return printJson(summary);
  if (out === '-') return console.log(reportOf(summary).trimEnd());
  writeAtomically(out, 'report', reportOf(summary));
  console.log(`Wrote ${out}: ${counted(summary.players, 'player')} and ${counted(summary.runs, 'recorded run')}.`);
}
