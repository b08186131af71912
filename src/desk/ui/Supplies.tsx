/** What the figure on the tablet is good for, and the wax to seal it with. */
import type { DeskView, TabletView } from '#src/desk/view/desk.ts';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { t } from '#systems/core/rules/index.ts';

export function Worth({ tablet: { grade, gradeAsDrawn, isSpent, isHinted, isSolved } }: { tablet: TabletView }) {
  const atPar = !isSolved && grade > gradeAsDrawn ? grade : 0;
  return (
    <p class="figure-worth">
      <Icon name="stars" /> {t('desk.worth', { grade: gradeAsDrawn, atPar, isSpent, isHinted })}
    </p>
  );
}

export function Wax({ desk: { wax, daysUntilWax } }: { desk: DeskView }) {
  return (
    <p>
      <Icon name="tip" /> {t('desk.wax', { wax, days: daysUntilWax ?? 0 })}
    </p>
  );
}
