/** Windows about things in the shop: a delivery, a potion, closing early. */
import type { Command } from '#components/data/commands.ts';
import { STUFFS } from '#components/data/effects.ts';
import { CardFace } from '#src/ui/parts/CardFace.tsx';
import { Count } from '#src/ui/parts/Glyphs.tsx';
import { type DialogOf, type Ui, useUi } from '#src/ui/state.ts';
import { counted, firstName } from '#src/ui/words.ts';
import { ShopName } from './PauseWindow.tsx';
import { Choice, Window } from './Window.tsx';

const closeAndSend = (ui: Ui, command: Command) => () => {
  ui.close();
  ui.send(command);
};

export function DeliveryWindow({ ingredients }: DialogOf<'delivery'>) {
  const ui = useUi();
  return (
    <Window title="Unpacked" class="broadest" closeLabel="To the shelf">
      <ul class="delivery">
        {[...new Set(ingredients)].map((id, index) => (
          <li key={id} style={{ '--index': index }}>
            <CardFace card={ui.describeIngredient(id)} copies={ingredients.filter((other) => other === id).length} />
          </li>
        ))}
      </ul>
      {ui.view.value.day.day === 1 && <ShopName />}
    </Window>
  );
}

export function PotionWindow({ serial }: DialogOf<'potion'>) {
  const ui = useUi();
  const { rack, inHand } = ui.view.value;
  const potion = rack.find((candidate) => candidate.serial === serial);
  if (!potion) return <Window title="Gone" />;
  const { counts, colour, fired, serve, fits, pourAway } = potion;
  const buttons = (
    <>
      <Choice look="ember" onClick={closeAndSend(ui, pourAway.command)}>
        Pour away
      </Choice>
      {inHand && serve && !serve.refusal && (
        <Choice look={fits ? 'gold' : 'teal'} onClick={closeAndSend(ui, serve.command)}>
          Offer to {firstName(inHand.name)}
        </Choice>
      )}
    </>
  );
  return (
    <Window title="Everyday Tonic" buttons={buttons}>
      <div class="potion-details">
        <img src={ui.art.potion(colour)} alt="" />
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

export function CloseEarlyWindow() {
  const ui = useUi();
  const { visitsToCome, visitsUnderWay, promisesAtStake, actions } = ui.view.value.day;
  const confirm = (
    <Choice look="ember" onClick={closeAndSend(ui, actions.closeShop.command)}>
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
