/** The supplier's page: crates and singles, or upgrades. */
import { CardFace } from '#src/ingredients/ui/CardFace.tsx';
import type { OfferView } from '#src/supplier/view/offers.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { priceText, refusalText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

const PAGES = ['ingredients', 'upgrades'] as const;

export function Buy({ offer: { name, price, buy, grants } }: { offer: OfferView }) {
  const done =
    buy.refusal?.reason === 'sold out' && (grants === 'crate' ? t('supplier.ordered') : t('supplier.bought'));
  return (
    <ActionButton
      class="button teal"
      action={buy}
      label={done ? `${name}: ${done}` : t('supplier.buy', { name, price: priceText(price) })}
    >
      {done || (grants === 'crate' && t('supplier.order'))}
      {!done && <PriceTag price={price} />}
    </ActionButton>
  );
}

function Ingredients() {
  const ui = useUi();
  const { offers } = ui.view.value.supplier;
  const granting = (kind: OfferView['grants']) => offers.filter(({ grants }) => grants === kind);
  return (
    <>
      <h3>{t('supplier.crates')}</h3>
      <ul class="crates">
        {granting('crate').map((offer) => (
          <li key={offer.id}>
            <img src={ui.art.prop('crate')} alt="" />
            <p>
              <b>{offer.name}</b>
              {offer.text}
            </p>
            <Buy offer={offer} />
          </li>
        ))}
      </ul>
      <h3>{t('supplier.singles')}</h3>
      <ul class="singles">
        {granting('ingredient').map((offer) => (
          <li key={offer.id}>
            <CardFace card={ui.read.ingredient(offer.item)} copies={offer.amount} />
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
  const upgrades = ui.view.value.supplier.offers.filter(({ grants }) => grants !== 'crate' && grants !== 'ingredient');
  const affordable = upgrades.filter(({ grants, buy }) => grants === 'building' && !buy.refusal).length;
  const show = (name: (typeof PAGES)[number]) => (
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
          values={PAGES}
          chosen={page}
          onChoose={(chosen) => (ui.supplierPage.value = chosen)}
          show={show}
        />
      </header>
      <div class="wares">{page === 'ingredients' ? <Ingredients /> : <Upgrades offers={upgrades} />}</div>
    </section>
  );
}
