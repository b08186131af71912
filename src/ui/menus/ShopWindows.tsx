/** Windows about things in the shop: a delivery, a potion, the potion types, a night with no crate. */
import { useState } from 'preact/hooks';
import { STUFFS } from '#components/effects/language.ts';
import { Tonight, useForecast } from '#src/calendar/ui/Tonight.tsx';
import { CardFace, EffectText } from '#src/ingredients/ui/CardFace.tsx';
import { Bottle } from '#src/ui/parts/Bottle.tsx';
import { Count } from '#src/ui/parts/Glyphs.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { coinsText, firstName } from '#src/ui/words.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { ShopName } from './PauseWindow.tsx';
import { Choice, Window } from './Window.tsx';

export function DeliveryWindow({ ingredients }: DialogOf<'delivery'>) {
  const ui = useUi();
  const { day } = ui.view.value.day;
  return (
    <Window title={t('delivery.title')} class="fitted" closeLabel={t('delivery.close')}>
      <ul class="delivery">
        {[...new Set(ingredients)].map((id, index) => (
          <li key={id} style={{ '--index': index }}>
            <CardFace card={ui.read.ingredient(id)} copies={ingredients.filter((other) => other === id).length} />
            {day > 1 && ui.read.ingredient(id).day === day && <b class="new">{t('delivery.new')}</b>}
          </li>
        ))}
      </ul>
      {day === 1 && <ShopName />}
    </Window>
  );
}

export function PotionWindow({ serial: first }: DialogOf<'potion'>) {
  const ui = useUi();
  const [serial, choose] = useState(first);
  const { rack, inHand } = ui.view.value;
  const potion = rack.find((candidate) => candidate.serial === serial);
  if (!potion) return <Window title={t('potion.gone')} />;
  const { type, counts, colour, fired, serve, fits, pourAway } = potion;
  const buttons = (
    <>
      <Choice look="ember" onClick={() => ui.goAndSend(pourAway.command)}>
        {t('potion.pourAway')}
      </Choice>
      {inHand && serve && !serve.refusal && (
        <Choice look={fits ? 'gold' : 'teal'} onClick={() => ui.goAndSend(serve.command)}>
          {t('potion.offer', { name: firstName(inHand.name) })}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={type.name} buttons={buttons}>
      {rack.length > 1 && (
        <div class="rack" role="group" aria-label={t('room.rack')}>
          {rack.map((other) => (
            <Bottle
              key={other.serial}
              potion={other}
              isChosen={other === potion}
              onClick={() => choose(other.serial)}
            />
          ))}
        </div>
      )}
      <div class="potion-details">
        <img src={ui.art.potion(colour, type.bottle)} alt="" />
        <ul>
          {STUFFS.filter((stuff) => counts[stuff] > 0 || stuff === 'potency').map((stuff) => (
            <li key={stuff}>
              <Count stuff={stuff} count={counts[stuff]} />
            </li>
          ))}
          <li>{fired ? t('potion.fired') : t('potion.unfired')}</li>
          {inHand && <li>{t('potion.fit', { fits, name: inHand.name })}</li>}
        </ul>
      </div>
    </Window>
  );
}

export function PotionTypeWindow() {
  const ui = useUi();
  const { types, type: current } = ui.view.value.cauldron;
  return (
    <Window title={t('potionType.title')} class="broad">
      <ul class="page entries">
        {types.map(({ id, name, bottle, price, effects, text, choose }) => (
          <li key={id}>
            <img src={ui.art.potion(STUFF_COLOURS.potency, bottle)} alt="" />
            <div>
              <h3>
                {name} · {coinsText(price)}
              </h3>
              {effects.map((effect) => (
                <EffectText effect={effect} />
              ))}
              <p>
                <i>{text}</i>
              </p>
            </div>
            {id === current.id ? (
              <b>{t('potionType.inPot')}</b>
            ) : (
              <Choice look="teal" onClick={() => ui.goAndSend(choose.command)}>
                {t('potionType.choose')}
              </Choice>
            )}
          </li>
        ))}
      </ul>
    </Window>
  );
}

export function NoCrateWindow() {
  const ui = useUi();
  const forecast = useForecast();
  const confirm = <Choice onClick={() => ui.goAndSend({ type: 'sleep' })}>{t('noCrate.confirm')}</Choice>;
  return (
    <Window title={t('noCrate.title')} closeLabel={t('noCrate.stay')} buttons={confirm}>
      <p>{t('noCrate.text', { count: forecast.ingredients })}</p>
      <Tonight {...forecast} />
    </Window>
  );
}
