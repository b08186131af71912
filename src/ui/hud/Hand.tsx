/** The shelf as a hand of cards: a fan while they fit, two rows of small ones beyond that, which scroll. */
import { MoveButton } from '#src/ui/parts/Buttons.tsx';
import { CardFace, cardLabel, SmallCardFace } from '#src/ui/parts/CardFace.tsx';
import { Icon, Key } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CardView } from '#src/views/brewing.ts';

/** Widths in rem, below which a card's text no longer fits. */
const NARROWEST_CARD = 7.3;
const NARROWEST_SMALL_CARD = 5.2;
const KEYED_CARDS = 10;

/** The hand's width in rem. */
function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const width = useSignal(Number.POSITIVE_INFINITY);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      width.value = contentRect.width / Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, width: width.value };
}

function Caution({ card }: { card: CardView }) {
  const washes = Boolean(card.move.preview?.washesAway.length);
  if (!washes && !card.isSpokenFor) return null;
  return (
    <span class={washes ? 'card-warning' : 'card-warning spoken-for'}>
      <Icon name={washes ? 'warning' : 'potion'} />
    </span>
  );
}

export function Hand() {
  const ui = useUi();
  const { hand } = ui.view.value;
  const { element, width } = useWidth();
  const isFanned = hand.length * NARROWEST_CARD <= width;
  const rows = hand.length * NARROWEST_SMALL_CARD <= width ? 1 : 2;
  const Face = isFanned ? CardFace : SmallCardFace;
  const pointed = isFanned ? undefined : hand.find((card) => card.move.key === ui.pointedKey.value);
  const middle = (hand.length - 1) / 2;

  return (
    <div class="hand-area" ref={element}>
      {pointed && (
        <div class="card-closeup" aria-hidden="true">
          <CardFace card={pointed} copies={pointed.copies} />
        </div>
      )}
      <div
        class={isFanned ? 'hand fanned' : `hand packed rows-${rows}`}
        role="group"
        aria-label="Your shelf"
        data-focus-group
        onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
      >
        {hand.map((card, index) => (
          <MoveButton
            key={card.id}
            class="card"
            move={card.move}
            label={`${cardLabel(card)}. You have ${card.copies}.`}
            style={{ '--offset': String(index - middle) }}
          >
            <Face card={card} copies={card.copies} />
            <Caution card={card} />
            {index < KEYED_CARDS && isFanned && <Key>{String((index + 1) % KEYED_CARDS)}</Key>}
          </MoveButton>
        ))}
      </div>
    </div>
  );
}
