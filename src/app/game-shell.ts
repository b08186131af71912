/** Starts, loads and leaves games: everything between the menus, the loop and the storage. */
import type { Content } from '#components/data/content.ts';
import { dayOf, tickOf } from '#queries/shop.ts';
import { stoppedSystems } from '#queries/workbench.ts';
import { FigureError } from '#rules/talisman/figure.ts';
import { t } from '#rules/text.ts';
import { startGame } from '#schedule';
import { type Driver, dailyPuzzle, practice, replaying, Session, scriptorium, showcase } from '#src/loop/drivers.ts';
import type { GameLoop } from '#src/loop/game-loop.ts';
import { type Autosaver, newStamp } from '#src/save/autosaver.ts';
import { messageOf, SaveError } from '#src/save/errors.ts';
import { type InspectedBackup, lastGood } from '#src/save/library.ts';
import { Replay } from '#src/save/recording.ts';
import { type LoadedGame, readSave, refit, writeSave } from '#src/save/save-manager.ts';
import type { SaveStorage, Slot } from '#src/save/storage.ts';
import type { Screen, Shell, Ui } from '#src/ui/state.ts';
import { type Attempt, oneAttemptAtATime } from './attempts.ts';
import { download, pickFile } from './files.ts';
import { reportReplay, restartedSideshow, today } from './sideshows.ts';
import { Slots } from './slots.ts';

export interface ShellParts {
  /** At the start. `changeContent` brings any other. */
  readonly content: Content;
  readonly storage: SaveStorage | null;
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
];

export class GameShell implements Shell {
  readonly slots;
  readonly saveStatus;
  session: Session | null = null;
  puzzleSeed = '';
  private readonly parts: ShellParts;
  private content: Content;
  private crashReport: string | null = null;
  private readonly store: Slots;
  private readonly attempt: Attempt;

  constructor(parts: ShellParts) {
    this.parts = parts;
    this.content = parts.content;
    this.store = new Slots(parts.storage, () => this.content);
    this.slots = this.store.listings;
    this.saveStatus = this.store.status;
    this.attempt = oneAttemptAtATime(parts.ui);
  }

  refreshSlots(): Promise<void> {
    return this.store.refresh();
  }

  newGame(): void {
    const { content } = this;
    const { seed } = this.parts;
    this.attempt('failed.start', () => this.moveIn({ world: startGame(content, seed ?? newStamp()), notes: [] }));
  }

  importSave(): void {
    this.attempt('failed.import', async () => {
      const bytes = await pickFile();
      if (bytes) await this.moveIn(readSave(bytes, this.content));
    });
  }

  load(slot: Slot): void {
    this.attempt('failed.load', () => this.openSlot(slot));
  }

  backupsOf(slot: Slot): Promise<InspectedBackup[]> {
    return this.store.backupsOf(slot);
  }

  restore(slot: Slot, backup: InspectedBackup): void {
    this.attempt('failed.restore', () => this.replace(slot, readSave(backup.text, this.content)));
  }

  erase(slot: Slot): void {
    this.attempt('failed.erase', async () => {
      if (this.session?.autosaver.slot === slot) await this.leaveSession();
      await this.store.clear(slot);
      await this.refreshSlots();
    });
  }

  exportSave(text?: string): void {
    const { world } = this.parts.loop.driver;
    if (text === undefined)
      download(`emberwick-day-${dayOf(world)}.json`, this.session?.currentSave() ?? writeSave(world));
    else download('emberwick-save.json', text);
  }

  exportBugReport(): void {
    if (this.session) download('emberwick-bug-report.json', this.crashReport ?? this.session.recorder.write());
  }

  exportStatistics(text: string): void {
    download('emberwick-statistics.json', text);
  }

  /** Carries on here from the other tab's progress. */
  takeOver(): void {
    this.attempt('failed.takeOver', async () => {
      if (!this.session) return;
      const { slot } = this.session.autosaver;
      if (await this.store.isFilled(slot)) await this.openSlot(slot);
      else await this.replace(slot, readSave(this.session.currentSave(), this.content));
      this.session.save('decision');
    });
  }

  onCrash(error: unknown): void {
    console.error(error);
    this.session?.markBroken();
    const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.crashReport = this.session?.recorder.write(details) ?? null;
    this.parts.ui.dialogs.value = [{ kind: 'crash', error: messageOf(error), canRecover: this.session !== null }];
  }

  recover(): void {
    this.attempt('failed.recover', async () => {
      if (!this.session) return;
      await this.session.autosaver.settled();
      this.play(readSave(this.session.currentSave(), this.content), this.session.autosaver);
    });
  }

  quitToTitle(): void {
    this.attempt('failed.quit', async () => {
      await this.leaveSession();
      await this.refreshSlots();
    });
  }

  playPuzzle(seed = today()): void {
    this.puzzleSeed = seed;
    this.session?.save('idle');
    this.show('sandbox', dailyPuzzle(this.content, seed));
  }

  practise(): void {
    this.session?.save('idle');
    if (this.session) this.show('sandbox', practice(this.session.world));
  }

