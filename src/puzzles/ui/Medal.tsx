/** Bronze, silver or gold for one, two or three stars. */
import { t } from '#systems/core/rules/index.ts';

export function PuzzleMedal({ stars }: { stars: number }) {
  const label = t('puzzle.medal', { stars });
  return (
    <span class={`puzzle-medal medal-${stars}`} role="img" aria-label={label} title={label}>
      {'★'.repeat(stars)}
    </span>
  );
}
