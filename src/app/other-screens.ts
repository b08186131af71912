/** What the shell can show instead of the player's game: the title's shop, a sandbox or a replay. */
import type { Content } from '#components/core/content.ts';
import type { World } from '#components/world.ts';
import { dailyPuzzle, type Driver, practice, showcase, talismanSandbox } from '#src/loop/drivers.ts';
import { contentCarrying } from '#src/packs/carried.ts';
import type { Replay } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** The one on show, begun again with other sheets; null in the player's game. A replay gives way to the title. */
export function restartedScreen(
  { screen, view }: Ui,
  content: Content,
  game: World | undefined,
  puzzleSeed: string,
): Driver | null {
  if (screen.peek() === 'shop') return null;
  if (screen.peek() !== 'sandbox') return showcase(content);
  if (view.peek().day.sandbox === 'talisman') return talismanSandbox(content);
  return game && view.peek().day.sandbox === 'practice'
    ? practice(game)
    : dailyPuzzle(contentCarrying(content, []).content, puzzleSeed);
}

export function reportReplay(ui: Ui, { world, recordedHash }: Replay): void {
  const hash = hashState(world);
  const verdict = hash === recordedHash ? t('replay.matches') : t('replay.differs', { hash: recordedHash ?? '–' });
  ui.open({ kind: 'message', title: t('replay.over'), lines: [t('replay.hash', { hash }), verdict] });
}

/** The seed of the daily puzzle: the player's own date, as 2031-02-28. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}