  scribe(link?: string): void {
    const { ui } = this.parts;
    try {
      this.show('sandbox', scriptorium(this.content, link));
      ui.open({ kind: 'desk' });
    } catch (error) {
      if (!(error instanceof FigureError)) throw error;
      ui.open({ kind: 'message', title: t('failed.figure'), lines: [error.message] });
    }
  }

  /** The game, if there is one, has stood still meanwhile. */
  leaveSandbox(): void {
    if (this.session) this.show('shop', this.session);
    else this.show('title', showcase(this.content));
  }

  /** Plays a recording in the room. Nothing is saved meanwhile. */
  watchReplay(): void {
    this.attempt('failed.replay', async () => {
      const bytes = await pickFile();
      if (!bytes) return;
      const replay = new Replay(bytes, this.content);
      await this.leaveSession();
      this.show(
        'replay',
        replaying(replay, () => reportReplay(this.parts.ui, replay)),
      );
    });
  }

  /** Carries on with other sheets, where the player was. If the game does not fit them it throws, and nothing changes. */
  changeContent(content: Content): void {
    const { session } = this;
    const { ui } = this.parts;
    const before = session?.currentSave();
    const game = before === undefined ? null : refit(before, content);
    const sideshow = restartedSideshow(ui, content, game?.world, this.puzzleSeed);
    this.content = content;
    if (session && game) {
      if (game.notes.length > 0) void this.store.keepBackup(session.autosaver.slot, session.lastGood);
      game.world.commands.push(...session.world.commands);
      this.session = new Session(game.world, session.autosaver);
      this.session.bot = session.bot;
    }

    const [isLedgerOpen, chosenCustomer] = [ui.isLedgerOpen.peek(), ui.chosenCustomer.peek()];
    const windows = ui.dialogs.peek().filter(({ kind }) => WINDOWS_THAT_NAME_NO_ROW.includes(kind));
    if (sideshow) this.show(ui.screen.peek() === 'sandbox' ? 'sandbox' : 'title', sideshow);
    else if (this.session) this.show('shop', this.session);
    ui.dialogs.value = windows;
    ui.isLedgerOpen.value = isLedgerOpen;
    ui.chosenCustomer.value = chosenCustomer;
    this.explain(game?.notes ?? []);
    if (!this.session) void this.refreshSlots();
  }

  private async openSlot(slot: Slot): Promise<void> {
    await this.putDown();
    const save = this.store.saveIn(slot);
    if (!save) throw new SaveError(t('failed.emptySlot', { slot }));
    if (save.damage === null) {
      const game = readSave(save.text, this.content);
      if (game.notes.length > 0) await this.store.keepBackup(slot, save.text);
      this.play(game, this.store.autosaverFor(slot, save.stamp));
    } else {
      this.parts.ui.open({ kind: 'damaged', slot, cause: save.damage, backup: lastGood(await this.backupsOf(slot)) });
    }
  }

  /** Takes a free slot, and asks only when there is none. */
  private async moveIn(game: LoadedGame): Promise<void> {
    await this.putDown();
    const free = this.store.firstFree();
    if (free !== undefined) {
      this.settle(free, game);
      return;
    }
    const choose = (slot: Slot) => this.attempt('failed.start', () => this.replace(slot, game));
    this.parts.ui.open({ kind: 'slotsFull', choose });
  }

  private async replace(slot: Slot, game: LoadedGame): Promise<void> {
    await this.putDown();
    await this.store.clear(slot);
    this.settle(slot, game);
  }

  private settle(slot: Slot, game: LoadedGame): void {
    this.play(game, this.store.autosaverFor(slot, null)).save(tickOf(game.world) === 0 ? 'morning' : 'decision');
  }

  private play({ world, notes }: LoadedGame, autosaver: Autosaver): Session {
    // Whoever opens this save may never have seen the panel.
    for (const system of stoppedSystems(world)) world.commands.push({ type: 'switchSystem', system, isOn: true });
    const session = new Session(world, autosaver);
    this.session = session;
    this.show('shop', session);
    this.explain(notes);
    return session;
  }

  private explain(notes: readonly string[]): void {
    if (notes.length > 0) this.parts.ui.open({ kind: 'message', title: t('lost.title'), lines: notes });
  }

  /** Saves the running game, if any, and rereads the slots. Play that its slot would not take becomes a backup. */
  private async putDown(): Promise<void> {
    const { session } = this;
    session?.save('idle');
    await this.refreshSlots();
    if (session?.autosaver.hasUnsavedDecisions)
      await this.store.keepBackup(session.autosaver.slot, session.currentSave());
  }

  private async leaveSession(): Promise<void> {
    await this.putDown();
    this.session = null;
    this.store.stopSaving();
    this.show('title', showcase(this.content));
  }

  private show(screen: Screen, driver: Driver): void {
    const { ui, loop } = this.parts;
    this.crashReport = null;
    loop.run(driver);
    ui.startAfresh(screen);
    this.parts.onWorldChanged();
  }
}
