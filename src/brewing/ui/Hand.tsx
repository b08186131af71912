/** The counter as a hand of cards: a fan while they fit, and rows of tiles beyond that. Both show every rule. */
import { useLayoutEffect } from 'preact/hooks';
import type { CardView } from '#src/brewing/view/brewing.ts';
import { CardFace, cardLabel, TileFace } from '#src/ingredients/ui/CardFace.tsx';
import { CARD_CONTROLS } from '#src/ui/controls.ts';
import { MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useWidth } from '#src/ui/parts/use-width.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { concerns, laidOut } from './hand-order.ts';

/** In rem. Below this a card's text no longer fits. */
export const NARROWEST_CARD = 7;

/** A tile is as wide as its name, and takes a share of its row's spare room by the length of its rule. */
function tileStyle({ name, base, effects }: CardView) {
  const rule = phraseText([...base, ...effects.flatMap(({ wording }) => wording)]);
  return { '--name-letters': String(name.length), '--rule-letters': String(rule.length) };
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

function spokenCard(card: CardView): string {
  const { copies, isSpokenFor } = card;
  const held = t('card.held', { copies, isSpokenFor });
  return `${cardLabel(card)}. ${held}`;
}

/** A broad hand has the window's whole width, beneath both columns. */
export function Hand({ isBroad = false }: { isBroad?: boolean }) {
  const ui = useUi();
  const sought = ui.sought.value;
  const hand = laidOut(ui.view.value.hand, sought);
  const { element, width } = useWidth();
  const isFanned = ui.layout.value === 'wide' && hand.length * NARROWEST_CARD <= width;
  const { inPot } = ui.view.value.cauldron;
  const faceOf = (card: CardView) =>
    isFanned ? (
      <CardFace card={card} copies={card.copies} />
    ) : (
      <TileFace card={card} copies={card.copies} inPot={inPot.filter(({ id }) => id === card.id).length} />
    );
  const middle = (hand.length - 1) / 2;
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [sought]);

  return (
    <div
      ref={element}
      class={`hand ${isFanned ? 'fanned' : 'tiled'} ${isBroad ? 'broad' : ''}`}
      role="group"
      aria-label={t('hand.label')}
      data-focus-group
    >
      {hand.map((card, index) => {
        const style = { '--offset': String(index - middle), ...tileStyle(card) };
        if (card.copies === 0) {
          return (
            <span key={card.id} class="card-place" style={style} aria-hidden="true">
              {faceOf(card)}
              <span class="card-gone">
                <img src={ui.art.ingredient(card.id)} alt="" />
                {t('hand.inPot')}
              </span>
            </span>
          );
        }
        const look = sought && concerns(card, sought) ? 'card sought' : 'card';
        return (
          <MoveButton
            key={card.id}
            class={look}
            move={card.move}
            control={CARD_CONTROLS.at(index)}
            label={spokenCard(card)}
            style={style}
          >
            {faceOf(card)}
            <Caution card={card} />
          </MoveButton>
        );
      })}
    </div>
  );
}
