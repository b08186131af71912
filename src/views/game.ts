/** Everything that the interface shows, as plain data. Reading it never changes the world. */
import type { NewsItem } from '#components/core.ts';
import type { Serial } from '#components/core/serial.ts';
import { get } from '#components/entities.ts';
import type { Problem } from '#components/orders/shapes.ts';
import type { World } from '#components/world.ts';
import { type CardView, cauldronView, type CauldronView, handView } from '#src/brewing/view/brewing.ts';
import { pickedIn } from '#src/brewing/view/moves.ts';
import { pourSavedFor } from '#src/brewing/view/recipes.ts';
import { dayView, type DayView } from '#src/calendar/view/day.ts';
import { cellarSummary, type CellarSummary } from '#src/cellar/view/summary.ts';
import { type DraftOfferView, draftView } from '#src/charms/view/draft.ts';
import { hooksView, type HooksView } from '#src/charms/view/hooks.ts';
import { deskSummary, type DeskSummary } from '#src/desk/view/desk.ts';
import { type FestivalView, festivalView, type TwistView } from '#src/festivals/view/festival.ts';
import { hearthSummary, type HearthSummary } from '#src/hearth/view/hearth.ts';
import { type MarketView, marketView, shopTwistView } from '#src/market/view/market.ts';
import { type CustomerView, customerViews, type PotionView, rackView } from '#src/orders/view/orders.ts';
import { pantrySummary, type PantrySummary } from '#src/pantry/view/pantry.ts';
import { renownSummary, type RenownSummary } from '#src/renown/view/ranks.ts';
import { dueSceneView, type SceneView } from '#src/story/view/story.ts';
import { type BuildingView, buildingViews, supplierView, type SupplierView } from '#src/supplier/view/offers.ts';
import { cauldronOf, recipeIn } from '#systems/brewing/index.ts';
import { steepedPartOf } from '#systems/brewing/rules/index.ts';
import { isOnStage, newsOf } from '#systems/core/index.ts';
import { problemOf, unsparingProblemOf } from '#systems/orders/index.ts';
import type { ActionView } from './action.ts';

export interface GameView {
  readonly day: DayView;
  readonly renown: RenownSummary;
  readonly customers: readonly CustomerView[];
  /** The customer whose ticket is on show. Previews are ticked against their order. */
  readonly inHand: CustomerView | null;
  /** The order in hand, as the solver takes it. */
  readonly problem: Problem | null;
  /** The same, with the cards that other orders are counting on. */
  readonly unsparingProblem: Problem | null;
  readonly pourSaved: ActionView | null;
  readonly hand: readonly CardView[];
  readonly pantry: PantrySummary;
  readonly cauldron: CauldronView;
  readonly hooks: HooksView;
  readonly rack: readonly PotionView[];
  readonly supplier: SupplierView;
  readonly buildings: readonly BuildingView[];
  readonly desk: DeskSummary;
  readonly cellar: CellarSummary;
  readonly hearth: HearthSummary | null;
  readonly festival: FestivalView | null;
  readonly market: MarketView | null;
  readonly twist: TwistView | null;
  readonly scene: SceneView | null;
  readonly draft: readonly DraftOfferView[] | null;
  /** The next thing that the player is to be told. It waits while she is on stage. */
  readonly news: NewsItem | null;
}

/** A contest's judge; else the player's choice while it has an order; else whoever stands at the counter with one. */
function orderInHand(customers: readonly CustomerView[], chosen: Serial | null): CustomerView | null {
  return (
    customers.find((customer) => customer.state === 'judging') ??
    customers.find((customer) => customer.serial === chosen && (customer.order ?? customer.refund)) ??
    customers.find((customer) => customer.state === 'ordering' || customer.state === 'complaining') ??
    customers.find((customer) => customer.state === 'waiting') ??
    null
  );
}

export function gameView(world: World, chosen: Serial | null, pickedStep: number | null = null): GameView {
  const customers = customerViews(world);
  const inHand = orderInHand(customers, chosen);
  const customer = inHand?.order ? get(world, inHand.serial) : undefined;
  const focus = { customer, picked: pickedIn(world, pickedStep) };
  const steeped = steepedPartOf(recipeIn(world, cauldronOf(world)).moves);
  return {
    day: dayView(world),
    renown: renownSummary(world),
    customers,
    inHand,
    problem: customer === undefined ? null : { ...problemOf(world, customer), steeped },
    unsparingProblem: customer === undefined ? null : { ...unsparingProblemOf(world, customer), steeped },
    pourSaved: customer === undefined ? null : pourSavedFor(world, customer),
    hand: handView(world, focus),
    pantry: pantrySummary(world),
    cauldron: cauldronView(world, focus),
    hooks: hooksView(world, focus),
    rack: rackView(world, customer),
    supplier: supplierView(world),
    buildings: buildingViews(world),
    desk: deskSummary(world),
    cellar: cellarSummary(world),
    hearth: hearthSummary(world),
    festival: festivalView(world),
    market: marketView(world),
    twist: shopTwistView(world),
    scene: dueSceneView(world),
    draft: draftView(world),
    news: isOnStage(world) ? null : (newsOf(world).at(0) ?? null),
  };
}
