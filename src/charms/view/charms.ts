/** Charms: those on offer, those that the keeper has, and those that regulars have ordered. */
import { CHARM_PLACES, type CharmDef, type CharmPlace, type CharmPower } from '#components/charms/rows.ts';
import { type Content, rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Figure } from '#components/desk/shapes.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { effectView, type EffectView } from '#src/ingredients/view/ingredient.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { amountOf, essencesOf, withAmount } from '#systems/brewing/rules/index.ts';
import { draftOf, fillsOrder, hooksAt } from '#systems/charms/index.ts';
import { dayOf } from '#systems/core/index.ts';

export interface CharmView extends Pick<CharmDef, 'id' | 'name' | 'icon' | 'place' | 'difficulty'> {
  readonly strength: number;
  /** What it does on the cauldron. Empty for a charm of the room. */
  readonly effects: readonly EffectView[];
  /** What it does in the room, or a line of flavour. */
  readonly text: string;
}

export interface CharmOfferView extends CharmView {
  readonly seal: ActionView;
}

export interface OwnedCharmView extends CharmView {
  readonly serial: Serial;
  readonly figure: Figure;
  readonly isHung: boolean;
  /** Takes it down if it is hung, and hangs it if not. */
  readonly toggle: ActionView;
  readonly discard: ActionView;
}

export interface HooksView {
  readonly place: CharmPlace;
  readonly count: number;
  readonly hung: readonly Serial[];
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

function charmView(content: Content, power: CharmPower): CharmView {
  const def = rowOf(content.charms, power.id);
  const { id, name, icon, place, difficulty } = def;
  const effects = essencesOf([power], content).flatMap((essence) => essence.effects.map(effectView));
  const text = withAmount(def.text, amountOf(def, power));
  return { id, name, icon, place, difficulty, strength: power.strength, effects, text };
}

export const ownCharmView = (world: World, charm: Entity): CharmView => charmView(world.content, powerOf(world, charm));

/** One that needs a harder figure is shown as the easiest such figure would make it. */
export function charmOffers(world: World, strength: number): CharmOfferView[] {
  return [...world.content.charms.values()].map(({ id, difficulty }) => ({
    ...charmView(world.content, { id, strength: Math.max(strength, difficulty) }),
    seal: actionView(world, { type: 'sealCharm', id }),
  }));
}

export function ownedCharmViews(world: World): OwnedCharmView[] {
  const { Charm } = world.components;
  return each(world, Charm).map((charm) => {
    const { figure } = read(Charm, charm);
    const isHung = has(world, charm, world.components.Hung);
    const serial = serialOf(world, charm);
    return {
      ...ownCharmView(world, charm),
      serial,
      figure,
      isHung,
      toggle: actionView(
        world,
        isHung
          ? { type: 'takeDownCharm', charm: serial }
          : { type: 'hangCharm', charm: serial, hook: hungCharms(world, charmDef(world, charm).place).length },
      ),
      discard: actionView(world, { type: 'sellCharm', charm: serial }),
    };
  });
}

export function hooksViews(world: World): HooksView[] {
  return CHARM_PLACES.map((place) => ({
    place,
    count: hooksAt(world, place),
    hung: hungCharms(world, place).map((charm) => serialOf(world, charm)),
  }));
}

export function charmOrderViews(world: World): CharmOrderView[] {
  const { Regular, CharmOrder, Charm } = world.components;
  const isHung = (charm: Entity) => Number(has(world, charm, world.components.Hung));
  return each(world, CharmOrder).map((buyer) => {
    const regular = Regular.id[buyer];
    const { id, strength, pay, lastDay } = read(CharmOrder, buyer);
    const fitting = each(world, Charm)
      .filter((charm) => fillsOrder(world, charm, buyer))
      .sort((first, second) => isHung(first) - isHung(second) || Charm.strength[first] - Charm.strength[second])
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

export interface DraftOfferView extends CharmView {
  readonly take: ActionView;
}

export function draftView(world: World): DraftOfferView[] | null {
  const draft = draftOf(world);
  return (
    draft &&
    draft.ids.map((id) => ({
      ...charmView(world.content, { id, strength: draft.strength }),
      take: actionView(world, { type: 'draftCharm', id }),
    }))
  );
}
