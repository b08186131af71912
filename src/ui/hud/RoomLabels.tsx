/** Bubbles and labels that follow things in the room. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hotspot } from '#components/data/stage.ts';
import { labelOf } from '#src/input/room-pointer.ts';
import { turnTo } from '#src/ui/next-step.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { Statuses } from '#src/ui/parts/Statuses.tsx';
import { useUi } from '#src/ui/state.ts';
import type { CustomerView } from '#src/views/orders.ts';

/** Moves with every frame, without rendering its children again. */
function Anchored({ to, children }: { to: Hotspot; children: ComponentChildren }) {
  const ui = useUi();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      ui.frame.subscribe(() => {
        const point = ui.anchorOf(to);
        if (!element.current) return;
        element.current.hidden = !point;
        if (point) element.current.style.transform = `translate(${Math.round(point.x)}px, ${Math.round(point.y)}px)`;
      }),
    [JSON.stringify(to)],
  );
  return (
    <div class="anchored" ref={element}>
      <div>{children}</div>
    </div>
  );
}

function Thought({ customer }: { customer: CustomerView }) {
  const ui = useUi();
  const { state, order, serial } = customer;
  const saying = ui.notices.shown.value.find(({ speaker }) => speaker === serial);
  if (saying) {
    return (
      <p key={saying.id} class={`bubble speech ${saying.tone}`} role="status">
        <Words phrase={saying.words} />
      </p>
    );
  }
  if (!['ready', 'ordering', 'waiting'].includes(state)) return null;
  const isEager = state === 'ready' || order?.ready;
  // The tabs above the ticket are this button's twin for the keyboard and screen readers.
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-hidden="true"
      class={isEager ? 'bubble eager' : 'bubble'}
      onClick={() => turnTo(ui, customer)}
    >
      {state === 'ready' ? 'Hello!' : <Icon name={state === 'waiting' && !isEager ? 'hourglass' : 'potion'} />}
    </button>
  );
}

export function RoomLabels() {
  const ui = useUi();
  const view = ui.view.value;
  const hovered = ui.hovered.value;
  const present = view.customers.filter(({ state }) => state !== 'away');
  return (
    <div class="room-labels">
      {present.map((customer) => (
        <Anchored key={customer.serial} to={{ kind: 'customer', serial: customer.serial }}>
          <Statuses statuses={customer.statuses} />
          <Thought customer={customer} />
        </Anchored>
      ))}
      {hovered && hovered.kind !== 'customer' && (
        <Anchored to={hovered}>
          <p class="hover-label">{labelOf(view, hovered)}</p>
        </Anchored>
      )}
    </div>
  );
}
