/** What the shell can show instead of the player's game: the title's shop, a sandbox or a replay. */
import type { Content } from '#components/core/content.ts';
import type { World } from '#components/world.ts';
import { type Driver, practice, puzzleSandbox, showcase, talismanSandbox } from '#src/loop/drivers.ts';
import type { ShownPuzzle } from '#src/puzzles/shown.ts';
import type { Replay } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** The one on show, begun again with other sheets; null in the player's game. A replay gives way to the title. */
export function restartedScreen(
  { screen, view }: Ui,
  content: Content,
  game: World | undefined,
  puzzle: ShownPuzzle | null,
): Driver | null {
  if (screen.peek() === 'shop') return null;
  if (screen.peek() !== 'sandbox') return showcase(content);
  if (view.peek().day.sandbox === 'talisman') return talismanSandbox(content);
  if (game && view.peek().day.sandbox === 'practice') return practice(game);
  return puzzle && puzzleSandbox(puzzle);
}

export function reportReplay(ui: Ui, { world, recordedHash }: Replay): void {
  const hash = hashState(world);
  const verdict = hash === recordedHash ? t('replay.matches') : t('replay.differs', { hash: recordedHash ?? '–' });
  ui.open({ kind: 'message', title: t('replay.over'), lines: [t('replay.hash', { hash }), verdict] });
}
