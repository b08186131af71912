/** Status icons, each with its explanation on pointing, focus or tap. */
import type { StatusView } from '#src/views/statuses.ts';
import { Icon, iconOrSparkle } from './Glyphs.tsx';

export function Statuses({ statuses }: { statuses: readonly StatusView[] }) {
  return (
    <span class="statuses">
      {statuses.map(({ id, name, icon, text, stacks, secondsLeft }) => (
        <button type="button" key={id} class={`status status-${icon}`} aria-label={`${name}: ${text}`}>
          <Icon name={iconOrSparkle(icon)} />
          <span class="explanation" aria-hidden="true">
            <b>
              {name}
              {stacks > 1 && ` ×${stacks}`}
              {secondsLeft !== null && ` · ${secondsLeft} s`}
            </b>
            {text}
          </span>
        </button>
      ))}
    </span>
  );
}
