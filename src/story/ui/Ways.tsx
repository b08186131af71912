/** On a ticket: the two potions that would each answer it, and which of them is in the pot. */
import { useReach } from '#src/orders/ui/MarkRow.tsx';
import type { WayView } from '#src/orders/view/orders.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { narrowedTo } from '#systems/orders/rules/index.ts';

function Way({ way, isTaken }: { way: WayView; isTaken: boolean }) {
  const { unsparingProblem: problem, inHand } = useUi().view.value;
  const isToday = inHand?.order?.dueInDays === 0;
  const isShut = useReach(problem && isToday ? narrowedTo(problem, way.condition) : null)?.[0] === 'impossible';
  return (
    <li class={isTaken ? 'taken' : ''} aria-current={isTaken}>
      <b>{way.label}</b>
      <span>
        <Words phrase={way.wording} />
      </span>
      {isShut && (
        <small>
          <Icon name="lock" /> {t('ways.shut')}
        </small>
      )}
    </li>
  );
}

export function Ways({ ways, taken }: { ways: readonly WayView[]; taken: string | null }) {
  if (ways.length === 0) return null;
  return (
    <ul class="ways" aria-label={t('ways.label')}>
      {ways.map((way) => (
        <Way key={way.id} way={way} isTaken={way.id === taken} />
      ))}
    </ul>
  );
}
