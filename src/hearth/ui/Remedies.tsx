/** The morning's hand of remedy cards. */
import type { HearthView } from '#src/hearth/view/hearth.ts';
import { Icon, iconOrSparkle } from '#src/ui/parts/Glyphs.tsx';
import { t } from '#systems/core/rules/index.ts';
import { Effect } from './EnergyIcons.tsx';
import type { Gesture } from './gesture.ts';
import { effectText } from './hearth-words.ts';

export function Remedies({
  hearth: { hand, momentsLeft, arrange },
  gesture,
}: {
  hearth: HearthView;
  gesture: Gesture;
}) {
  const held = gesture.held.value;
  const heldCard = held && 'card' in held ? held.card : null;
  return (
    <div class="remedies" role="group" aria-label={t('hearth.remedies')} data-focus-group>
      {hand.map((remedy) => {
        const { id, name, icon, path, cost, text } = remedy;
        return (
          <button
            type="button"
            key={id}
            class={`remedy path-${path} ${cost > momentsLeft || arrange.refusal ? 'too-dear' : ''}`}
            aria-label={name}
            aria-description={`${effectText(remedy)} ${t('remedy.moments', { cost })}`}
            aria-pressed={id === heldCard}
            title={text}
            onPointerDown={(event) => gesture.grip({ card: id }, event)}
            onClick={() => (gesture.held.value = id === heldCard ? null : { card: id })}
          >
            <span class="token">
              <Icon name={iconOrSparkle(icon)} />
            </span>
            <span class="remedy-name">{name}</span>
            <Effect remedy={remedy} />
            <span class="remedy-cost">
              {cost}
              <Icon name="hourglass" />
            </span>
          </button>
        );
      })}
    </div>
  );
}
