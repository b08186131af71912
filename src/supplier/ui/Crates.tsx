/** The crates on sale, open, so that they can be held against the board. */
import { cardColours, keepsText, kindText, Rules } from '#src/ingredients/ui/CardFace.tsx';
import type { CrateEntry, OfferView } from '#src/supplier/view/offers.ts';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Buy } from './Buy.tsx';

function Entry({ entry: { id, copies, isNew } }: { entry: CrateEntry }) {
  const { read, art } = useUi();
  const card = read.ingredient(id);
  return (
    <li class={card.rarity} style={cardColours(card)}>
      <span class="crate-art">
        <img src={art.ingredient(id)} alt="" />
        {copies > 1 && <b>×{copies}</b>}
      </span>
      <p>
        <span class="card-name" title={kindText(card)}>
          {card.name} <Icon name={card.source} />
          {card.keeps !== null && (
            <span role="img" aria-label={keepsText(card.keeps)} title={keepsText(card.keeps)}>
              <Icon name="hourglass" />
            </span>
          )}
          {isNew && <em>{t('supplier.new')}</em>}
        </span>
        <Rules card={card} />
      </p>
    </li>
  );
}

function Crate({ offer }: { offer: OfferView }) {
  const { art, consideredCrate } = useUi();
  const { id, name, amount, contents, buy } = offer;
  const isBought = buy.refusal?.reason === 'sold out';
  const consider = () => (consideredCrate.value = id);
  return (
    <li class={isBought ? 'bought' : ''} onPointerEnter={consider} onFocusIn={consider}>
      <button
        type="button"
        class="crate-lid"
        aria-pressed={!isBought && consideredCrate.value === id}
        aria-label={t('supplier.consider', { name, count: amount })}
        onClick={consider}
      >
        <img src={art.prop('crate')} alt="" />
        <b>{name}</b>
        <small>{t('supplier.size', { count: amount })}</small>
      </button>
      <Scroller class="crate-contents">
        <ul>
          {contents.map((entry) => (
            <Entry key={entry.id} entry={entry} />
          ))}
        </ul>
      </Scroller>
      <Buy offer={offer} />
    </li>
  );
}

export function Crates({ offers }: { offers: readonly OfferView[] }) {
  return (
    <ul class="crates">
      {offers.map((offer) => (
        <Crate key={offer.id} offer={offer} />
      ))}
    </ul>
  );
}
