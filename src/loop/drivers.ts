/** The three things that can run a world: the player, the title screen's bot, and a recording. */
import type { Content } from '#components/core/content.ts';
import type { GameEvent } from '#components/core/events.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { createPractice, createTalismanSandbox } from '#prefabs/sandboxes.ts';
import { rebuildDerived, runTick, startGame } from '#schedule';
import { type Bot, consult } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import type { ShownPuzzle } from '#src/puzzles/shown.ts';
import type { Autosaver, Occasion } from '#src/save/autosaver.ts';
import { Recorder, type Replay, TICKS_PER_HOUR } from '#src/save/recording.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { bareCapacityOf, hungCharms } from '#systems/brewing/index.ts';
import { isDelving } from '#systems/cellar/index.ts';
import { causeOfFailure, dayOf, isTuned, shopOf, takeSnapshot, tickOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { FigureError, parseLink } from '#systems/desk/rules/index.ts';
import { bookOf } from '#systems/ingredients/index.ts';
import { createPuzzle } from '#systems/puzzles/index.ts';
import { validateSave } from '#systems/validation/index.ts';
import { mergeControls } from './merge-controls.ts';

export interface Driver {
  readonly world: World;
  tick(): void;
}

/** Even with no decision, so that little walking is lost if the browser dies. */
const IDLE_SAVE_TICKS = toTicks(20);
const RECORDED_HOURS = 4;
/** Hours of steering would otherwise make a file too large to open. */
const RECORDED_COMMANDS = 50_000;
/** Slow enough to watch. */
const BOT_THINKING_TICKS = toTicks(0.5);

/** Below, the controls change too often to save on. These mark a run's progress instead. */
const MILESTONES: readonly GameEvent['type'][] = ['liftArrived', 'prayed', 'keeperFainted', 'liftUnlocked', 'runEnded'];

function isDecision(event: GameEvent): boolean {
  return event.type === 'accepted' ? event.command.type !== 'control' : MILESTONES.includes(event.type);
}

function occasionOf(events: readonly GameEvent[]): Occasion | null {
  if (events.some((event) => event.type === 'phaseChanged' && event.phase === 'morning')) return 'morning';
  return events.some(isDecision) ? 'decision' : null;
}

/** The player's game: recorded, and saved after every decision. */
export class Session implements Driver {
  readonly world: World;
  readonly recorder: Recorder;
  readonly autosaver: Autosaver;
  /** The state as last saved or loaded, which is where a crash falls back to. */
  lastGood: string;
  /** Plays in the keeper's place, through the same commands. */
  bot: Bot | null = null;
  private isBroken = false;
  private hasSteered = false;
  private flaw: string | null = null;

  constructor(world: World, autosaver: Autosaver) {
    this.world = world;
    this.recorder = new Recorder(world);
    this.autosaver = autosaver;
    autosaver.seed = world.components.Dice.seed[shopOf(world)];
    this.lastGood = writeSave(world);
  }

  tick(): void {
    const isBotsTurn = isDelving(this.world) || tickOf(this.world) % BOT_THINKING_TICKS === 0;
    if (this.bot && isBotsTurn) consult(this.bot, this.world);
    mergeControls(this.world.commands);
    // It stays set if the tick throws, and a half-run tick is never saved.
    this.isBroken = true;
    this.recorder.tick();
    this.isBroken = false;

    this.hasSteered ||= this.world.events.some(({ type }) => type === 'accepted');
    const occasion = occasionOf(this.world.events);
    if (occasion) this.save(occasion);
    else if (tickOf(this.world) % IDLE_SAVE_TICKS === 0) this.save('idle');
    if (this.flaw !== null) throw new Error(`The game could no longer be loaded: ${this.flaw}.`);
    const isLong = this.recorder.length >= TICKS_PER_HOUR * RECORDED_HOURS;
    if (isLong || this.recorder.commandCount >= RECORDED_COMMANDS) this.recorder.restart();
  }

  save(occasion: Occasion): void {
    if (!this.isBroken) this.autosaver.save(this.currentSave(), this.countingSteering(occasion));
  }

  /** Also after a crash, when what it saves is the state from before. */
  saveLastGood(): void {
    this.autosaver.save(this.currentSave(), this.countingSteering('idle'));
  }

  saveOnParting(): void {
    this.autosaver.saveOnParting(this.currentSave(), this.countingSteering('idle'));
  }

  /** The newest state that is fit to keep. */
  currentSave(): string {
    if (this.isBroken) return this.lastGood;
    // An edit that was sound when it was made can still lead somewhere that would not load.
    if (isTuned(this.world)) this.flaw = causeOfFailure(() => validateSave(takeSnapshot(this.world)));
    if (this.flaw === null) this.lastGood = writeSave(this.world);
    return this.lastGood;
  }

  /** Stops all saving, for a fault outside the tick. */
  markBroken(): void {
    this.isBroken = true;
  }

  /** Steering causes no save, but it is play, and an idle tab must not write over it. */
  private countingSteering(occasion: Occasion): Occasion {
    const { hasSteered } = this;
    this.hasSteered = false;
    return occasion === 'idle' && hasSteered ? 'decision' : occasion;
  }
}

const SHOWCASE_SEED = 'showcase';
const SHOWCASE_VISITS_OVER = 6;
const SHOWCASE_THINKING_TICKS = toTicks(1.6);

/** The shop that lives behind the title screen, kept by the novice at an easy pace. */
export function showcase(content: Content): Driver {
  const world = startGame(content, SHOWCASE_SEED);
  // A day that is mostly over opens at dusk, when the shop looks its best.
  world.components.Arrivals.finished[shopOf(world)] = SHOWCASE_VISITS_OVER;
  world.commands.push({ type: 'openShop' });
  return {
    world,
    tick() {
      if (tickOf(world) % SHOWCASE_THINKING_TICKS === 0) consult(novice, world);
      runTick(world);
    },
  };
}

const unrecorded = (world: World): Driver => ({ world, tick: () => runTick(world) });

/** With the keeper's own cauldron, its charms and the potion types, and all the ingredients in their book. */
export function practice(game: World): Driver {
  const met = game.components.Book.met[bookOf(game)];
  const world = createPractice(game.content, met, dayOf(game), bareCapacityOf(game));
  for (const [order, charm] of hungCharms(game, 'cauldron').entries())
    attach(world, spawnCharm(world, shopOf(world), read(game.components.Charm, charm)), world.components.Hung, {
      order,
    });
  return unrecorded(rebuildDerived(world));
}

export const puzzleSandbox = ({ content, puzzle }: ShownPuzzle): Driver =>
  unrecorded(rebuildDerived(createPuzzle(content, puzzle)));

/**
 * The talisman desk outside a campaign, with every level open. Given the value of a link's `talisman` parameter, it
 * starts with that figure on the tablet, or throws a FigureError whose message is for the player.
 */
export function talismanSandbox(content: Content, link?: string): Driver {
  const world = rebuildDerived(createTalismanSandbox(content));
  if (link === undefined) return unrecorded(world);

  world.commands.push({ type: 'chooseFigure', figure: parseLink(link) });
  runTick(world);
  const refused = world.events.find((event) => event.type === 'refused');
  if (!refused) return unrecorded(world);
  throw new FigureError(t(refused.refusal.reason === 'too tangled' ? 'refusal.too tangled' : 'refusal.no solution'));
}

export function replaying(replay: Replay, onEnd: () => void): Driver {
  let hasEnded = false;
  return {
    world: replay.world,
    tick() {
      replay.world.events = [];
      if (!replay.isOver) replay.tick();
      if (replay.isOver && !hasEnded) {
        hasEnded = true;
        onEnd();
      }
    },
  };
}
