/** The button that buys an offer. */
import type { OfferView } from '#src/supplier/view/offers.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { priceText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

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
