/** Beside the ticket: the rack, and a tab for each customer who wants something. */
import { t } from '#rules/text.ts';
import { nextCustomer, turnTo, wantsSomething } from '#src/ui/next-step.ts';
import { Bottle } from '#src/ui/parts/Bottle.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Key } from '#src/ui/parts/Key.tsx';
import { useUi } from '#src/ui/state.ts';
import { dueText } from '#src/ui/words.ts';
import type { CustomerView } from '#src/views/orders.ts';

/** A small layout shows one bottle, whose window leads to the rest. */
export function Rack() {
  const ui = useUi();
  const { rack } = ui.view.value;
  if (rack.length === 0) return null;
  const shown = ui.layout.value === 'wide' ? rack : [rack.find(({ fits }) => fits) ?? rack[0]];
  return (
    <div class="rack wood" role="group" aria-label={t('room.rack')} data-focus-group>
      {shown.map((potion) => (
        <Bottle
          key={potion.serial}
          potion={potion}
          onClick={() => ui.open({ kind: 'potion', serial: potion.serial })}
        />
      ))}
      {rack.length > shown.length && <small>+{rack.length - shown.length}</small>}
    </div>
  );
}

function Badge({ customer: { order } }: { customer: CustomerView }) {
  if (!order) return <Icon name="talk" />;
  if (order.ready) return <>✓</>;
  return order.dueInDays > 0 ? <>{t('order.daysShort', { days: order.dueInDays })}</> : <Icon name="potion" />;
}

function tabLabel({ name, order }: CustomerView): string {
  if (!order) return t('customers.wantsWord', { name });
  return t('customers.ordered', { name, due: dueText(order.dueInDays), isReady: order.ready !== null });
}

export function OrderTabs() {
  const ui = useUi();
  const { customers, inHand, day } = ui.view.value;
  const wanting = day.sandbox ? [] : customers.filter(wantsSomething);
  const next = nextCustomer(ui.view.value);
  return (
    <div class="order-tabs" role="group" aria-label={t('customers.label')} data-focus-group>
      {wanting.map((customer) => (
        <button
          type="button"
          key={customer.serial}
          class={customer.order ? '' : 'beckons'}
          aria-label={tabLabel(customer)}
          title={tabLabel(customer)}
          aria-pressed={customer.serial === inHand?.serial}
          onClick={() => turnTo(ui, customer)}
        >
          <img class="portrait" src={ui.art.portrait(customer.look)} alt="" />
          <span class="badge">
            <Badge customer={customer} />
          </span>
          {customer === next && wanting.length > 1 && <Key control="customer" />}
        </button>
      ))}
    </div>
  );
}
