/** The evening: the day's ledger on one page, the supplier's list on the other. */
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Key } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { counted, dueText, signed, tallied } from '#src/ui/words.ts';
import { Supplier } from './Supplier.tsx';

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
  const { spoiled, overflowed } = day.tonight;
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
          ['On the shelf', `${day.onShelf} (room for ${day.shelfSpace})`],
          ['On order', day.onOrder],
          ...promised.map(
            ({ name, order }) => [name, order?.ready ? 'Ready ✓' : dueText(order?.dueInDays ?? 0)] as const,
          ),
        ]}
      />
      {spoiled.length > 0 && <p class="short">Spoils tonight: {tallied(spoiled)}.</p>}
      {overflowed.length > 0 && <p class="short">No room, so going next door: {tallied(overflowed)}.</p>}
      {day.festival && day.festival.inDays > 0 && (
        <p class="news">
          <Icon name="festival" /> {day.festival.title} is in {counted(day.festival.inDays, 'day')}.
        </p>
      )}
      {day.newTomorrow.length > 0 && <p class="news">New in the crates: {day.newTomorrow.join(', ')}.</p>}
    </section>
  );
}

export function Evening() {
  const ui = useUi();
  const { day } = ui.view.value;
  const lost = day.tonight.spoiled.length + day.tonight.overflowed.length;
  return (
    <div class="evening wood">
      <div class="pages">
        <Ledger />
        <Supplier />
      </div>
      <footer class="moves">
        <button type="button" class="button plum" onClick={() => (ui.isLedgerOpen.value = false)}>
          Back to the cauldron
        </button>
        <p>You will wake to {counted(day.onShelf + day.onOrder - lost, 'ingredient')}.</p>
        <ActionButton class={`button gold big ${day.onOrder > 0 ? 'beckons' : ''}`} action={day.actions.sleep}>
          <Icon name="evening" />
          Sleep
          <Key>E</Key>
        </ActionButton>
      </footer>
    </div>
  );
}
