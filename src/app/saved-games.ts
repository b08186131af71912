/** Takes games out of their slots and puts them back. None is put down unsaved unless the player agrees. */
import { Session } from '#src/loop/drivers.ts';
import { type Autosaver, neverStored, newStamp, type Standing, storedAs } from '#src/save/autosaver.ts';
import { SaveError } from '#src/save/errors.ts';
import { type InspectedBackup, lastGood } from '#src/save/library.ts';
import { type LoadedGame, writeSave } from '#src/save/save-manager.ts';
import type { Slot } from '#src/save/storage.ts';
import { MARKET_SLOT } from '#src/save/storage.ts';
import { isStoredNowhere, type Ui } from '#src/ui/state.ts';
import { readingTroubleText } from '#src/ui/storage-words.ts';
import { isMarket, stoppedSystems, tickOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import type { Attempt } from './attempts.ts';
import type { Slots } from './slots.ts';

interface SavedGamesParts {
  readonly ui: Ui;
  readonly store: Slots;
  readonly attempt: Attempt;
  read(text: string): LoadedGame;
  /** Called when another game, or none, is to be shown, with what the sheets took from it. */
  onChanged(notes: readonly string[]): void;
}

export class SavedGames {
  session: Session | null = null;

  constructor(private readonly parts: SavedGamesParts) {}

  async open(slot: Slot): Promise<void> {
    if (await this.saveRunningGame()) await this.takeUp(slot);
  }

  /** Takes a free slot, and asks only when there is none. */
  async startInFreeSlot(game: LoadedGame): Promise<void> {
    const { store, ui, attempt } = this.parts;
    if (!(await this.saveRunningGame())) return;
    // Storage that did not answer is not waited for again: the game finds its slot when it is saved.
    if (store.readingTrouble.value === null) await store.refresh();
    if (isMarket(game.world)) return this.startWeek(game);
    if (!store.areAllFull) {
      this.play(game, store.autosaverFor(neverStored())).save(occasionToStart(game));
      return;
    }
    const replace = async (slot: Slot) => {
      if (await this.replace(slot, game, writeSave(game.world), newStamp())) this.session?.save(occasionToStart(game));
    };
    ui.open({ kind: 'slotsFull', choose: (slot) => void attempt('failed.start', () => replace(slot)) });
  }

  /** It keeps its stamp, by which the storage knows that it need not be kept twice. */
  async restore(slot: Slot, { text, stamp }: InspectedBackup): Promise<void> {
    await this.replace(slot, this.parts.read(text), text, stamp);
  }

  async resume(text: string, standing: Standing): Promise<void> {
    const game = this.parts.read(text);
    await this.keepWhatIsLost(standing.slot, game, text);
    this.play(game, this.parts.store.autosaverFor(standing)).save('idle');
  }

  async erase(slot: Slot): Promise<void> {
    if (this.session?.autosaver.slot === slot) await this.quit();
    if (this.session?.autosaver.slot === slot) return;
    await this.parts.store.replace(slot, null);
    this.session?.save('idle');
    await this.parts.store.refresh();
  }

  /** Carries on here from the other tab's progress. */
  async takeOver(): Promise<void> {
    const { session } = this;
    const slot = session?.autosaver.slot;
    if (!slot) return;
    await this.open(slot);
    if (this.session !== session) this.session?.save('decision');
  }

  async recover(): Promise<void> {
    const { session } = this;
    if (!session) return;
    await session.autosaver.settled();
    this.play(this.parts.read(session.currentSave()), session.autosaver);
  }

  /** The session stays if the player will not lose it. */
  async quit(): Promise<void> {
    const { store } = this.parts;
    if (!(await this.saveRunningGame())) return;
    await store.refresh();
    this.session = null;
    store.stopSaving();
    this.parts.onChanged([]);
  }

  /** The same session in a world that was built from other sheets. */
  carryOnAs(game: LoadedGame): void {
    const { session } = this;
    if (!session) return;
    // If this fails, so does saving, and the warning on screen says so.
    this.keepWhatIsLost(session.autosaver.slot, game, session.lastGood).catch(() => null);
    game.world.commands.push(...session.world.commands);
    this.session = new Session(game.world, session.autosaver);
    this.session.bot = session.bot;
  }

  /** A week that is over gives way and rolls out of the backups. One that is not is kept among them for good. */
  private async startWeek(game: LoadedGame): Promise<void> {
    const { store } = this.parts;
    const last = store.saveIn(MARKET_SLOT);
    if (last && (last.summary?.marketState ?? 'open') === 'open') {
      await this.replace(MARKET_SLOT, game, writeSave(game.world), newStamp());
      return;
    }
    const standing = { ...neverStored(), slot: MARKET_SLOT, over: [last?.stamp ?? null] } as const;
    this.play(game, store.autosaverFor(standing)).save(occasionToStart(game));
  }

  private async takeUp(slot: Slot): Promise<void> {
    const { store, ui } = this.parts;
    await store.refresh();
    const trouble = store.readingTrouble.value;
    if (trouble) throw new SaveError(readingTroubleText(trouble));
    const save = store.saveIn(slot);
    if (!save) throw new SaveError(t('failed.emptySlot', { slot }));
    if (save.damage !== null) {
      ui.open({ kind: 'damaged', slot, cause: save.damage, backup: lastGood(await store.backupsOf(slot)) });
      return;
    }
    await this.resume(save.text, storedAs(slot, save.stamp));
  }

  private async replace(slot: Slot, game: LoadedGame, text: string, stamp: string): Promise<boolean> {
    const { store } = this.parts;
    if (!(await this.saveRunningGame())) return false;
    await this.keepWhatIsLost(slot, game, text);
    await store.replace(slot, { text, stamp, savedAt: Date.now() });
    this.play(game, store.autosaverFor(storedAs(slot, stamp)));
    return true;
  }

  private async keepWhatIsLost(slot: Slot | null, { notes }: LoadedGame, before: string): Promise<void> {
    if (slot !== null && notes.length > 0) await this.parts.store.keepBackup(slot, before);
  }

  private play({ world, notes }: LoadedGame, autosaver: Autosaver): Session {
    // Whoever opens this save may never have seen the panel.
    for (const system of stoppedSystems(world)) world.commands.push({ type: 'switchSystem', system, isOn: true });
    const session = new Session(world, autosaver);
    this.session = session;
    this.parts.ui.keeping.askToKeep();
    this.parts.onChanged(notes);
    return session;
  }

  /** Saves the running game, if any. Resolves to whether it may be left. */
  private async saveRunningGame(): Promise<boolean> {
    const { session } = this;
    const { store, ui } = this.parts;
    if (!session) return true;
    session.saveLastGood();
    await session.autosaver.settled();
    if (!isStoredNowhere({ saveStatus: store.status })) return true;
    return new Promise((answer) => {
      const dialog = { kind: 'unsaved', leave: () => answer(true) } as const;
      ui.open(dialog);
      const stopWatching = ui.dialogs.subscribe((open) => {
        if (open.includes(dialog)) return;
        stopWatching();
        answer(false);
      });
    });
  }
}

const occasionToStart = ({ world }: LoadedGame) => (tickOf(world) === 0 ? 'morning' : 'decision');
