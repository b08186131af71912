/** An order's three marks, each with what the solver knows of a way to it. */
import type { Problem, Reach, ThreeMarks } from '#components/orders/shapes.ts';
import { Icon, Pip } from '#src/ui/parts/Glyphs.tsx';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { keyOf } from './problem-key.ts';

const REACH_ICONS = { found: 'animal', impossible: 'lock' } as const;

/** undefined while the solver thinks. */
export function useReach(problem: Problem | null): readonly Reach[] | undefined {
  const ui = useUi();
  const ask = async () => problem && (await ui.advisor().reachOfMarks(problem));
  return useAnswer(problem ? keyOf(problem) : '', ask) ?? undefined;
}

interface MarkRowProps {
  readonly marks: ThreeMarks;
  /** Of the potion that is held against them. */
  readonly potency?: number;
  readonly reaches?: readonly Reach[];
}

export function MarkRow({ marks, potency = -1, reaches }: MarkRowProps) {
  return (
    <span class="marks" role="group" aria-label={t('marks.label')}>
      {marks.map((mark, index) => {
        const reach = reaches?.[index] ?? 'unknown';
        const label = t('marks.mark', { stars: index + 1, potency: mark, reach });
        return (
          <span
            class={`mark ${potency >= mark ? 'passed' : ''}`}
            data-reach={reach}
            role="img"
            aria-label={label}
            title={label}
          >
            <span class="mark-stars">
              {marks.slice(0, index + 1).map(() => (
                <Pip stuff="potency" />
              ))}
            </span>
            <b>{mark}</b>
            <span class="mark-reach">{reach === 'unknown' ? reaches && '?' : <Icon name={REACH_ICONS[reach]} />}</span>
          </span>
        );
      })}
    </span>
  );
}
