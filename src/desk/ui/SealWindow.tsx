/** Spending a finished figure: on a stronger charm, a new one, or a regular's order. */
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CHARM_PLACES, type CharmPlace } from '#components/charms/rows.ts';
import { CharmCard } from '#src/charms/ui/CharmCard.tsx';
import type { DeskView } from '#src/desk/view/desk.ts';
import type { OrderSealView, SealsView, SealView, StepView } from '#src/desk/view/seals.ts';
import { Window } from '#src/ui/menus/Window.tsx';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { coinsText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { priceText } from '#systems/trade/rules/index.ts';
import { Wax, Worth } from './Supplies.tsx';
import { useDesk } from './use-desk.ts';

type Page = 'strengthen' | CharmPlace | 'orders';

function InkPot({ desk: { ink, inkOffers } }: { desk: DeskView }) {
  return (
    <>
      <p>
        <Icon name="ink" /> {t('seal.ink', { ink })}
      </p>
      {inkOffers.map(({ id, name, price, buy }) => (
        <ActionButton
          key={id}
          class={ink === 0 ? 'button teal' : 'button plum'}
          action={buy}
          label={t('supplier.buy', { name, price: priceText(price) })}
        >
          {t('charms.buyInk')}
          <PriceTag price={price} />
        </ActionButton>
      ))}
    </>
  );
}

function SealButton({ offer, label, children }: { offer: SealView; label: string; children: ComponentChildren }) {
  const isBeyond = ['too simple', 'hinted'].includes(offer.seal.refusal?.reason ?? '');
  return (
    <ActionButton class="button teal" action={offer.seal} label={label}>
      {isBeyond ? t('seal.needs', { grade: offer.grade }) : children}
    </ActionButton>
  );
}

function Step({ step }: { step: StepView }) {
  const { charm, amounts } = step;
  const [from, to] = [charm.strength, step.grade];
  return (
    <li>
      <CharmCard charm={charm}>
        {!step.isHung && <small>{t('charms.inDrawer')}</small>}
        {amounts && <b class="becomes">{t('seal.becomes', { from: amounts.from, to: amounts.to })}</b>}
      </CharmCard>
      {amounts ? (
        <SealButton offer={step} label={t('seal.step.label', { name: charm.name, from, to })}>
          {t('seal.step', { from, to })}
        </SealButton>
      ) : (
        <p>{t('seal.strongest')}</p>
      )}
    </li>
  );
}

function Scribed({ offer }: { offer: SealView }) {
  return (
    <li>
      <CharmCard charm={offer.charm} />
      <SealButton offer={offer} label={t('seal.label', { name: offer.charm.name })}>
        {t('seal.button')}
      </SealButton>
    </li>
  );
}

function Ordered({ order }: { order: OrderSealView }) {
  const { charm, name, pay, daysLeft } = order;
  return (
    <li>
      <CharmCard charm={charm}>
        <b>{t('seal.order', { name, terms: t('charms.terms', { coins: coinsText(pay), daysLeft }) })}</b>
      </CharmCard>
      <SealButton offer={order} label={t('seal.order.label', { name: charm.name })}>
        {t('seal.order.button')}
      </SealButton>
    </li>
  );
}

function cardsOn(page: Page, { steps, scribed, orders }: SealsView) {
  if (page === 'strengthen') return steps.map((step) => <Step key={step.serial} step={step} />);
  if (page === 'orders') return orders.map((order) => <Ordered key={order.name} order={order} />);
  return scribed
    .filter(({ charm }) => charm.place === page)
    .map((offer) => <Scribed key={offer.charm.id} offer={offer} />);
}

export function SealWindow() {
  const ui = useUi();
  const desk = useDesk();
  const seals = useMemo(() => ui.read.seals(), [desk]);
  const first = seals.steps.length > 0 ? 'strengthen' : 'cauldron';
  const [chosen, choose] = useState<Page>(desk.wax === 0 && seals.orders.length > 0 ? 'orders' : first);
  const pages: Page[] = ['strengthen', ...CHARM_PLACES, ...(seals.orders.length > 0 ? ['orders' as const] : [])];
  const page = pages.includes(chosen) ? chosen : first;
  const cards = cardsOn(page, seals);
  // A window hides the toasts, so it repeats the latest.
  const toast = ui.notices.shown.value.find(({ speaker }) => speaker === null);
  const note = toast ? phraseText(toast.words) : t('seal.cost', { cost: desk.inkPerCharm });
  return (
    <Window title={t('seal.window')} class="charms-window" note={note}>
      <div class="supplies">
        {desk.tablet && <Worth tablet={desk.tablet} />}
        <Wax desk={desk} />
        <InkPot desk={desk} />
      </div>
      <Tabs
        label={t('seal.window')}
        values={pages}
        chosen={page}
        onChoose={choose}
        show={(name) => t('seal.page', { page: name, count: seals.orders.length })}
      />
      {cards.length === 0 && <p>{t('seal.none', { page })}</p>}
      <ul class="charm-grid seals" data-focus-group>
        {cards}
      </ul>
    </Window>
  );
}
