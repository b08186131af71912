/** Above the ticket: the rack, and a tab for each customer who wants something. */
import { turnTo } from '#src/ui/next-step.ts';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { dueText } from '#src/ui/words.ts';
import type { CustomerView } from '#src/views/orders.ts';

export function Rack() {
  const ui = useUi();
  const { rack } = ui.view.value;
  if (rack.length === 0) return null;
  return (
    <div class="rack wood" role="group" aria-label="Potion rack" data-focus-group>
      {rack.map(({ serial, type, colour, counts, fits }) => (
        <button
          type="button"
          key={serial}
          class={fits ? 'fits' : ''}
          aria-label={`${type.name} of potency ${counts.potency}${fits ? ', which fits the order' : ''}`}
          onClick={() => ui.open({ kind: 'potion', serial })}
        >
          <img src={ui.art.potion(colour, type.bottle)} alt="" />
          <b>
            {counts.potency}
            {fits && '✓'}
          </b>
        </button>
      ))}
    </div>
  );
}

function Badge({ customer: { order } }: { customer: CustomerView }) {
  if (!order) return <Icon name="talk" />;
  if (order.ready) return <>✓</>;
  return order.dueInDays > 0 ? <>{order.dueInDays}d</> : <Icon name="potion" />;
}

export function OrderTabs() {
  const ui = useUi();
  const { customers, inHand } = ui.view.value;
  const wanting = customers.filter(({ order, state }) => order || state === 'ready' || state === 'complaining');
  if (ui.view.value.day.sandbox) return null;
  return (
    <div class="order-tabs" role="group" aria-label="Customers" data-focus-group>
      {wanting.map((customer) => {
        const { serial, name, order, look } = customer;
        const label = order ? `${name}: ${dueText(order.dueInDays).toLowerCase()}` : `${name} would like a word`;
        return (
          <button
            type="button"
            key={serial}
            class={order ? '' : 'beckons'}
            aria-label={label}
            title={label}
            aria-pressed={serial === inHand?.serial}
            onClick={() => turnTo(ui, customer)}
          >
            <img class="portrait" src={ui.art.portrait(look)} alt="" />
            <span class="badge">
              <Badge customer={customer} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
