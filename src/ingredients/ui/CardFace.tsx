/** The face of an ingredient's card. */
import type { Stuff } from '#components/effects/language.ts';
import type { EffectView, IngredientView } from '#src/ingredients/view/ingredient.ts';
import { Count, Icon, Pip, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { chip, phraseText } from '#systems/effects/rules/index.ts';

const GROUNDS: Record<Stuff, string> = {
  bitter: '#1c4a44',
  sweet: '#5e2c52',
  savory: '#4a3424',
  spicy: '#5e2226',
  salty: '#22405e',
  sour: '#4c4a1e',
  potency: '#3a2a66',
};
const MOST_PIPS = 4;

export const cardColours = ({ accent }: IngredientView) => ({
  '--ground': GROUNDS[accent],
  '--glow': STUFF_COLOURS[accent],
});

function flagsOf({ early, late, lasting, uses }: EffectView): string[] {
  const flags = [
    early && t('flag.early'),
    late && t('flag.late'),
    lasting && t('flag.lasting'),
    uses !== null && t('card.uses', { uses }),
  ];
  return flags.filter((flag) => flag !== false);
}

export const kindText = ({ rarity, source }: IngredientView): string =>
  t('card.kind', { rarity: t(`rarity.${rarity}`), source: t(`source.${source}`) });

export function keepsText(nights: number): string {
  return t('card.keeps', { nights });
}

type Face = IngredientView & { readonly nightsLeft?: number | null };

export function cardLabel(card: Face): string {
  const amounts = listed(card.base.map(({ stuff, count }) => phraseText(chip(stuff, count))));
  const gives = amounts ? [`${t('card.gives')} ${amounts}`] : [];
  const does = card.effects.map((effect) => {
    const heading = [t(`trigger.${effect.trigger}`), ...flagsOf(effect)].join(t('list.separator'));
    return `${heading}: ${phraseText(effect.wording)}`;
  });
  const nights = card.nightsLeft ?? card.keeps;
  const perishes = nights === null ? [] : [t('card.perishable'), keepsText(nights)];
  return [card.name, ...gives, ...does, kindText(card), ...perishes].join('. ');
}

export function TriggerBadge({ trigger }: Pick<EffectView, 'trigger'>) {
  return (
    <em class={`trigger trigger-${trigger}`} title={t(`trigger.${trigger}.meaning`)}>
      {t(`trigger.${trigger}`)}
    </em>
  );
}

export function EffectText({ effect }: { effect: EffectView }) {
  return (
    <span>
      <TriggerBadge trigger={effect.trigger} /> <Words phrase={effect.wording} />
      {flagsOf(effect).length > 0 && <i> ({flagsOf(effect).join(', ')})</i>}
    </span>
  );
}

interface FaceProps {
  readonly card: Face;
  readonly copies: number;
}

function Keeps({ card }: { card: Face }) {
  const nights = card.nightsLeft ?? card.keeps;
  if (nights === null) return null;
  return (
    <span class={nights === 0 ? 'card-keeps urgent' : 'card-keeps'} title={keepsText(nights)}>
      <Icon name="hourglass" />
      {nights}
    </span>
  );
}

export function Rules({ card: { base, effects } }: { card: Face }) {
  return (
    <>
      {base.length > 0 && (
        <span class="card-base">
          {effects.length === 0 && `${t('card.gives')} `}
          {base.map((amount, index) => (
            <>
              {index > 0 && ' + '}
              <Count {...amount} />
            </>
          ))}{' '}
        </span>
      )}
      {effects.map((effect) => (
        <>
          <EffectText effect={effect} />{' '}
        </>
      ))}
    </>
  );
}

export function CardFace({ card, copies }: FaceProps) {
  const { art } = useUi();
  const pips = card.base.flatMap(({ stuff, count }) => Array<Stuff>(Math.min(count, MOST_PIPS)).fill(stuff));
  return (
    <span class="card-face" style={cardColours(card)}>
      <span class={`card-art ${card.rarity}`}>
        <img src={art.ingredient(card.id)} alt="" draggable={false} />
        <span class="card-source" title={kindText(card)}>
          <Icon name={card.source} />
        </span>
        <Keeps card={card} />
      </span>
      {pips.length > 0 && (
        <span class="card-pips">
          {pips.slice(0, MOST_PIPS).map((stuff) => (
            <Pip stuff={stuff} />
          ))}
        </span>
      )}
      {copies > 1 && <span class="card-copies">×{copies}</span>}
      <span class="card-name">{card.name}</span>
      <span class="card-rules">
        <Rules card={card} />
        {card.effects.length === 0 && <i class="card-flavour">{card.text}</i>}
      </span>
    </span>
  );
}

/** For a large hand or a small screen: the picture beside the name and the whole rule. */
/** Copies in the pot still take their room in the heading, so that the tile keeps its size. */
export function TileFace({ card, copies, inPot = 0 }: FaceProps & { inPot?: number }) {
  const { art } = useUi();
  return (
    <span class="tile-face" style={cardColours(card)}>
      <span class={`card-art ${card.rarity}`}>
        <img src={art.ingredient(card.id)} alt="" draggable={false} />
        <Keeps card={card} />
      </span>
      <span class="tile-text">
        <span class="tile-heading">
          <span class="card-name">{card.name}</span>
          <span title={kindText(card)}>
            <Icon name={card.source} />
          </span>
          {copies + inPot > 1 && (
            <b class="tile-copies" style={{ '--digits': String(String(copies + inPot).length) }}>
              ×{copies}
            </b>
          )}
        </span>
        <Rules card={card} />
      </span>
    </span>
  );
}
