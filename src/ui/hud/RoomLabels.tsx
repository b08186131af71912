/** Bubbles, labels and focusable twins that follow things in the room. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hotspot, ScreenArea, ScreenPoint } from '#components/data/stage.ts';
import { t } from '#rules/text.ts';
import { turnTo } from '#src/ui/next-step.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { StatusIcons } from '#src/ui/parts/Statuses.tsx';
import { keyOfThing, labelOf, pointAt, pressThing } from '#src/ui/room-things.ts';
import { useUi } from '#src/ui/state.ts';
import type { CustomerView } from '#src/views/orders.ts';

const EDGE_PIXELS = 6;

/** A label whose thing is out of shot is hidden; one near the window's edge is nudged back in. */
function place(
  label: HTMLElement,
  point: ScreenPoint | null,
  { x, y, width, height }: ScreenArea,
  isWide: boolean,
): void {
  const isInShot = point !== null && (isWide || (point.x >= x && point.x <= x + width && point.y <= y + height));
  label.hidden = !isInShot;
  if (!isInShot || !(label.firstElementChild instanceof HTMLElement)) return;
  const { offsetWidth, offsetHeight } = label.firstElementChild;
  const reach = offsetWidth / 2 + EDGE_PIXELS;
  const [leftmost, rightmost] = isWide ? [0, innerWidth] : [x, x + width];
  const across = Math.min(Math.max(point.x, leftmost + reach), rightmost - reach);
  const down = Math.max(point.y, y + offsetHeight + EDGE_PIXELS);
  label.style.transform = `translate(${Math.round(across)}px, ${Math.round(down)}px)`;
}

/** Moves with every frame, without rendering its children again. */
function Anchored({ to, children }: { to: Hotspot; children: ComponentChildren }) {
  const ui = useUi();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      ui.frame.subscribe(() => {
        const clearing = ui.clearing.peek();
        if (element.current && clearing) place(element.current, ui.anchorOf(to), clearing, ui.layout.peek() === 'wide');
      }),
    [keyOfThing(to)],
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
      <p key={saying.id} class={`bubble speech ${saying.tone}`}>
        <Words phrase={saying.words} />
      </p>
    );
  }
  if (!['ready', 'ordering', 'waiting'].includes(state)) return null;
  const isEager = state === 'ready' || order?.ready;
  return (
    <span class={isEager ? 'bubble thought eager' : 'bubble thought'} onClick={() => turnTo(ui, customer)}>
      {state === 'ready' ? t('speech.hello') : <Icon name={state === 'waiting' && !isEager ? 'hourglass' : 'potion'} />}
    </span>
  );
}

/** A screen reader gets all this from the announcements and the twins. */
export function RoomLabels() {
  const ui = useUi();
  const view = ui.view.value;
  const hovered = ui.hovered.value;
  const present = view.customers.filter(({ state }) => state !== 'away');
  return (
    <div class="room-labels" aria-hidden="true">
      {present.map((customer) => (
        <Anchored key={customer.serial} to={{ kind: 'customer', serial: customer.serial }}>
          <StatusIcons statuses={customer.statuses} />
          <Thought customer={customer} />
        </Anchored>
      ))}
      {hovered && hovered.kind !== 'customer' && (
        <Anchored to={hovered}>
          <p class="hover-label">
            {labelOf(view, hovered)}
            {ui.device.value === 'touch' && <small>{t('room.tapAgain')}</small>}
          </p>
        </Anchored>
      )}
    </div>
  );
}

/** A button for everything in the room that can be clicked. Focusing one lights the thing up and shows its name. */
export function Twins() {
  const ui = useUi();
  const [hotspots, setHotspots] = useState<readonly Hotspot[]>([]);
  const keysOf = (things: readonly Hotspot[]) => things.map(keyOfThing).join();
  useLayoutEffect(
    () =>
      ui.frame.subscribe(() =>
        setHotspots((shown) => (keysOf(shown) === keysOf(ui.hotspots()) ? shown : ui.hotspots())),
      ),
    [],
  );
  return (
    <section class="twins" aria-label={t('room.label')} data-focus-group>
      {hotspots
        .filter((hotspot) => labelOf(ui.view.value, hotspot))
        .map((hotspot) => (
          <button
            type="button"
            key={keyOfThing(hotspot)}
            class="twin"
            onFocus={() => pointAt(ui, hotspot)}
            onBlur={() => pointAt(ui, null)}
            onClick={() => pressThing(ui, hotspot)}
          >
            {t('room.twin', { label: labelOf(ui.view.value, hotspot) })}
          </button>
        ))}
    </section>
  );
}
