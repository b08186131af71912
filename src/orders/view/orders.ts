/** Customers, their tickets, and the potions on the rack. */
import type { Serial } from '#components/core/serial.ts';
import type { CustomerState, Outcome } from '#components/customers.ts';
import type { Counts, Phrase } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { each, has, read, serialOf } from '#components/entities.ts';
import type { CustomerDef, StoryDef } from '#components/orders/rows.ts';
import type { Check, Pay, ThreeMarks } from '#components/orders/shapes.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { OutcomeDef } from '#components/story/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { potionTypeView, type PotionTypeView } from '#src/brewing/view/recipes.ts';
import { bondView, type BondView } from '#src/regulars/view/regulars.ts';
import { type StatusView, statusViews } from '#src/statuses/view/statuses.ts';
import { type OfferView, offerViews } from '#src/supplier/view/offers.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { rackOf } from '#systems/brewing/index.ts';
import { mixColour } from '#systems/brewing/rules/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { describeCondition, EMPTY_MIX, tasteOf } from '#systems/effects/rules/index.ts';
import {
  checkOrder,
  daysUntilDue,
  fittingPotion,
  marksOf,
  payOf,
  quoteOf,
  storyOf,
  waysOf,
  wishesOf,
} from '#systems/orders/index.ts';
import { starsFor } from '#systems/orders/rules/index.ts';
import { customerDef } from '#systems/regulars/index.ts';
import { vitalityShare } from '#systems/statuses/index.ts';
import { outcomeFor, wayOf } from '#systems/story/index.ts';

export interface Appraisal {
  readonly checks: readonly Check[];
  /** null when the potion does not fit. */
  readonly pay: Pay | null;
  /** 0 when it does not fit. */
  readonly stars: number;
  /** The outcome that handing it over would bring about. */
  readonly way: string | null;
}

export interface WayView extends Pick<OutcomeDef, 'id' | 'label' | 'condition'> {
  readonly wording: Phrase;
}

export interface OrderView {
  readonly line: string;
  readonly type: PotionTypeView;
  readonly story: Pick<StoryDef, 'kind' | 'title' | 'part'> | null;
  /** All that it asks for, with nothing ticked. */
  readonly needs: readonly Phrase[];
  /** The sides of the choice that its potion makes. */
  readonly ways: readonly WayView[];
  /** They will turn the potion down and pay nothing, but think better of the shop for it. */
  readonly isFickle: boolean;
  readonly potency: number;
  readonly marks: ThreeMarks;
  /** Whether it has yet to be greeted, and is known from the board. */
  readonly isPosted: boolean;
  readonly dueInDays: number;
  /** What any potion that fits is sure to fetch. */
  readonly leastPay: number;
  /** A potion on the rack that fits. */
  readonly ready: { readonly serve: ActionView; readonly appraisal: Appraisal; readonly potency: number } | null;
}

export interface CustomerView extends CustomerDef {
  readonly serial: Serial;
  readonly state: CustomerState;
  readonly outcome: Outcome;
  /** Percent. */
  readonly mood: number;
  readonly statuses: readonly StatusView[];
  readonly relationship: BondView | null;
  readonly order: OrderView | null;
  /** What they want back, while they complain. */
  readonly refund: OfferView | null;
  readonly greet: ActionView;
  readonly accept: ActionView;
  readonly decline: ActionView;
}

export interface PotionView {
  readonly serial: Serial;
  readonly type: PotionTypeView;
  readonly colour: string;
  readonly counts: Counts;
  readonly fired: boolean;
  /** Handing it to the customer in hand, whether or not it fits. */
  readonly serve: ActionView | null;
  readonly fits: boolean;
  readonly pourAway: ActionView;
}

const NO_PAY: Pay = { base: 0, forPotency: 0, forStars: 0, tip: 0, bonus: 0, advance: 0, total: 0 };

export function appraise(world: World, customer: Entity, taste: Taste & { type: string }): Appraisal {
  const checks = checkOrder(world, customer, taste);
  if (checks.some((check) => !check.met)) return { checks, pay: null, stars: 0, way: null };
  return {
    checks,
    way: wayOf(waysOf(world, customer), taste)?.id ?? null,
    stars: starsFor(taste.counts.potency, marksOf(world, customer)),
    pay: world.components.Order.fickle[customer] ? NO_PAY : payOf(world, customer, taste.counts.potency),
  };
}

function serving(world: World, customer: Entity, potion: Entity) {
  return {
    serve: actionView(world, { type: 'serve', customer: serialOf(world, customer), potion: serialOf(world, potion) }),
    appraisal: appraise(world, customer, read(world.components.Potion, potion)),
    potency: world.components.Potion.counts[potion].potency,
  };
}

function orderView(world: World, customer: Entity): OrderView {
  const { type, potency, fickle } = read(world.components.Order, customer);
  const potion = fittingPotion(world, customer);
  const story = storyOf(world, customer);
  const lines = wishesOf(world, customer).map((wish) => wish.line);
  return {
    line: story?.line ?? lines.join(' '),
    type: potionTypeView(world.content, type),
    story: story ? { kind: story.kind, title: story.title, part: story.part } : null,
    needs: checkOrder(world, customer, tasteOf(EMPTY_MIX)).map((check) => check.wording),
    ways: waysOf(world, customer).flatMap(({ id, label, condition }) =>
      label ? { id, label, condition, wording: condition ? describeCondition(condition) : [t('ways.otherwise')] } : [],
    ),
    isFickle: fickle,
    potency,
    marks: marksOf(world, customer),
    isPosted: has(world, customer, world.components.Posted),
    dueInDays: daysUntilDue(world, customer),
    leastPay: fickle ? 0 : quoteOf(world, customer).least,
    ready: potion === undefined ? null : serving(world, customer, potion),
  };
}

export function customerViews(world: World): CustomerView[] {
  const { Customer, Order } = world.components;
  return each(world, Customer).map((entity) => {
    const customer = serialOf(world, entity);
    const def = customerDef(world, entity);
    return {
      ...def,
      warm: outcomeFor(world, def.id)?.greeting || def.warm,
      serial: customer,
      state: Customer.state[entity],
      outcome: Customer.outcome[entity],
      mood: Math.round(vitalityShare(world, entity) * FULL_PERCENT),
      statuses: statusViews(world, entity),
      relationship: bondView(world, Customer.id[entity]),
      refund: offerViews(world, entity).at(0) ?? null,
      order: has(world, entity, Order) ? orderView(world, entity) : null,
      greet: actionView(world, { type: 'greet', customer }),
      accept: actionView(world, { type: 'accept', customer }),
      decline: actionView(world, { type: 'decline', customer }),
    };
  });
}

export function rackView(world: World, customer: Entity | undefined): PotionView[] {
  return rackOf(world).map((potion) => {
    const { type, counts, fired } = read(world.components.Potion, potion);
    const offered = customer === undefined ? null : serving(world, customer, potion);
    return {
      serial: serialOf(world, potion),
      type: potionTypeView(world.content, type),
      colour: mixColour(counts),
      counts,
      fired,
      serve: offered?.serve ?? null,
      fits: Boolean(offered?.appraisal.pay),
      pourAway: actionView(world, { type: 'pourAway', potion: serialOf(world, potion) }),
    };
  });
}
