/** The hook that the hearth charges: how many charges are lit, which charm gets them, and what they make of it. */
import { CharmPicture, CharmRules } from '#src/charms/ui/CharmCard.tsx';
import type { HookChoiceView } from '#src/hearth/view/choices.ts';
import type { TowerView } from '#src/hearth/view/towers.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { shortsAllowed } from '#systems/hearth/rules/index.ts';

/** A cell for each charge, which fills as it is paid for. */
export function ChargeCells({ tower: { charges, short } }: { tower: TowerView }) {
  return (
    <span class="charge-cells" aria-hidden="true">
      {shortsAllowed(charges).map((allowed, index) => {
        const lacking = Math.min(charges[index], Math.max(0, short - allowed));
        const paid = `${(1 - lacking / charges[index]) * 100}%`;
        return (
          <b class={lacking === 0 ? 'lit' : ''} style={{ '--paid': paid }}>
            {lacking === 0 ? '✓' : lacking}
          </b>
        );
      })}
    </span>
  );
}

export function HookChoice({ hooks }: { hooks: readonly HookChoiceView[] }) {
  const ui = useUi();
  if (hooks.length === 0) return <p>{t('charge.none')}</p>;
  const chosen = hooks.find(({ isChosen }) => isChosen);
  return (
    <>
      <div class="hook-choice">
        {hooks.map(({ charm, isChosen, choose }, hook) => (
          <button
            key={hook}
            type="button"
            aria-pressed={isChosen}
            aria-disabled={choose.refusal !== null}
            aria-label={t('charge.choose', { hook: hook + 1, name: charm.name })}
            title={charm.name}
            onClick={() => ui.send(choose.command)}
          >
            <CharmPicture charm={charm} />
          </button>
        ))}
      </div>
      {chosen && (
        <div>
          <b>{t('charge.effect', { name: chosen.charm.name, charge: chosen.charm.charge })}</b>
          <CharmRules charm={{ ...chosen.charm, growth: null }} />
        </div>
      )}
    </>
  );
}
