/** The keeper's vitality, mana and statuses, and the guardian's bar. */
import type { IconName } from '#components/core/icons.ts';
import type { DelveView, Gauge } from '#src/cellar/view/delve.ts';
import { StatusIcons } from '#src/statuses/ui/Statuses.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { t } from '#systems/core/rules/index.ts';

const LOW = 0.3;

/** The pale part lags behind, to show how much a blow took. */
function Bar({ share }: { share: number }) {
  const style = { scale: `${share} 1` };
  return (
    <>
      <i class="lost" style={style} />
      <i style={style} />
    </>
  );
}

function Row({ kind, gauge: { value, most } }: { kind: IconName & ('vitality' | 'mana'); gauge: Gauge }) {
  const share = most > 0 ? value / most : 0;
  return (
    <div
      class={`gauge ${kind} ${share < LOW ? 'low' : ''}`}
      role="meter"
      aria-label={t(`cellar.${kind}`)}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={most}
    >
      <Icon name={kind} />
      <span class="meter">
        <Bar share={share} />
      </span>
      <b>{value}</b>
    </div>
  );
}

export function Vitals({ view: { vitality, mana, statuses } }: { view: DelveView }) {
  return (
    <div class="vitals">
      <div class="wood">
        <Row kind="vitality" gauge={vitality} />
        <Row kind="mana" gauge={mana} />
      </div>
      <StatusIcons statuses={statuses} most={Infinity} />
    </div>
  );
}

export function GuardianBar({ guardian }: Pick<DelveView, 'guardian'>) {
  if (!guardian) return null;
  const { name, health, phasesAt } = guardian;
  return (
    <div class="guardian wood" role="meter" aria-label={name} aria-valuenow={Math.ceil(health * 100)}>
      <b>{name}</b>
      <span class="meter">
        <Bar share={health} />
        {phasesAt.map((percent) => (
          <span key={percent} class="notch" style={{ left: `${percent}%` }} />
        ))}
      </span>
    </div>
  );
}
