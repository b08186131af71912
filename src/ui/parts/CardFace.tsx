/** The face of an ingredient's card. */
import type { Stuff } from '#components/data/effects.ts';
import { phraseText } from '#rules/effects/phrase.ts';
import { STUFF_COLOURS } from '#rules/colour.ts';
import { useUi } from '#src/ui/state.ts';
import { capital, counted, TRIGGER_WORDS } from '#src/ui/words.ts';
import type { EffectView, IngredientView } from '#src/views/ingredient.ts';
import { Count, Icon, Pip, Words } from './Glyphs.tsx';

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

export function flagsOf({ early, lasting, uses }: EffectView): string[] {
  return [early && 'early', lasting && 'lasting', uses !== null && counted(uses, 'use')].filter(
    (flag) => flag !== false,
  );
}

export function cardLabel({ name, base, effects, rarity, source, keeps }: IngredientView): string {
  const gives = base.length > 0 ? [`Gives ${base.map(({ count, stuff }) => `${count} ${stuff}`).join(' and ')}`] : [];
  const does = effects.map((effect) => {
    const heading = [TRIGGER_WORDS[effect.trigger].label, ...flagsOf(effect)].join(', ');
    return `${heading}: ${phraseText(effect.wording)}`;
  });
  const kind = `${capital(rarity)} ${source}${keeps === null ? '' : ', perishable'}`;
  return [name, ...gives, ...does, kind].join('. ');
}

export function TriggerBadge({ trigger }: Pick<EffectView, 'trigger'>) {
  return (
    <em class={`trigger trigger-${trigger}`} title={TRIGGER_WORDS[trigger].meaning}>
      {TRIGGER_WORDS[trigger].label}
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
  readonly card: IngredientView & { readonly nightsLeft?: number | null };
  readonly copies: number;
}

export function keepsText(nights: number): string {
  return nights === 0 ? 'spoils tonight' : `keeps ${counted(nights, 'night')}`;
}

function CardTop({ card, copies }: FaceProps) {
  const nights = card.nightsLeft ?? card.keeps;
  const { art } = useUi();
  const pips = card.base.flatMap(({ stuff, count }) => Array<Stuff>(Math.min(count, MOST_PIPS)).fill(stuff));
  return (
    <>
      <span class={`card-art ${card.rarity}`}>
        <img src={art.ingredient(card.id)} alt="" draggable={false} />
        <span class="card-source" title={`${capital(card.rarity)} ${card.source}`}>
          <Icon name={card.source} />
        </span>
        {nights !== null && (
          <span class={nights === 0 ? 'card-keeps urgent' : 'card-keeps'} title={capital(keepsText(nights))}>
            <Icon name="hourglass" />
            {nights}
          </span>
        )}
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
    </>
  );
}

export function CardFace({ card, copies }: FaceProps) {
  return (
    <span class="card-face" style={cardColours(card)}>
      <CardTop card={card} copies={copies} />
      <span class="card-rules">
        {card.base.length > 0 && (
          <span>
            {card.effects.length === 0 && 'Gives '}
            {card.base.map((amount, index) => (
              <>
                {index > 0 && ' + '}
                <Count {...amount} />
              </>
            ))}
          </span>
        )}
        {card.effects.map((effect) => (
          <EffectText effect={effect} />
        ))}
        {card.effects.length === 0 && <i class="card-flavour">{card.text}</i>}
      </span>
    </span>
  );
}

/** For a large hand: the picture and a hint of the rule. Pointing at it shows the whole card. */
export function SmallCardFace({ card, copies }: FaceProps) {
  const [effect] = card.effects;
  return (
    <span class="card-face small" style={cardColours(card)}>
      <CardTop card={card} copies={copies} />
      {effect && (
        <span class="card-gist">
          <TriggerBadge trigger={effect.trigger} />
          {card.feedsOn && (
            <span>
              <Pip stuff={card.feedsOn} />›<Pip stuff="potency" />
            </span>
          )}
        </span>
      )}
    </span>
  );
}
