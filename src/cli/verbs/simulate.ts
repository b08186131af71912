/** `emberwick simulate`: a bot plays some days through the players' commands. */
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Content } from '#components/core/content.ts';
import { LAST_DAY } from '#components/core/limits.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import type { World } from '#components/world.ts';
import { startGame, startMarketWeek } from '#schedule';
import { type Bot, playDay } from '#src/bots/bot.ts';
import { botNamed, BOTS } from '#src/bots/roster.ts';
import { countArgument } from '#src/cli/arguments.ts';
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
import { dayOf, isMarket } from '#systems/core/index.ts';

const MODES = ['campaign', 'market'] as const;

interface SimulateOptions {
  readonly days?: number;
  readonly mode: (typeof MODES)[number];
  readonly kit?: string;
  readonly step?: number;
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
    .option('--days <n>', 'how many more days to play; a market week is played to its end', daysArgument)
    .addOption(new Option('--mode <name>', 'what to play').choices(MODES).default('campaign'))
    .option('--kit <id>', 'what a market week starts with (default: the first)')
    .option('--step <n>', 'a market week’s difficulty, from 1 (default: 1)', countArgument)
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

function checkMode({ mode, days, kit, step, load }: SimulateOptions): void {
  if (mode === 'campaign' && days === undefined) throw new Unreadable('Say how many days to play, with --days N.');
  if ((mode === 'campaign' || load !== undefined) && (kit ?? step) !== undefined)
    throw new Unreadable('--kit and --step are for a new week, with --mode market.');
}

function newWorld(
  content: Content,
  { mode, seed, kit = [...content.kits.keys()].at(0) ?? '', step = 1 }: SimulateOptions,
): World {
  if (mode === 'campaign') return startGame(content, seed);
  if (step < 1 || step > content.steps.size) throw new Unreadable(`--step must be from 1 to ${content.steps.size}.`);
  return startMarketWeek(content, { seed, kit: rowNamed(content.kits, kit.toLowerCase(), 'a kit').id, step });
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
  checkMode(options);
  checkOutputs(options);
  const recorder = new Recorder(await startingWorld(options));
  const lines: string[] = [];
  const noteOrders = (played: World) => lines.push(...orderLinesOf(played).map((line) => `${JSON.stringify(line)}\n`));
  const build = options.build?.toLowerCase();
  if (build !== undefined) rowNamed(recorder.world.content.builds, build, 'a build');
  const { crash, isStuck } = play(
    recorder,
    botNamed(options.bot, build, options.choices),
    options.days ?? DAYS_PER_WEEK,
    noteOrders,
  );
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
async function startingWorld(options: SimulateOptions): Promise<World> {
  const { load, mode, pack } = options;
  const shipped = loadContentFromDisk();
  if (load === undefined) return newWorld(await withPacksFrom(shipped, sourcesAt(pack)), options);
  const saved = loadFile(load, (bytes) => readSave(bytes, shipped));
  if (mode === 'market' && !isMarket(saved.world))
    throw new Unreadable(`${load}: This is a campaign, not a market week.`);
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
