/** Whatever would lose something for good asks first, and says what. */
import type { Loss } from '#src/views/losses.ts';
import type { Command } from '#systems/commands.ts';
import { t } from '#systems/core/rules/index.ts';
import type { Ui } from './state.ts';
import { bondChangeText } from './words.ts';

/** Commands with a question and an answer of their own, as `ask.<type>` and `ask.<type>.yes` in the catalogue. */
const WORDED = [
  'decline',
  'closeShop',
  'pourAway',
  'serve',
  'brew',
  'passRound',
  'arrangeHearth',
  'sellCharm',
] as const;

function lossText(loss: Loss): string {
  if (loss.kind === 'bond') return t('toast.bond', { name: loss.name, change: bondChangeText(loss) });
  return t(`loss.${loss.kind}`, { name: '', count: 0, ...loss });
}

export function askFirst(ui: Pick<Ui, 'read' | 'ask'>, command: Command, send: (command: Command) => void): void {
  const lines = ui.read.losses(command).map(lossText);
  if (lines.length === 0) return send(command);
  const words = WORDED.find((type) => type === command.type) ?? 'other';
  ui.ask({ title: t(`ask.${words}`), lines, yes: t(`ask.${words}.yes`), onYes: () => send(command) });
}
