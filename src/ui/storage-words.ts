/** What the player is told when games cannot be saved or read. */
import type { SaveStatus, StorageTrouble } from '#src/save/autosaver.ts';
import { t } from '#systems/core/rules/index.ts';

export function savingTroubleText(status: SaveStatus): string | null {
  switch (status.state) {
    case 'other tab':
      return t('saving.otherTab');
    case 'no slot':
      return t('saving.noSlot');
    case 'no storage':
      return t('saving.noStorage');
    case 'failed':
      return t('saving.failed', { cause: status.cause });
    default:
      return null;
  }
}

export const readingTroubleText = (trouble: StorageTrouble): string =>
  trouble.state === 'failed' ? t('slots.unreadable', { cause: trouble.cause }) : t('saving.noStorage');
