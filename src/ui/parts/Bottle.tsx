/** A potion on the rack, as a button. */
import type { PotionView } from '#src/orders/view/orders.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

interface BottleProps {
  readonly potion: PotionView;
  readonly isChosen?: boolean;
  readonly onClick: () => void;
}

export function Bottle({ potion: { type, colour, counts, fits }, isChosen, onClick }: BottleProps) {
  const label = t('potion.label', { type: type.name, potency: counts.potency, fits });
  return (
    <button
      type="button"
      class={fits ? 'bottle fits' : 'bottle'}
      aria-label={label}
      aria-pressed={isChosen}
      onClick={onClick}
    >
      <img src={useUi().art.potion(colour, type.bottle)} alt="" />
      <b>
        {counts.potency}
        {fits && '✓'}
      </b>
    </button>
  );
}
