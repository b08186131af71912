/** The supplier's page: crates, singles or upgrades. */
import { CharmsOnSale } from '#src/charms/ui/CharmsOnSale.tsx';
import { CardFace } from '#src/ingredients/ui/CardFace.tsx';
import type { OfferView } from '#src/supplier/view/offers.ts';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { Buy } from './Buy.tsx';
import { Crates } from './Crates.tsx';

const PAGES = ['crates', 'singles', 'charms', 'upgrades'] as const;
type Page = (typeof PAGES)[number];
/** All else is among the upgrades. */
const PAGE_OF: Partial<Record<OfferView['grants'], Page>> = {
  crate: 'crates',
  ingredient: 'singles',
  boughtCharm: 'charms',
};

function Singles({ offers }: { offers: readonly OfferView[] }) {
  const { read } = useUi();
  return (
    <>
      <p>{t('supplier.singles')}</p>
      <ul class="singles">
        {offers.map((offer) => (
          <li key={offer.id}>
            <CardFace card={read.ingredient(offer.item)} copies={offer.amount} />
            <Buy offer={offer} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Upgrades({ offers }: { offers: readonly OfferView[] }) {
  const { art } = useUi();
  return (
    <ul class="upgrades" data-focus-group>
      {offers.map((offer) => (
        <li key={offer.id}>
          <img src={art.prop(offer.item || offer.grants)} alt="" />
          <div>
            <h3>{offer.name}</h3>
            <p>{offer.text}</p>
            {offer.rivals.length > 0 && (
              <p class="rules-out">{t('supplier.rulesOut', { names: listed(offer.rivals) })}</p>
            )}
            {offer.buy.refusal && <p class="short">{refusalText(offer.buy.refusal)}</p>}
          </div>
          <Buy offer={offer} />
        </li>
      ))}
    </ul>
  );
}

export function Supplier() {
  const ui = useUi();
  const page = ui.supplierPage.value;
  const { offers } = ui.view.value.supplier;
  const wares = (name: Page) => offers.filter(({ grants }) => (PAGE_OF[grants] ?? 'upgrades') === name);
  const affordable = wares('upgrades').filter(({ grants, buy }) => grants === 'building' && !buy.refusal).length;
  const show = (name: Page) => (
    <>
      {t(`supplier.page.${name}`)}
      {name === 'upgrades' && affordable > 0 && <span class="badge">{affordable}</span>}
    </>
  );
  return (
    <section class="supplier" aria-label={t('supplier.label')}>
      <header>
        <h2>{t('supplier.title')}</h2>
        <Tabs
          label={t('supplier.pages')}
          values={PAGES.filter((name) => name === page || wares(name).length > 0)}
          chosen={page}
          onChoose={(chosen) => (ui.supplierPage.value = chosen)}
          show={show}
        />
      </header>
      <div class="wares">
        {page === 'crates' && <Crates offers={wares(page)} />}
        {page === 'singles' && <Singles offers={wares(page)} />}
        {page === 'charms' && <CharmsOnSale offers={wares(page)} />}
        {page === 'upgrades' && <Upgrades offers={wares(page)} />}
      </div>
    </section>
  );
}
