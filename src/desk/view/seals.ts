/** What the figure on the tablet can be sealed into: a stronger charm, a new one, or a regular's order. */
import { CHARM_PLACES } from '#components/charms/rows.ts';
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { each, read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { type CharmView, charmView } from '#src/charms/view/card.ts';
import { changeView } from '#src/charms/view/change.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { charmDef, hungCharms, powerOf } from '#systems/brewing/index.ts';
import { amountOf } from '#systems/brewing/rules/index.ts';
import { isHung, ownsCharm } from '#systems/charms/index.ts';
import { canBeScribed, nextStrength } from '#systems/charms/rules/index.ts';
import { dayOf } from '#systems/core/index.ts';

export interface SealView {
  readonly charm: CharmView;
  /** The least that the figure must be good for. */
  readonly grade: number;
  readonly seal: ActionView;
}

export interface StepView extends SealView {
  readonly serial: Serial;
  readonly isHung: boolean;
  /** Its N now and after the step, which its card shows too. null for one that can grow no stronger. */
  readonly amounts: { readonly from: number; readonly to: number } | null;
}

export interface OrderSealView extends SealView {
  readonly name: string;
  readonly pay: number;
  /** 0 on its last day. */
  readonly daysLeft: number;
}

export interface SealsView {
  /** Those that hang come first. */
  readonly steps: readonly StepView[];
  /** Those that the keeper lacks: first of the builds that hang, then the easiest. */
  readonly scribed: readonly SealView[];
  readonly orders: readonly OrderSealView[];
}

function stepView(world: World, charm: Entity): StepView {
  const power = powerOf(world, charm);
  const def = charmDef(world, charm);
  const strength = nextStrength(def, power.strength);
  const after = { ...power, strength: strength ?? power.strength };
  const serial = serialOf(world, charm);
  return {
    serial,
    charm: changeView(world.content, power, after),
    amounts: strength === null ? null : { from: amountOf(def, power), to: amountOf(def, after) },
    grade: after.strength,
    isHung: isHung(world, charm),
    seal: actionView(world, { type: 'strengthenCharm', charm: serial }),
  };
}

function scribedViews(world: World, hung: readonly StepView[]): SealView[] {
  const kinOf = ({ charm }: SealView) => hung.filter((other) => other.charm.build === charm.build).length;
  return [...world.content.charms.values()]
    .filter((def) => canBeScribed(def) && !ownsCharm(world, def.id))
    .map(({ id, difficulty }) => ({
      charm: charmView(world.content, { id, strength: 1 }),
      grade: difficulty,
      seal: actionView(world, { type: 'sealCharm', id }),
    }))
    .sort((first, second) => kinOf(second) - kinOf(first) || first.grade - second.grade);
}

function orderView(world: World, buyer: Entity): OrderSealView {
  const regular = world.components.Regular.id[buyer];
  const { id, strength, pay, lastDay } = read(world.components.CharmOrder, buyer);
  return {
    charm: charmView(world.content, { id, strength }),
    grade: strength,
    name: rowOf(world.content.customers, regular).name,
    pay,
    daysLeft: lastDay - dayOf(world),
    seal: actionView(world, { type: 'scribeOrder', regular }),
  };
}

export function sealsView(world: World): SealsView {
  const { Charm, CharmOrder } = world.components;
  const hung = CHARM_PLACES.flatMap((place) => hungCharms(world, place));
  const steps = [...new Set([...hung, ...each(world, Charm)])].map((charm) => stepView(world, charm));
  return {
    steps,
    scribed: scribedViews(world, steps.slice(0, hung.length)),
    orders: each(world, CharmOrder).map((buyer) => orderView(world, buyer)),
  };
}
