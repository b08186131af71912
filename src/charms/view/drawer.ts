/** The charms that the keeper has, and those that regulars have ordered. */
import { type CharmPlace } from '#components/charms/rows.ts';
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { each, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { fillsOrder, hooksAt, isHung, resaleOf } from '#systems/charms/index.ts';
import { dayOf } from '#systems/core/index.ts';
import { ranksOf } from '#systems/renown/index.ts';
import { charmView, type CharmView } from './card.ts';

export interface HungView extends CharmView {
  readonly serial: Serial;
  readonly left: ActionView;
  readonly right: ActionView;
  readonly takeDown: ActionView;
}

export interface SpareView extends CharmView {
  readonly serial: Serial;
  /** On the next free hook, or in place of its twin; null if it would have to replace another. */
  readonly hang: ActionView | null;
  /** In place of each hung charm. */
  readonly swaps: readonly ActionView[];
  readonly resale: number;
  readonly sell: ActionView;
}

export interface PlaceView {
  readonly open: number;
  readonly hung: readonly HungView[];
  readonly spare: readonly SpareView[];
}

export interface CharmOrderView {
  /** The customer's id. */
  readonly regular: string;
  readonly name: string;
  /** At the least strength that will do. */
  readonly charm: CharmView;
  readonly pay: number;
  /** 0 on its last day. */
  readonly daysLeft: number;
  /** With the weakest charm that fits, one in the drawer first; null if the keeper has none. */
  readonly handOver: ActionView | null;
}

export interface DrawerView extends Record<CharmPlace, PlaceView> {
  /** The cauldron's hooks that have yet to open. */
  readonly toOpen: readonly { readonly rank: string; readonly day: number }[];
  readonly orders: readonly CharmOrderView[];
}

function placeView(world: World, place: CharmPlace): PlaceView {
  const row = hungCharms(world, place);
  const open = hooksAt(world, place);
  const cardOf = (charm: Entity) => ({
    ...charmView(world.content, powerOf(world, charm)),
    serial: serialOf(world, charm),
  });
  const hung = row.map(cardOf).map((card, hook) => ({
    ...card,
    left: actionView(world, { type: 'moveCharm', charm: card.serial, hook: hook - 1 }),
    right: actionView(world, { type: 'moveCharm', charm: card.serial, hook: hook + 1 }),
    takeDown: actionView(world, { type: 'takeDownCharm', charm: card.serial }),
  }));
  const spare = each(world, world.components.Charm)
    .filter((charm) => !isHung(world, charm) && charmDef(world, charm).place === place)
    .toReversed()
    .map((charm) => {
      const card = cardOf(charm);
      const hangOn = (hook: number) => actionView(world, { type: 'hangCharm', charm: card.serial, hook });
      const mustReplace = row.length >= open && row.length > 0 && hung.every(({ id }) => id !== card.id);
      return {
        ...card,
        hang: mustReplace ? null : hangOn(row.length),
        swaps: row.map((_, hook) => hangOn(hook)),
        resale: resaleOf(world, charm),
        sell: actionView(world, { type: 'sellCharm', charm: card.serial }),
      };
    });
  return { open, hung, spare };
}

function orderViews(world: World): CharmOrderView[] {
  const { Regular, CharmOrder, Charm } = world.components;
  const hungLast = (charm: Entity) => Number(isHung(world, charm));
  return each(world, CharmOrder).map((buyer) => {
    const regular = Regular.id[buyer];
    const { id, strength, pay, lastDay } = read(CharmOrder, buyer);
    const fitting = each(world, Charm)
      .filter((charm) => fillsOrder(world, charm, buyer))
      .sort((first, second) => hungLast(first) - hungLast(second) || Charm.strength[first] - Charm.strength[second])
      .map((charm) => actionView(world, { type: 'handOverCharm', charm: serialOf(world, charm), regular }));
    return {
      regular,
      name: rowOf(world.content.customers, regular).name,
      charm: charmView(world.content, { id, strength }),
      pay,
      daysLeft: lastDay - dayOf(world),
      handOver: fitting.at(0) ?? null,
    };
  });
}

export function drawerView(world: World): DrawerView {
  const cauldron = placeView(world, 'cauldron');
  const hooks = ranksOf(world.content).flatMap(({ name, hookDay }) =>
    hookDay === null ? [] : [{ rank: name, day: hookDay }],
  );
  return { cauldron, room: placeView(world, 'room'), toOpen: hooks.slice(cauldron.open), orders: orderViews(world) };
}
