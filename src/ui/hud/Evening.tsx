/** The evening: the day's ledger on one page, the supplier's list on the other. */
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Key, PriceTag } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { counted, dueText, priceText, refusalText } from '#src/ui/words.ts';
import type { OfferView } from '#src/views/offers.ts';

const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

function Figures({ rows }: { rows: readonly (readonly [string, string | number] | false)[] }) {
  return (
    <dl>
      {rows.map(
        (row) =>
          row && (
            <div key={row[0]}>
              <dt>{row[0]}</dt>
              <dd>{row[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Ledger() {
  const { day, customers } = useUi().view.value;
  const { sales, tips, found, spent, brewed, served, declined, failed } = day.ledger;
  const promised = customers.filter(({ order }) => order);
  return (
    <section class="ledger" aria-label="Ledger">
      <h2>Day {day.day} ledger</h2>
      <Figures
        rows={[
          ['Potions brewed', brewed],
          ['Customers served', served],
          declined > 0 && ['Turned away', declined],
          failed > 0 && ['Let down', failed],
          ['Sales', signed(sales)],
          ['Tips', signed(tips)],
          found > 0 && ['Found in the pot', signed(found)],
          ['Spent', spent > 0 ? signed(-spent) : 0],
        ]}
      />
      <p class="total">
        The day’s gain
        <b>
          <Icon name="coins" />
          {signed(sales + tips + found - spent)}
        </b>
      </p>
      <h3>Tomorrow</h3>
      <Figures
        rows={[
          ['On the shelf', day.onShelf],
          ['On order', day.onOrder],
          ...promised.map(
            ({ name, order }) => [name, order?.ready ? 'Ready ✓' : dueText(order?.dueInDays ?? 0)] as const,
          ),
        ]}
      />
      {day.newTomorrow.length > 0 && <p class="news">New in the crates: {day.newTomorrow.join(', ')}.</p>}
    </section>
  );
}

function Offer({ offer }: { offer: OfferView }) {
  const { art } = useUi();
  const { name, text, price, buy, grants, item } = offer;
  const isOrdered = buy.refusal?.reason === 'sold out';
  const picture = grants === 'ingredient' ? art.ingredient(item) : art.prop(item || grants);
  return (
    <li>
      <img src={picture} alt="" />
      <div>
        <h3>{name}</h3>
        <p>{text}</p>
        {buy.refusal && !isOrdered && <p class="short">{refusalText(buy.refusal)}</p>}
      </div>
      <ActionButton class="button teal" action={buy} label={`Buy: ${name}, for ${priceText(price)}`}>
        {isOrdered ? 'Ordered ✓' : <PriceTag price={price} />}
      </ActionButton>
    </li>
  );
}

export function Evening() {
  const ui = useUi();
  const { day, supplier } = ui.view.value;
  return (
    <div class="evening wood">
      <div class="pages">
        <Ledger />
        <section class="supplier" aria-label="Supplier">
          <h2>The supplier’s cart</h2>
          <ul data-focus-group>
            {supplier.map((offer) => (
              <Offer key={offer.id} offer={offer} />
            ))}
          </ul>
        </section>
      </div>
      <footer class="moves">
        <button type="button" class="button plum" onClick={() => (ui.isLedgerOpen.value = false)}>
          Back to the cauldron
        </button>
        <p>You will wake to {counted(day.onShelf + day.onOrder, 'ingredient')}.</p>
        <ActionButton class={`button gold big ${day.onOrder > 0 ? 'beckons' : ''}`} action={day.actions.sleep}>
          <Icon name="evening" />
          Sleep
          <Key>E</Key>
        </ActionButton>
      </footer>
    </div>
  );
}
