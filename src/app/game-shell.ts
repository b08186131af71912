/** What is on show: the title, the player's game, a sandbox or a replay. `SavedGames` decides which game that is. */
import { batch } from '@preact/signals';
import type { Content } from '#components/core/content.ts';
import type { WeekChoice } from '#components/market/rows.ts';
import type { World } from '#components/world.ts';
import { startGame, startMarketWeek } from '#schedule';
import {
  puzzleSandbox,
  type Driver,
  practice,
  replaying,
  type Session,
  showcase,
  talismanSandbox,
} from '#src/loop/drivers.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import { dailyPuzzleOf, type ShownPuzzle } from '#src/puzzles/shown.ts';
import { newStamp, type Standing } from '#src/save/autosaver.ts';
import { messageOf } from '#src/save/errors.ts';
import { readExport, withProgress, writeEverything } from '#src/save/exports.ts';
import type { InspectedBackup } from '#src/save/library.ts';
import { Replay } from '#src/save/recording.ts';
import { refit, writeSave } from '#src/save/save-manager.ts';
import type { SaveStorage, Slot } from '#src/save/storage.ts';
import type { Screen, Shell, Ui } from '#src/ui/state.ts';
import { today } from '#src/ui/today.ts';
import { isDelving } from '#systems/cellar/index.ts';
import { dayOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { FigureError } from '#systems/desk/rules/index.ts';
import { type Attempt, attemptWithFile, oneAttemptAtATime } from './attempts.ts';
import { LiveContent } from './content/live-content.ts';
import { packChoices } from './content/pack-choices.ts';
import { download } from './files.ts';
import { reportReplay, restartedScreen } from './other-screens.ts';
import { SavedGames } from './saved-games.ts';
import { Slots } from './slots.ts';

export interface ShellParts {
  readonly content: LiveContent;
  readonly storage: SaveStorage;
  readonly loop: GameLoop;
  readonly ui: Ui;
  /** From the page's address; null for a random one. */
  readonly seed: string | null;
  /** Called whenever the loop has been given another world. */
  onWorldChanged(): void;
}

/** These can stay open while the sheets change under them. */
const WINDOWS_THAT_NAME_NO_ROW = [
  'desk',
  'hearth',
  'skills',
  'figures',
  'charms',
  'book',
  'ending',
  'pause',
  'options',
  'packs',
];

export class GameShell implements Shell {
  readonly packs;
  readonly slots;
  readonly slotTrouble;
  readonly saveStatus;
  puzzle: ShownPuzzle | null = null;
  /** True while the page reloads with the game in hand. */
  isCarriedOver = false;
  private readonly parts: ShellParts;
  private crashReport: string | null = null;
  private readonly store: Slots;
  private readonly games: SavedGames;
  private readonly attempt: Attempt;

  constructor(parts: ShellParts) {
    this.parts = parts;
    const read = (source: string) => parts.content.readSave(source);
    parts.content.onChange = (content, notes) => this.changeContent(content, notes);
    this.packs = packChoices(parts.content, parts.ui);
    this.store = new Slots(parts.storage, read);
    this.slots = this.store.listings;
    this.slotTrouble = this.store.readingTrouble;
    this.saveStatus = this.store.status;
    this.attempt = oneAttemptAtATime(parts.ui);
    this.games = new SavedGames({
      ui: parts.ui,
      store: this.store,
      attempt: this.attempt,
      read,
      onChanged: (notes) => {
        // Packs belong to a game, so they come and go with it.
        parts.content.inPlay.value = this.session?.world.content ?? parts.content.shipped;
        this.leaveSandbox();
        this.explain(notes);
      },
    });
  }

  get inPlay(): Content {
    return this.parts.content.inPlay.peek();
  }

  get shipped(): Content {
    return this.parts.content.shipped;
  }

  get session(): Session | null {
    return this.games.session;
  }

  /** The running game is saved first, so that it is listed whatever has become of its slot. */
  refreshSlots(): Promise<void> {
    this.session?.save('idle');
    return this.store.refresh();
  }

  newGame(): void {
    this.start(() => startGame(this.inPlay, this.parts.seed ?? newStamp()));
  }

  /** With the shipped content, so that a link gives everyone the same week. */
  playMarket(choice: WeekChoice): void {
    this.start(() => startMarketWeek(this.shipped, choice));
  }

  importSave(): void {
    const { ui, content } = this.parts;
    attemptWithFile(this.attempt, 'failed.import', async (bytes) => {
      const { progress, games } = readExport(bytes);
      if (games) {
        const amongBackups = await this.store.takeIn(games);
        ui.open({
          kind: 'message',
          title: t('imported.title'),
          lines: [t('imported.text', { count: games.length, amongBackups })],
        });
      } else await this.games.startInFreeSlot(content.readSave(bytes));
      ui.noteProgress(progress);
    });
  }

  load(slot: Slot): void {
    void this.attempt('failed.load', () => this.games.open(slot));
  }

  /** Goes on with a game that was carried over a reload. */
  resume(text: string, standing: Standing): Promise<void> {
    return this.attempt('failed.load', () => this.games.resume(text, standing));
  }

  backupsOf(slot: Slot): Promise<InspectedBackup[]> {
    return this.store.backupsOf(slot);
  }

  restore(slot: Slot, backup: InspectedBackup): void {
    void this.attempt('failed.restore', () => this.games.restore(slot, backup));
  }

  deleteBackup(backup: InspectedBackup): void {
    void this.attempt('failed.deleteBackup', () => this.parts.storage.deleteBackup(backup));
  }

  erase(slot: Slot): void {
    void this.attempt('failed.erase', () => this.games.erase(slot));
  }

  exportSave(text?: string): void {
    const world = this.session?.world ?? this.parts.loop.driver.world;
    const name = text === undefined ? `emberwick-day-${dayOf(world)}.json` : 'emberwick-save.json';
    download(name, withProgress(text ?? this.session?.currentSave() ?? writeSave(world), this.parts.ui.options.value));
  }

  exportEverything(): void {
    const games = this.slots.value.flatMap(({ slot, save }) => (save ? { slot, text: save.text } : []));
    download('emberwick-everything.json', writeEverything(games, this.parts.ui.options.value));
  }

  exportBugReport(): void {
    if (this.session) download('emberwick-bug-report.json', this.crashReport ?? this.session.recorder.write());
  }

  exportStatistics(text: string): void {
    download('emberwick-statistics.json', text);
  }

  takeOver(): void {
    void this.attempt('failed.takeOver', () => this.games.takeOver());
  }

  onCrash(error: unknown): void {
    console.error(error);
    this.session?.markBroken();
    const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.crashReport = this.session?.recorder.write(details) ?? null;
    this.parts.ui.dialogs.value = [{ kind: 'crash', error: messageOf(error), canRecover: this.session !== null }];
  }

  recover(): void {
    void this.attempt('failed.recover', () => this.games.recover());
  }

  quitToTitle(): void {
    void this.attempt('failed.quit', () => this.games.quit());
  }

  playDaily(seed = today()): void {
    this.playPuzzle(dailyPuzzleOf(this.parts.content.shipped, seed));
  }

  playPuzzle(puzzle: ShownPuzzle): void {
    this.puzzle = puzzle;
    this.session?.save('idle');
    this.show('sandbox', puzzleSandbox(puzzle));
  }

  practise(): void {
    this.session?.save('idle');
    if (this.session) this.show('sandbox', practice(this.session.world));
  }

  openTalismans(link?: string): void {
    const { ui } = this.parts;
    try {
      this.show('sandbox', talismanSandbox(this.inPlay, link));
      ui.open({ kind: 'desk' });
    } catch (error) {
      if (!(error instanceof FigureError)) throw error;
      ui.open({ kind: 'message', title: t('failed.figure'), lines: [error.message] });
    }
  }

  /** The game, if there is one, has stood still meanwhile. */
  leaveSandbox(): void {
    if (this.session) this.show('shop', this.session);
    else this.show('title', showcase(this.inPlay));
  }

  /** Plays a recording in the room. Nothing is saved meanwhile. */
  watchReplay(): void {
    attemptWithFile(this.attempt, 'failed.replay', async (bytes) => {
      const replay = new Replay(bytes, this.inPlay);
      await this.games.quit();
      if (this.session) return;
      this.parts.content.inPlay.value = replay.world.content;
      this.show(
        'replay',
        replaying(replay, () => reportReplay(this.parts.ui, replay)),
      );
    });
  }

  /** Carries on with other sheets, where the player was. If the game does not fit them it throws, and nothing changes. */
  private changeContent(content: Content, notes: readonly string[]): void {
    const { ui } = this.parts;
    const before = this.session?.currentSave();
    const game = before === undefined ? null : refit(before, content);
    const otherScreen = restartedScreen(ui, content, game?.world, this.puzzle);
    this.parts.content.inPlay.value = content;
    if (game) this.games.carryOnAs(game);

    const [isLedgerOpen, chosenCustomer] = [ui.isLedgerOpen.peek(), ui.chosenCustomer.peek()];
    const windows = ui.dialogs.peek().filter(({ kind }) => WINDOWS_THAT_NAME_NO_ROW.includes(kind));
    if (otherScreen) this.show(ui.screen.peek() === 'sandbox' ? 'sandbox' : 'title', otherScreen);
    else if (this.session) this.show('shop', this.session);
    if (windows.length > 0) ui.dialogs.value = windows;
    ui.isLedgerOpen.value = isLedgerOpen;
    ui.chosenCustomer.value = chosenCustomer;
    this.explain([...notes, ...(game?.notes ?? [])]);
  }

  private start(create: () => World): void {
    void this.attempt('failed.start', () => this.games.startInFreeSlot({ world: create(), notes: [] }));
  }

  private explain(notes: readonly string[]): void {
    if (notes.length > 0) this.parts.ui.open({ kind: 'message', title: t('lost.title'), lines: notes });
  }

  /** Every way into a world ends here, so no fight starts before the player is ready. */
  private show(screen: Screen, driver: Driver): void {
    const { ui, loop } = this.parts;
    this.crashReport = null;
    loop.run(driver);
    batch(() => {
      ui.startAfresh(screen);
      if (screen === 'shop' && isDelving(driver.world)) ui.dialogs.value = [{ kind: 'pause' }, ...ui.dialogs.value];
      this.parts.onWorldChanged();
    });
  }
}
