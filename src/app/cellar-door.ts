/** Loads the cellar's picture, interface, input and sound when they are first wanted, and passes each frame on to them. */
import { computed } from '@preact/signals';
import type { GameEvent } from '#components/data/events.ts';
import { t } from '#rules/text.ts';
import { messageOf } from '#src/save/errors.ts';
import type { Cellar, CellarNeeds } from './cellar.ts';

export class CellarDoor {
  private cellar: Cellar | null = null;

  constructor(private readonly needs: CellarNeeds) {
    const { cellar, view } = needs.ui;
    // A run that is opened from the title shows nothing until it has been drawn, so no screen of its own can ask.
    const isNeeded = computed(() => cellar.isWanted.value || view.value.cellar.isDelving);
    const stopWaiting = isNeeded.subscribe((needed) => {
      if (!needed) return;
      stopWaiting();
      void this.open();
    });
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

  private async open(): Promise<void> {
    try {
      const { Cellar } = await import('./cellar.ts');
      this.cellar = new Cellar(this.needs);
      await this.cellar.openPicture();
    } catch (error) {
      const lines = [messageOf(error), t('cellar.failed.advice')];
      this.needs.ui.dialogs.value = [{ kind: 'message', title: t('cellar.failed'), lines }];
    }
  }
}
