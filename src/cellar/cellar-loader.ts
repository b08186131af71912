/** Loads the cellar's picture, interface, input and sound when they are first wanted, and passes each frame on to them. */
import { computed } from '@preact/signals';
import type { GameEvent } from '#components/core/events.ts';
import type { Cellar, CellarDependencies } from './cellar.ts';

export class CellarLoader {
  private cellar: Cellar | null = null;
  private opening: Promise<true> | undefined;

  constructor(private readonly needs: CellarDependencies) {
    const { cellar, view } = needs.ui;
    // A run that is opened from the title shows nothing until it has been drawn, so no screen of its own can ask.
    for (const need of [cellar.isWanted, computed(() => view.value.cellar.isDelving)]) {
      need.subscribe((isNeeded) => isNeeded && void this.knock());
    }
  }

  /** True while the keeper is below and cannot yet be seen. The game waits. */
  get isInTheDark(): boolean {
    return this.needs.ui.view.peek().cellar.isDelving && !this.cellar?.isReady;
  }

  beforeTicks(seconds: number): void {
    this.cellar?.beforeTicks(seconds);
  }

  afterDrawing(seconds: number, events: readonly GameEvent[]): void {
    this.cellar?.afterDrawing(seconds, events);
  }

  /** A failure is told again each time that the cellar is wanted. */
  private async knock(): Promise<void> {
    const { ui } = this.needs;
    this.opening ??= this.open();
    if (await ui.watchLoad('cellar', this.opening)) return;
    ui.cellar.isWanted.value = false;
    // The window that stood in for the lift would wait for ever.
    if (!this.cellar) ui.dialogs.value = ui.dialogs.peek().filter(({ kind }) => kind !== 'cellar');
  }

  private async open(): Promise<true> {
    const { Cellar } = await import('./cellar.ts');
    this.cellar = new Cellar(this.needs);
    await this.cellar.openPicture();
    return true;
  }
}
