/** Windows about things in the shop: a delivery, a potion, the potion types, closing early. */
import { STUFFS } from '#components/data/effects.ts';
import { STUFF_COLOURS } from '#rules/colour.ts';
import { CardFace, EffectText } from '#src/ui/parts/CardFace.tsx';
import { Count } from '#src/ui/parts/Glyphs.tsx';
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { counted, firstName } from '#src/ui/words.ts';
import { ShopName } from './PauseWindow.tsx';
import { Choice, Window } from './Window.tsx';

export function DeliveryWindow({ ingredients }: DialogOf<'delivery'>) {
  const ui = useUi();
  const { day } = ui.view.value.day;
  return (
    <Window title="Unpacked" class="broadest" closeLabel="To the shelf">
      <ul class="delivery">
        {[...new Set(ingredients)].map((id, index) => (
          <li key={id} style={{ '--index': index }}>
            <CardFace card={ui.read.ingredient(id)} copies={ingredients.filter((other) => other === id).length} />
            {day > 1 && ui.read.ingredient(id).day === day && <b class="new">New!</b>}
          </li>
        ))}
      </ul>
      {day === 1 && <ShopName />}
    </Window>
  );
}

export function PotionWindow({ serial }: DialogOf<'potion'>) {
  const ui = useUi();
  const { rack, inHand } = ui.view.value;
  const potion = rack.find((candidate) => candidate.serial === serial);
  if (!potion) return <Window title="Gone" />;
  const { type, counts, colour, fired, serve, fits, pourAway } = potion;
  const buttons = (
    <>
      <Choice look="ember" onClick={() => ui.goAndSend(pourAway.command)}>
        Pour away
      </Choice>
      {inHand && serve && !serve.refusal && (
        <Choice look={fits ? 'gold' : 'teal'} onClick={() => ui.goAndSend(serve.command)}>
          Offer to {firstName(inHand.name)}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={type.name} buttons={buttons}>
      <div class="potion-details">
        <img src={ui.art.potion(colour, type.bottle)} alt="" />
        <ul>
          {STUFFS.filter((stuff) => counts[stuff] > 0 || stuff === 'potency').map((stuff) => (
            <li key={stuff}>
              <Count stuff={stuff} count={counts[stuff]} />
            </li>
          ))}
          <li>{fired ? 'Fired' : 'Not fired'}</li>
          {inHand && <li>{`It ${fits ? 'fits' : 'does not fit'} the order of ${inHand.name}.`}</li>}
        </ul>
      </div>
    </Window>
  );
}

export function PotionTypeWindow() {
  const ui = useUi();
  const { types, type: current } = ui.view.value.cauldron;
  return (
    <Window title="Potion type" class="broad">
      <ul class="page entries">
        {types.map(({ id, name, bottle, price, effects, text, choose }) => (
          <li key={id}>
            <img src={ui.art.potion(STUFF_COLOURS.potency, bottle)} alt="" />
            <div>
              <h3>
                {name} · {counted(price, 'coin')}
              </h3>
              {effects.map((effect) => (
                <EffectText effect={effect} />
              ))}
              <p>
                <i>{text}</i>
              </p>
            </div>
            {id === current.id ? (
              <b>In the pot ✓</b>
            ) : (
              <Choice look="teal" onClick={() => ui.goAndSend(choose.command)}>
                Choose
              </Choice>
            )}
          </li>
        ))}
      </ul>
    </Window>
  );
}

export function CloseEarlyWindow() {
  const ui = useUi();
  const { visitsToCome, visitsUnderWay, promisesAtStake, actions } = ui.view.value.day;
  const confirm = (
    <Choice look="ember" onClick={() => ui.goAndSend(actions.closeShop.command)}>
      Close anyway
    </Choice>
  );
  return (
    <Window title="Close early?" closeLabel="Stay open" buttons={confirm}>
      <p>{counted(visitsToCome + visitsUnderWay, 'visitor')} would go without today.</p>
      {promisesAtStake > 0 && <p>That lets down {counted(promisesAtStake, 'order')} that you accepted.</p>}
    </Window>
  );
}

export function NoCrateWindow() {
  const ui = useUi();
  const confirm = <Choice onClick={() => ui.goAndSend({ type: 'sleep' })}>Sleep anyway</Choice>;
  return (
    <Window title="No crate tonight?" closeLabel="Not yet" buttons={confirm}>
      <p>You have ordered nothing for tomorrow, and have {counted(ui.view.value.day.onShelf, 'ingredient')} left.</p>
    </Window>
  );
}
