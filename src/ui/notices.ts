/** Short-lived messages: toasts, things that customers say, and what is said to a screen reader. */
import { signal } from '@preact/signals';
import type { Serial } from '#components/core/serial.ts';
import type { Phrase } from '#components/effects/language.ts';

export interface Notice {
  readonly id: number;
  readonly words: Phrase;
  readonly tone: 'good' | 'bad' | 'plain';
  /** The customer who says it; null for a toast. */
  readonly speaker: Serial | null;
  readonly until: number;
}

const SHOWN_SECONDS = 4.5;
const ANNOUNCEMENTS_KEPT = 8;

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly announced = signal<readonly { readonly id: number; readonly text: string }[]>([]);
  private fresh: Notice[] = [];
  private now = 0;
  private nextId = 0;

  /** Replaces whatever the same speaker was saying. */
  add(words: Phrase | string, tone: Notice['tone'], speaker: Serial | null = null): void {
    const notice = {
      id: this.nextId++,
      words: typeof words === 'string' ? [words] : words,
      tone,
      speaker,
      until: this.now + SHOWN_SECONDS,
    };
    this.shown.value = [...this.shown.value.filter((other) => other.speaker !== speaker), notice];
    this.fresh.push(notice);
  }

  dropToast(): void {
    this.shown.value = this.shown.value.filter(({ speaker }) => speaker !== null);
  }

  announce(text: string): void {
    this.announced.value = [...this.announced.peek(), { id: this.nextId++, text }].slice(-ANNOUNCEMENTS_KEPT);
  }

  /** Returns the notices added since the last call. */
  advance(seconds: number): readonly Notice[] {
    this.now += seconds;
    const alive = this.shown.value.filter((notice) => notice.until > this.now);
    if (alive.length < this.shown.value.length) this.shown.value = alive;
    return this.fresh.splice(0);
  }
}
