/** The supplier's page of charms. */
import { Buy } from '#src/supplier/ui/Buy.tsx';
import type { OfferView } from '#src/supplier/view/offers.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { CharmCard } from './CharmCard.tsx';
import { Match } from './DraftWindow.tsx';
import { CharmsButton } from './HookRail.tsx';

export function CharmsOnSale({ offers }: { offers: readonly OfferView[] }) {
  const { read } = useUi();
  return (
    <>
      <p class="charms-on-sale">
        {t('supplier.charms', { isAny: offers.length > 0 })} <CharmsButton class="button plum square" />
      </p>
      <ul class="charm-grid roomy" data-focus-group>
        {offers.map((offer) => (
          <li key={offer.id}>
            <CharmCard charm={read.charm(offer.item)}>
              <Match charm={read.charm(offer.item)} />
            </CharmCard>
            <Buy offer={offer} />
          </li>
        ))}
      </ul>
    </>
  );
}
