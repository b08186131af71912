/** Frames come faster than ticks, and a tick takes one command. So that steering never queues up, it is merged. */
import type { Command } from '#systems/commands.ts';

/** Folds the leading controls into one: the latest move, with the first press. A second press waits its turn. */
export function mergeControls(queue: Command[]): void {
  for (;;) {
    const [first, next] = queue;
    if (first?.type !== 'control' || next?.type !== 'control') return;
    if (first.act !== 'none' && next.act !== 'none') return;
    queue.splice(0, 2, first.act === 'none' ? next : { ...first, moveX: next.moveX, moveZ: next.moveZ });
  }
}
