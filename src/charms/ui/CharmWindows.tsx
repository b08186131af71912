/** Sealing a finished figure into a charm, and the charms that the keeper has: hung, in the drawer, or on order. */
import type { ComponentChildren } from 'preact';
import type { CharmOrderView, CharmView, OwnedCharmView } from '#src/charms/view/charms.ts';
import { useDesk } from '#src/desk/ui/use-desk.ts';
import type { DeskView } from '#src/desk/view/desk.ts';
import { EffectText } from '#src/ingredients/ui/CardFace.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { coinsText, priceText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';

/** A window hides the toasts, so it repeats the latest. */
function useToast(): string {
  const toast = useUi().notices.shown.value.find(({ speaker }) => speaker === null);
  return toast ? phraseText(toast.words) : '';
}

function CharmRow({ charm, note, children }: { charm: CharmView; note?: string; children: ComponentChildren }) {
  return (
    <li>
      <span class={`charm charm-${charm.place}`}>
        <Icon name={charm.icon} />
      </span>
      <div>
        <p class="entry-heading">
          <b>{charm.name}</b>
          <small>{t('charms.strength', { strength: charm.strength })}</small>
          {note && <small>{note}</small>}
        </p>
        {charm.effects.length > 0 ? charm.effects.map((effect) => <EffectText effect={effect} />) : charm.text}
      </div>
      {children}
    </li>
  );
}

function InkPot({ desk: { ink, inkPerCharm, inkOffers } }: { desk: DeskView }) {
  return (
    <div class="ink-pot">
      <p>
        <Icon name="ink" />{' '}
        {t('charms.ink', { ink, cost: inkPerCharm, coins: coinsText(useUi().view.value.day.coins) })}
      </p>
      {inkOffers.map(({ id, name, price, buy }) => (
        <ActionButton
          key={id}
          class="button teal"
          action={buy}
          label={t('supplier.buy', { name, price: priceText(price) })}
        >
          {t('charms.buyInk')}
          <PriceTag price={price} />
        </ActionButton>
      ))}
    </div>
  );
}

export function SealWindow() {
  const desk = useDesk();
  const offers = desk.tablet?.charms ?? [];
  function orderNote({ id, strength }: CharmView): string | undefined {
    const order = desk.orders.find(({ charm }) => charm.id === id);
    if (!order) return undefined;
    const { name, charm } = order;
    return strength >= charm.strength
      ? t('charms.orderedBy', { name })
      : t('seal.tooWeak', { name, strength: charm.strength });
  }
  const isTooSimple = ({ seal }: (typeof offers)[number]) => seal.refusal?.reason === 'too simple';
  return (
    <Window title={t('seal.title')} class="broad" note={useToast()}>
      <InkPot desk={desk} />
      <div class="page">
        {desk.hooks.map(({ place }) => (
          <section key={place}>
            <h3>{t(`charms.for.${place}`)}</h3>
            <ul class="entries">
              {offers
                .filter((offer) => offer.place === place)
                .map((offer) => (
                  <CharmRow key={offer.id} charm={offer} note={orderNote(offer)}>
                    {isTooSimple(offer) ? (
                      <small>{t('seal.needs')}</small>
                    ) : (
                      <ActionButton
                        class="button teal"
                        action={offer.seal}
                        label={t('seal.label', { name: offer.name })}
                      >
                        {t('seal.button')}
                      </ActionButton>
                    )}
                  </CharmRow>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Window>
  );
}

function Owned({ charm }: { charm: OwnedCharmView }) {
  const verb = charm.isHung ? t('charms.takeDown') : t('charms.hang');
  return (
    <CharmRow charm={charm} note={charm.isHung ? t('charms.hung') : t('charms.inDrawer')}>
      <ActionButton
        class={charm.isHung ? 'button plum' : 'button teal'}
        action={charm.toggle}
        label={`${verb}: ${charm.name}`}
      >
        {verb}
      </ActionButton>
      {!charm.isHung && (
        <ActionButton class="button plum" action={charm.discard}>
          {t('charms.discard')}
        </ActionButton>
      )}
    </CharmRow>
  );
}

function Ordered({ order: { name, charm, pay, daysLeft, handOver } }: { order: CharmOrderView }) {
  const terms = t('charms.terms', { coins: coinsText(pay), daysLeft });
  return (
    <CharmRow charm={charm} note={`${t('charms.orderedBy', { name })}: ${terms}`}>
      {handOver ? (
        <ActionButton class="button gold" action={handOver}>
          {t('step.handOver')}
        </ActionButton>
      ) : (
        <small>{t('charms.notMade')}</small>
      )}
    </CharmRow>
  );
}

export function CharmsWindow() {
  const desk = useDesk();
  return (
    <Window title={t('charms.title')} class="broad" note={useToast()}>
      <InkPot desk={desk} />
      <div class="page" data-focus-group>
        {desk.charms.length === 0 && <p>{t('charms.none')}</p>}
        {desk.orders.length > 0 && (
          <section>
            <h3>{t('book.page.orders')}</h3>
            <ul class="entries">
              {desk.orders.map((order) => (
                <Ordered key={order.regular} order={order} />
              ))}
            </ul>
          </section>
        )}
        {desk.hooks.map(({ place, count, hung }) => (
          <section key={place}>
            <h3>
              {t(`charms.for.${place}`)} <small>{t('charms.hooks', { used: hung.length, count })}</small>
            </h3>
            <ul class="entries">
              {desk.charms
                .filter((charm) => charm.place === place)
                .map((charm) => (
                  <Owned key={charm.serial} charm={charm} />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Window>
  );
}
