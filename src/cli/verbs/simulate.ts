/** `emberwick simulate`: a bot plays some days through the players' commands. */
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { LAST_DAY } from '#components/core/limits.ts';
import type { World } from '#components/world.ts';
import { startGame } from '#schedule';
import { type Bot, playDay } from '#src/bots/bot.ts';
import { botNamed, BOTS } from '#src/bots/roster.ts';
import { loadFile, refuseToOverwrite, writeAtomically } from '#src/cli/files.ts';
import { orderLinesOf } from '#src/cli/order-log.ts';
import { showProgress } from '#src/cli/output.ts';
import { rowNamed } from '#src/cli/pot-case.ts';
import { printStanding } from '#src/cli/standing.ts';
import { Unreadable } from '#src/content/faults.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { packOption, sourcesAt } from '#src/packs/from-disk.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';
import { messageOf } from '#src/save/errors.ts';
import { Recorder } from '#src/save/recording.ts';
import { readSave, refit, writeSave } from '#src/save/save-manager.ts';
import { type Side, SIDES } from '#src/story/bot.ts';
import { dayOf } from '#systems/core/index.ts';

interface SimulateOptions {
  readonly days: number;
  readonly seed: string;
  readonly bot: keyof typeof BOTS;
  readonly build?: string;
  readonly choices: Side;
  readonly pack?: string[];
  readonly load?: string;
  readonly save?: string;
  readonly record?: string;
  readonly orders?: string;
  readonly json?: boolean;
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let a bot play some days')
    .requiredOption('--days <n>', 'how many more days to play', daysArgument)
    .option('--seed <text>', 'the seed of a new game; a loaded one keeps its own', 'emberwick')
    .addOption(new Option('--bot <name>', 'who plays').choices(Object.keys(BOTS)).default('novice'))
    .option('--build <tag>', 'the bot drafts toward this build')
    .addOption(
      new Option('--choices <side>', 'which side of every story choice the bot takes').choices(SIDES).default('first'),
    )
    .addOption(packOption())
    .option('--load <file>', 'go on from this save')
    .option('--save <file>', 'save the game at the end')
    .option('--record <file>', 'write a recording, for `replay`')
    .option('--orders <file>', 'write a JSON line for each potion sold or judged')
    .option('--json', 'print the outcome as JSON')
    .action(simulate);
}

function daysArgument(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_DAY) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 0 to ${LAST_DAY}.`);
}

function checkOutputs({ save, record, orders }: SimulateOptions): void {
  const wanted = [
    [save, 'save'],
    [record, 'recording'],
    [orders, 'order log'],
  ] as const;
  const kinds = new Map<string, string>();
  for (const [file, kind] of wanted) {
    if (file === undefined) continue;
    refuseToOverwrite(file, kind);
    const other = kinds.get(resolve(file));
    if (other) throw new Unreadable(`${file}: The ${other} and the ${kind} need a file each.`);
    kinds.set(resolve(file), kind);
  }
}

async function simulate(options: SimulateOptions): Promise<void> {
  checkOutputs(options);
  const recorder = new Recorder(await startingWorld(options));
  const lines: string[] = [];
  const noteOrders = (played: World) => lines.push(...orderLinesOf(played).map((line) => `${JSON.stringify(line)}\n`));
  const build = options.build?.toLowerCase();
  if (build !== undefined) rowNamed(recorder.world.content.builds, build, 'a build');
  const { crash, isStuck } = play(recorder, botNamed(options.bot, build, options.choices), options.days, noteOrders);
  const { world } = recorder;
  showProgress('');

  // Written even after a failure, which is when a recording is most wanted.
  if (options.record !== undefined) writeAtomically(options.record, 'recording', recorder.write(crash));
  if (options.orders !== undefined) writeAtomically(options.orders, 'order log', lines.join(''));
  if (crash !== null) throw new Unreadable(`The game crashed on day ${dayOf(world)}: ${crash}`);
  if (isStuck) {
    throw new Unreadable(`The ${options.bot} is stuck: day ${dayOf(world)} did not end within an hour of game time.`);
  }
  if (options.save !== undefined) writeAtomically(options.save, 'save', writeSave(world));
  printStanding(world, options.json ?? false);
}

/** A save has its own packs, and those that are given go over them. */
async function startingWorld({ load, seed, pack }: SimulateOptions): Promise<World> {
  const shipped = loadContentFromDisk();
  if (load === undefined) return startGame(await withPacksFrom(shipped, sourcesAt(pack)), seed);
  const saved = loadFile(load, (bytes) => readSave(bytes, shipped));
  const refitted = pack && refit(writeSave(saved.world), await withPacksFrom(saved.world.content, sourcesAt(pack)));
  for (const note of [...saved.notes, ...(refitted?.notes ?? [])]) console.error(`${load}: ${note}`);
  return (refitted ?? saved).world;
}

function play(
  recorder: Recorder,
  bot: Bot,
  days: number,
  afterTick: (world: World) => void,
): { crash: string | null; isStuck: boolean } {
  try {
    for (let played = 0; played < days; played++) {
      showProgress(`Day ${dayOf(recorder.world)}…`);
      if (!playDay(bot, recorder, afterTick)) return { crash: null, isStuck: true };
    }
    return { crash: null, isStuck: false };
  } catch (error) {
    return { crash: messageOf(error), isStuck: false };
  }
}
