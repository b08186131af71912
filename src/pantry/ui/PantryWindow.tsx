/** The counter above the pantry, with today's orders in view. Pressing a card moves it to the other. */
import { useMemo, useState } from 'preact/hooks';
import { CardFace, cardLabel, TileFace } from '#src/ingredients/ui/CardFace.tsx';
import { MarkRow } from '#src/orders/ui/MarkRow.tsx';
import type { PantryCard, PantryView } from '#src/pantry/view/pantry.ts';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import { listed, t } from '#systems/core/rules/index.ts';

function Orders({ serials }: { serials: PantryView['orders'] }) {
  const { view, art } = useUi();
  const customers = view.value.customers.filter(({ serial }) => serials.includes(serial));
  if (customers.length === 0) return null;
  return (
    <ul class="pantry-orders" aria-label={t('pantry.orders')}>
      {customers.map(
        ({ serial, name, look, order }) =>
          order && (
            <li key={serial}>
              <img class="portrait" src={art.portrait(look)} alt={name} title={name} />
              <p>
                <b>{order.type.name}</b>
                {/* The first need is the potency, which the marks show. */}
                {order.needs.slice(1).map((need) => (
                  <span>
                    <Words phrase={need} />
                  </span>
                ))}
              </p>
              <MarkRow marks={order.marks} />
            </li>
          ),
      )}
    </ul>
  );
}

/** What pressing a card would do, or has done. */
function moveText({ name, move }: PantryCard, other: string | undefined, isDone: boolean): string {
  if (move.refusal) return refusalText(move.refusal);
  if (move.command.type === 'putAway') return t(isDone ? 'pantry.didPutAway' : 'pantry.putAway', { name });
  if (other === undefined) return t(isDone ? 'pantry.didSetOut' : 'pantry.setOut', { name });
  return t(isDone ? 'pantry.didSwap' : 'pantry.swap', { name, other });
}

interface CardProps {
  readonly card: PantryCard;
  readonly description: string;
  readonly isLeaving: boolean;
  readonly hasMoved: boolean;
  readonly onPoint: (id: string | null) => void;
  readonly onPress: () => void;
}

function Card({ card, description, isLeaving, hasMoved, onPoint, onPress }: CardProps) {
  const { layout, view, art } = useUi();
  const Face = layout.value === 'wide' ? CardFace : TileFace;
  const askers = view.value.customers.filter(({ serial }) => card.wantedBy.includes(serial));
  const asked = askers.length > 0 && t('pantry.asked', { names: listed(askers.map(({ name }) => name)) });
  const note = isLeaving ? 'leaving' : card.note;
  const tag = note && t(`pantry.${note}`);
  return (
    <button
      type="button"
      class={hasMoved ? 'card moved' : 'card'}
      data-kind={card.id}
      data-note={note ?? undefined}
      aria-label={[cardLabel(card), t('card.held', { copies: card.copies, isSpokenFor: false }), asked, tag]
        .filter(Boolean)
        .join('. ')}
      aria-description={description}
      aria-disabled={card.move.refusal !== null}
      onPointerMove={({ pointerType }) => pointerType !== 'touch' && onPoint(card.id)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(card.id)}
      onBlur={() => onPoint(null)}
      onClick={onPress}
    >
      <Face card={card} copies={card.copies} />
      {asked && (
        <span class="card-askers" title={asked}>
          {askers.map(({ look }) => (
            <img class="portrait" src={art.portrait(look)} alt="" />
          ))}
        </span>
      )}
      {tag && <b class="card-tag">{tag}</b>}
    </button>
  );
}

export function PantryWindow() {
  const ui = useUi();
  const { pantry: summary, day } = ui.view.value;
  const { places, counter, stored, makesWay, orders, reset } = useMemo(ui.read.pantry, [ui.revision.value]);
  const [pointed, point] = useState<string | null>(null);
  const [latest, setLatest] = useState<{ id: string; text: string } | null>(null);
  const leaving = counter.find(({ id }) => id === makesWay);
  const isSwapPointed = stored.some(({ id, move }) => id === pointed && !move.refusal);
  const how = day.sandbox ? t('pantry.how.practice') : t('pantry.how');

  function press(card: PantryCard): void {
    setLatest({ id: card.move.refusal ? '' : card.id, text: moveText(card, leaving?.name, true) });
    if (!card.move.refusal) ui.send(card.move.command);
  }
  function chooseAfresh(): void {
    setLatest(null);
    ui.send(reset.command);
  }
  const cardOf = (card: PantryCard) => (
    <Card
      key={card.id}
      card={card}
      description={moveText(card, leaving?.name, false)}
      isLeaving={isSwapPointed && card === leaving}
      hasMoved={card.id === latest?.id}
      onPoint={point}
      onPress={() => press(card)}
    />
  );

  const buttons = (
    <>
      {!reset.refusal && <Choice onClick={chooseAfresh}>{t('pantry.reset')}</Choice>}
      <Choice look="gold" onClick={() => ui.close()}>
        {t('pantry.done')}
      </Choice>
    </>
  );
  const settled = counter.length < places ? t('pantry.how.settled') : t('refusal.counter settled');
  const advice = summary.isLocked ? settled : how;
  // A small window has no room to keep the advice in sight.
  const isWide = ui.layout.value === 'wide';
  const note = latest?.text ?? (isWide ? advice : '');
  return (
    <Window title={t('pantry.title')} class="pantry" closeLabel={null} isDismissible buttons={buttons} note={note}>
      {!isWide && <p class="pantry-advice">{advice}</p>}
      <Orders serials={orders} />
      <h3>
        {t('pantry.counter', { used: counter.length, places })} {summary.isLocked && <Icon name="lock" />}
      </h3>
      <div class="pantry-cards on-counter" data-focus-group>
        {counter.map(cardOf)}
        {Array.from({ length: places - counter.length }, () => (
          <span class="free-place">{t('pantry.free')}</span>
        ))}
      </div>
      <h3>{stored.length > 0 ? t('pantry.stored') : t('pantry.empty')}</h3>
      <div class="pantry-cards stored" data-focus-group>
        {stored.map(cardOf)}
      </div>
    </Window>
  );
}
