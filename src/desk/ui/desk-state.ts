/** What the interface remembers about the talisman desk. None of it is game state. */
import { signal } from '@preact/signals';
import type { Line } from '#components/desk/shapes.ts';

export function createDeskState() {
  return {
    /** The dot that a stroke is being considered to. */
    aimed: signal<number | null>(null),
    wantsHint: signal(false),
    /** The lines that the latest stroke broke. */
    shattered: signal<readonly Line[]>([]),
  };
}
