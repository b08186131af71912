/** The hint on show. One that would lower the figure's grade is agreed to first, and each is noted before it is seen. */
import { useEffect } from 'preact/hooks';
import type { TalismanHint } from '#components/desk/shapes.ts';
import type { DeskView, TabletView } from '#src/desk/view/desk.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

const MOST_REMEMBERED = 200;

export interface Hinting {
  /** undefined while it is being worked out, and null unless it is on show. */
  readonly hint: TalismanHint | null | undefined;
  readonly isShown: boolean;
  /** What it would cost, while that awaits an answer. */
  readonly warning: string | null;
  readonly agree: () => void;
}

export function useHint({ hintedGrade: most }: DeskView, tablet: TabletView): Hinting {
  const ui = useUi();
  const { attempt, key, grade, isSolved, isHinted, isSpent } = tablet;
  const { hintedFigures } = ui.options.value;
  const isFree = Boolean(ui.view.value.day.sandbox);
  const isWanted = ui.desk.wantsHint.value && !isSolved;
  const isRemembered = hintedFigures.includes(key);
  const isCostly = isFree ? hintedFigures.length === 0 : !isHinted && !isSpent && grade > most;
  const agree = () => ui.setOptions({ hintedFigures: [...hintedFigures, key].slice(-MOST_REMEMBERED) });

  // The browser's list carries a hint over from the title screen, a link or an earlier save.
  useEffect(() => {
    if (isWanted && !isCostly && !isRemembered) agree();
    if (isRemembered && !isHinted && !isFree) ui.send({ type: 'takeHint' });
  }, [key, isWanted, isCostly, isRemembered, isHinted]);

  const isShown = isWanted && isRemembered;
  const hint = useAnswer(JSON.stringify([isShown, attempt]), async () =>
    isShown ? await ui.advisor().talismanHint(attempt) : null,
  );
  const cost = isFree ? t('desk.hint.cost.free', { most }) : t('desk.hint.cost', { most, grade });
  return { hint: isShown ? hint : null, isShown, warning: isWanted && isCostly && !isRemembered ? cost : null, agree };
}
