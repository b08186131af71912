/** Keeps play statistics of the player's own game, on this device, for as long as the option is on. */
import { effect } from '@preact/signals';
import type { GameEvent } from '#components/core/events.ts';
import { has } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { newStamp } from '#src/save/autosaver.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import type { Fact } from '#src/stats/facts.ts';
import { Journal } from '#src/stats/journal.ts';
import { Observer, stopIn } from '#src/stats/observer.ts';
import type { Ui } from '#src/ui/state.ts';
import { isMarket, shopOf } from '#systems/core/index.ts';

const NOTE_KEY = 'statistics';

export const openJournal = (): Journal =>
  new Journal({ read: () => readNote(NOTE_KEY), write: (value) => writeNote(NOTE_KEY, value) }, newStamp);

export class Statistics {
  private readonly ui: Ui;
  private watched: { world: World; observer: Observer } | null = null;

  constructor(ui: Ui) {
    this.ui = ui;
    effect(() => {
      if (!ui.options.value.keepsStatistics) ui.journal.erase();
    });
    ui.hint.subscribe((hint) => hint && this.watched?.observer.onHint(hint.customer));
    // An export is made in the middle of a sitting, which may be the last.
    ui.dialogs.subscribe((open) => open.at(-1)?.kind === 'statistics' && this.noteStop());
    document.addEventListener('visibilitychange', () => document.hidden && this.noteStop());
    addEventListener('pagehide', () => this.noteStop());
  }

  /** Call it once a frame, with the world on show. Practice, market weeks, replays and the title screen are not counted. */
  onFrame(world: World, events: readonly GameEvent[]): void {
    const played = this.ui.screen.peek() === 'shop' && !isMarket(world) ? world : null;
    if (played !== (this.watched?.world ?? null)) {
      this.noteStop();
      this.watched = played && { world, observer: new Observer(world, openJournal()) };
      this.keep(this.watched?.observer.opening() ?? []);
    }
    const facts = this.watched?.observer.observe(events, this.ui.view.peek().inHand?.serial) ?? [];
    if (facts.length > 0) this.keep(facts);
  }

  private noteStop(): void {
    if (this.watched) this.keep([stopIn(this.watched.world)]);
  }

  /** A game that the workbench has changed says nothing about how people play. */
  private keep(facts: readonly Fact[]): void {
    const world = this.watched?.world;
    if (!world || has(world, shopOf(world), world.components.Tuned)) return;
    if (this.ui.options.peek().keepsStatistics) this.ui.journal.add(facts, new Date());
  }
}
