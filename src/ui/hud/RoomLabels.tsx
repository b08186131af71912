/** Bubbles, labels and focusable twins that follow things in the room. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hotspot } from '#components/core/stage.ts';
import type { CustomerView } from '#src/orders/view/orders.ts';
import { StatusIcons } from '#src/statuses/ui/Statuses.tsx';
import { turnTo } from '#src/ui/next-step.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { keyOfThing, labelOf, pointAt, pressThing } from '#src/ui/room-things.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { placeLabels } from './place-labels.ts';

/** `data-thing` tells the layer what the label follows. */
function Label({ of, children }: { of: Hotspot; children: ComponentChildren }) {
  return (
    <div class="room-label" data-thing={keyOfThing(of)}>
      {children}
    </div>
  );
}

/** Moves the labels with every frame, without rendering them again. */
function useFollowing(things: readonly Hotspot[]) {
  const ui = useUi();
  const layer = useRef<HTMLDivElement>(null);
  function follow(): void {
    const roomArea = ui.roomArea.peek();
    const hud = layer.current?.parentElement;
    if (!roomArea || !hud) return;
    const labels = [...hud.querySelectorAll<HTMLElement>('.room-label')].map((element) => {
      const thing = things.find((each) => keyOfThing(each) === element.dataset.thing);
      return { element, point: thing ? ui.anchorOf(thing) : null };
    });
    const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
    placeLabels(labels, hud, ui.layout.peek() === 'wide' ? screen : roomArea);
  }
  useLayoutEffect(() => ui.frame.subscribe(follow), [things.map(keyOfThing).join()]);
  return layer;
}

const thingOf = ({ serial }: CustomerView): Hotspot => ({ kind: 'customer', serial });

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
  const layer = useFollowing([...present.map(thingOf), ...(hovered ? [hovered] : [])]);
  return (
    <div ref={layer} class="room-labels" aria-hidden="true">
      {present.map((customer) => (
        <Label key={customer.serial} of={thingOf(customer)}>
          <StatusIcons statuses={customer.statuses.filter(({ isNews }) => isNews)} />
          <Thought customer={customer} />
        </Label>
      ))}
      {hovered && hovered.kind !== 'customer' && (
        <Label of={hovered}>
          <p class="hover-label">
            {labelOf(view, hovered)}
            {ui.device.value === 'touch' && <small>{t('room.tapAgain')}</small>}
          </p>
        </Label>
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
