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

/** In a contest, the entrant whose score a mark is. */
export interface MarkSetter {
  readonly name: string;
  readonly picture: string;
}

interface MarkRowProps {
  readonly marks: ThreeMarks;
  /** Of the potion that is held against them. */
  readonly potency?: number;
  readonly reaches?: readonly Reach[];
  /** For the second and third marks. The first, which any potion passes, is then left out. */
  readonly setters?: readonly MarkSetter[];
}

export function MarkRow({ marks, potency = -1, reaches, setters }: MarkRowProps) {
  return (
    <span class="marks" role="group" aria-label={t('marks.label')}>
      {marks.map((mark, index) => {
        const reach = reaches?.[index] ?? 'unasked';
        if (setters && index === 0) return null;
        const setter = setters?.[index - 1];
        const label = setter
          ? t('marks.entrant', { name: setter.name, potency: mark, reach })
          : t('marks.mark', { stars: index + 1, potency: mark, reach });
        return (
          <span
            class={`mark ${potency >= mark ? 'passed' : ''}`}
            data-reach={reach}
            role="img"
            aria-label={label}
            title={label}
          >
            {setter ? (
              <img class="portrait mark-face" src={setter.picture} alt="" />
            ) : (
              <span class="mark-stars">
                {marks.slice(0, index + 1).map(() => (
                  <Pip stuff="potency" />
                ))}
              </span>
            )}
            <b>{mark}</b>
            <span class="mark-reach">
              {reach === 'unknown' ? '?' : reach !== 'unasked' && <Icon name={REACH_ICONS[reach]} />}
            </span>
          </span>
        );
      })}
    </span>
  );
}
