/** Beside the ticket: the rack, and a tab for each customer who wants something. */
import type { CustomerView } from '#src/orders/view/orders.ts';
import { pixelsPerRem } from '#src/ui/layout.ts';
import { nextCustomer, turnTo, wantsSomething } from '#src/ui/next-step.ts';
import { Bottle } from '#src/ui/parts/Bottle.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Key } from '#src/ui/parts/Key.tsx';
import { useWidth } from '#src/ui/parts/use-width.ts';
import { useUi } from '#src/ui/state.ts';
import { dueText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';

const TAB_GAP = 0.3;

/** Where room is short it shows one bottle, whose window leads to the rest. */
export function Rack({ isWhole = false }: { isWhole?: boolean }) {
  const ui = useUi();
  const { rack, festival } = ui.view.value;
  if (rack.length === 0 || festival?.contest) return null;
  const shown = isWhole ? rack : [rack.find(({ fits }) => fits) ?? rack[0]];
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

/** As in the style sheet, with the gap. In rem, and at least a finger wide. */
const tabWidth = () => Math.max(2.65, 44 / pixelsPerRem()) + TAB_GAP;

/** A small layout has one row for the tabs. If that is too short, it starts at the one in hand and ends in "+N". */
function splitTabs(all: readonly CustomerView[], inHand: CustomerView | null, places: number) {
  if (all.length <= places) return { shown: all, hidden: [] };
  const first = Math.max(
    0,
    all.findIndex(({ serial }) => serial === inHand?.serial),
  );
  const inTurn = [...all.slice(first), ...all.slice(0, first)];
  return { shown: inTurn.slice(0, places - 1), hidden: inTurn.slice(places - 1) };
}

export function OrderTabs() {
  const ui = useUi();
  const { customers, inHand, day, festival } = ui.view.value;
  const wanting = day.sandbox || festival?.contest ? [] : customers.filter(wantsSomething);
  const next = nextCustomer(ui.view.value);
  const { element, width } = useWidth();
  const places = ui.layout.value === 'wide' ? wanting.length : Math.max(2, Math.floor((width + TAB_GAP) / tabWidth()));
  const { shown, hidden } = splitTabs(wanting, inHand, places);
  return (
    <div ref={element} class="order-tabs" role="group" aria-label={t('customers.label')} data-focus-group>
      {shown.map((customer) => (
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
      {hidden.length > 0 && (
        <button
          type="button"
          class={hidden.every(({ order }) => order) ? 'tool wood' : 'tool wood beckons'}
          aria-label={t('customers.more', { count: hidden.length })}
          onClick={() => turnTo(ui, hidden[0])}
        >
          <b>+{hidden.length}</b>
        </button>
      )}
    </div>
  );
}
