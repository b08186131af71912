/** The charms that the keeper has: on the hooks, in the drawer, or on order. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { CharmPlace } from '#components/charms/rows.ts';
import type { CharmOrderView, DrawerView, HungView, SpareView } from '#src/charms/view/drawer.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { Tabs } from '#src/ui/parts/Tabs.tsx';
import { useUi } from '#src/ui/state.ts';
import { coinsText, signed } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { CharmCard } from './CharmCard.tsx';

interface HungProps {
  readonly charm: HungView;
  readonly hook: number;
  /** The charm from the drawer that is looking for a hook. */
  readonly incoming: SpareView | undefined;
}

function Hung({ charm, hook, incoming }: HungProps) {
  const { hooks } = useUi().view.value;
  const hooked = charm.place === 'cauldron' ? hooks.charms.at(hook) : undefined;
  const { name } = charm;
  return (
    <li class={hooked?.isMuted ? 'muted' : ''}>
      <CharmCard charm={hooked ?? charm}>
        {hooked && hooked.original !== null && (
          <b>{t('charm.original', { original: hooked.original, isAny: hooked.original !== '' })}</b>
        )}
        {hooked && !hooked.isMuted && hooked.worth !== 0 && <b>{t('charms.worth', { worth: signed(hooked.worth) })}</b>}
      </CharmCard>
      {incoming ? (
        <ActionButton
          class="button gold"
          action={incoming.swaps[hook]}
          label={t('charms.replace.label', { name, other: incoming.name })}
        >
          {t('charms.replace')}
        </ActionButton>
      ) : (
        <div class="charm-moves">
          {hooked && (
            <>
              <ActionButton class="button plum" action={charm.left} label={t('charms.left', { name })}>
                ◀
              </ActionButton>
              <ActionButton class="button plum" action={charm.right} label={t('charms.right', { name })}>
                ▶
              </ActionButton>
              <ActionButton
                class="button plum"
                action={hooked.mute}
                label={`${t('charms.mute', { isMuted: hooked.isMuted })}: ${name}`}
              >
                {t('charms.mute', { isMuted: hooked.isMuted })}
              </ActionButton>
            </>
          )}
          <ActionButton class="button plum whole" action={charm.takeDown} label={`${t('charms.takeDown')}: ${name}`}>
            {t('charms.takeDown')}
          </ActionButton>
        </div>
      )}
    </li>
  );
}

function Spare({ charm, isPicked, pick }: { charm: SpareView; isPicked: boolean; pick: () => void }) {
  const { name, hang, swaps, sell, resale } = charm;
  const ui = useUi();
  const refusal = swaps.at(0)?.refusal ?? null;
  return (
    <li class={isPicked ? 'picked' : ''}>
      <CharmCard charm={charm} />
      <div class="charm-moves">
        {hang ? (
          <ActionButton class="button teal" action={hang} label={`${t('charms.hang')}: ${name}`}>
            {t('charms.hang')}
          </ActionButton>
        ) : (
          <Button
            class="button teal"
            refusal={refusal}
            label={`${t('charms.swap', { isPicked })}: ${name}`}
            onClick={() => (refusal ? ui.send(swaps[0].command) : pick())}
          >
            {t('charms.swap', { isPicked })}
          </Button>
        )}
        <ActionButton
          class="button plum"
          action={sell}
          label={t('charms.sell.label', { name, coins: coinsText(resale) })}
        >
          {t('charms.sell')} <PriceTag price={[{ resource: 'coins', amount: resale }]} />
        </ActionButton>
      </div>
    </li>
  );
}

function Place({ drawer, place }: { drawer: DrawerView; place: CharmPlace }) {
  const { open, hung, spare } = drawer[place];
  const [picked, pick] = useState<number | null>(null);
  const incoming = spare.find(({ serial }) => serial === picked);
  useEffect(() => {
    if (incoming) document.querySelector<HTMLElement>('.charm-hooks .gold')?.focus();
    else pick(null);
  }, [incoming?.serial]);
  return (
    <div data-focus-group>
      <p>{incoming ? t('charms.whichHook', { name: incoming.name }) : t(`charms.rule.${place}`)}</p>
      <ol class="charm-grid charm-hooks" aria-label={t('hooks.label')}>
        {hung.map((charm, hook) => (
          <Hung key={charm.serial} charm={charm} hook={hook} incoming={incoming} />
        ))}
        {Array.from({ length: open - hung.length }, () => (
          <li class="bare-hook">{t('hooks.empty')}</li>
        ))}
        {place === 'cauldron' &&
          drawer.toOpen.map(({ rank, day }) => <li class="bare-hook shut">{t('hooks.opens', { rank, day })}</li>)}
      </ol>
      {spare.length > 0 && <h3>{t('charms.inDrawer')}</h3>}
      <ul class="charm-grid">
        {spare.map((charm) => (
          <Spare
            key={charm.serial}
            charm={charm}
            isPicked={charm === incoming}
            pick={() => pick(charm === incoming ? null : charm.serial)}
          />
        ))}
      </ul>
    </div>
  );
}

function Orders({ orders }: { orders: readonly CharmOrderView[] }) {
  return (
    <ul class="charm-grid" data-focus-group>
      {orders.map(({ regular, name, charm, pay, daysLeft, handOver }) => (
        <li key={regular}>
          <CharmCard charm={charm}>
            <b>
              {t('charms.orderedBy', { name })}: {t('charms.terms', { coins: coinsText(pay), daysLeft })}
            </b>
          </CharmCard>
          {handOver ? (
            <ActionButton class="button gold" action={handOver}>
              {t('step.handOver')}
            </ActionButton>
          ) : (
            <small>{t('charms.notMade')}</small>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A window hides the toasts, so it repeats the latest. Otherwise it tells what the pot would now bottle at. */
function useNote(): string {
  const { notices, view } = useUi();
  const toast = notices.shown.value.find(({ speaker }) => speaker === null);
  const { inPot, bottled } = view.value.cauldron;
  const brew = inPot.length > 0 ? t('charms.bottles', { potency: bottled }) : '';
  return `${toast ? phraseText(toast.words) : ''} ${brew}`.trim();
}

export function CharmsWindow() {
  const ui = useUi();
  const view = ui.view.value;
  const drawer = useMemo(() => ui.read.drawer(), [view]);
  const hasRoomCharms = drawer.room.hung.length + drawer.room.spare.length > 0;
  const pages = (['cauldron', 'room', 'orders'] as const).filter(
    (page) => ({ cauldron: true, room: hasRoomCharms, orders: drawer.orders.length > 0 })[page],
  );
  const [chosen, choose] = useState<(typeof pages)[number]>('cauldron');
  const page = pages.includes(chosen) ? chosen : 'cauldron';
  const buttons = (
    <>
      <Choice onClick={() => ui.open({ kind: 'book', page: 'charms' })}>{t('charms.collection')}</Choice>
      {view.draft && (
        <Choice look="teal" onClick={() => ui.open({ kind: 'draft' })}>
          {t('draft.title')}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('charms.title')} class="charms-window" note={useNote()} buttons={buttons}>
      {pages.length > 1 && (
        <Tabs
          label={t('charms.title')}
          values={pages}
          chosen={page}
          onChoose={choose}
          show={(name) =>
            name === 'orders' ? t('charms.orders', { count: drawer.orders.length }) : t(`charms.for.${name}`)
          }
        />
      )}
      {page === 'orders' ? <Orders orders={drawer.orders} /> : <Place key={page} drawer={drawer} place={page} />}
    </Window>
  );
}
