/** Status icons, and their explanations. */
import type { StatusView } from '#src/statuses/view/statuses.ts';
import { Icon, iconOrSparkle } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** Beyond this, the latest are pictured and the rest counted. */
const MOST_ICONS = 3;

interface StatusProps {
  readonly statuses: readonly StatusView[];
}

function headingOf({ name, stacks, secondsLeft }: StatusView): string {
  const stacked = stacks > 1 ? `${name} ×${stacks}` : name;
  return secondsLeft === null ? stacked : t('status.timed', { name: stacked, seconds: secondsLeft });
}

function StatusIcon({ status: { icon } }: { status: StatusView }) {
  return (
    <span class={`status status-${icon}`}>
      <Icon name={iconOrSparkle(icon)} />
    </span>
  );
}

/** Pointing at the row explains it. */
export function StatusIcons({ statuses, most = MOST_ICONS }: StatusProps & { most?: number }) {
  if (statuses.length === 0) return null;
  const pictured = statuses.length > most ? statuses.slice(1 - most) : statuses;
  return (
    <span class="statuses" aria-hidden="true">
      {pictured.map((status) => (
        <StatusIcon key={status.id} status={status} />
      ))}
      {pictured !== statuses && <b class="status more">+{statuses.length - pictured.length}</b>}
      <span class="explanation">
        {statuses.map((status) => (
          <span key={status.id}>
            <b>{headingOf(status)}</b> {status.text}
          </span>
        ))}
      </span>
    </span>
  );
}

/** One button for the row, so that it is large enough to tap. It opens the explanations. */
export function Statuses({ title, statuses }: StatusProps & { title: string }) {
  const ui = useUi();
  if (statuses.length === 0) return null;
  const label = statuses.map(({ name, text }) => `${name}: ${text}`).join(' ');
  return (
    <button
      type="button"
      class="status-row"
      aria-label={label}
      onClick={() => ui.open({ kind: 'statuses', title, statuses })}
    >
      <StatusIcons statuses={statuses} />
    </button>
  );
}

export function StatusList({ statuses }: StatusProps) {
  if (statuses.length === 0) return null;
  return (
    <ul class="status-list">
      {statuses.map((status) => (
        <li key={status.id}>
          <StatusIcon status={status} />
          <p>
            <b>{headingOf(status)}</b> {status.text}
          </p>
        </li>
      ))}
    </ul>
  );
}
