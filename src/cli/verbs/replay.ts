/** `emberwick replay`: plays a recording, and says whether it ends as it did when recorded. */
import { Command } from 'commander';
import { loadFile } from '#src/cli/files.ts';
import { printStanding } from '#src/cli/standing.ts';
import { Unreadable } from '#src/content/faults.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { messageOf } from '#src/save/errors.ts';
import { Replay } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import { tickOf } from '#systems/core/index.ts';

export function replayCommand(): Command {
  return new Command('replay')
    .description('play a recording')
    .argument('<file>', 'a recording from `simulate --record` or from the game')
    .option('--json', 'print the outcome as JSON')
    .action((file: string, { json = false }: { json?: boolean }) => {
      const content = loadContentFromDisk();
      const replay = loadFile(file, (bytes) => new Replay(bytes, content));
      const fault = playThrough(replay);
      if (fault !== null) throw new Unreadable(`${file}: ${fault}`);
      if (replay.recordedError !== null) {
        console.error(`${file}: Its last tick threw when it was recorded (${replay.recordedError}), but does not now.`);
      }
      printStanding(replay.world, json);
    });
}

/** What went wrong, if anything. */
function playThrough(replay: Replay): string | null {
  const { world, recordedError, recordedHash } = replay;
  try {
    while (!replay.isOver) replay.tick();
  } catch (error) {
    const likeness = messageOf(error) === recordedError ? ', as it did when recorded' : '';
    return `Tick ${tickOf(world)} throws${likeness}: ${messageOf(error)}`;
  }
  const hash = hashState(world);
  if (recordedHash === null || recordedHash === hash) return null;
  return `It ends in the state ${hash}, but ended in ${recordedHash} when recorded. The game’s code has changed since.`;
}
