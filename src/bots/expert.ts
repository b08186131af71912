/** The expert brews the solver's most profitable recipe, serves tea, steeps and brews ahead, makes charms, and shops with a plan. */
import { rowOf } from '#components/core/content.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import type { Stat } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { delve } from '#src/cellar/bot/delving.ts';
import { descending, runningErrands } from '#src/cellar/bot/errands.ts';
import { workAtDesk } from '#src/desk/bot.ts';
import { tendHearth } from '#src/hearth/bot.ts';
import { BREWING, capacityOf, rackOf, withinReach } from '#systems/brewing/index.ts';
import { recordOf } from '#systems/cellar/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf, shopOf, tuned } from '#systems/core/index.ts';
import { CUSTOMERS } from '#systems/customers/index.ts';
import { priceOfIngredient } from '#systems/ingredients/index.ts';
import { ordersToBrew } from '#systems/orders/index.ts';
import { statOf } from '#systems/statuses/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { profitableRecipe } from './profitable-recipe.ts';
import { botWith, doesPotFit, type Style } from './shopkeeping.ts';
import { buying, firstLegal, fromSupplier, restocking, savingFor, upgradesWithinReach } from './shopping.ts';
import { collectSteeped, orderSteeping, setToSteep } from './steeping.ts';

const CHEERFUL_MOOD = 85;
/** It stocks up for each visitor to take this share of a full cauldron. */
const USUAL_FILL = 0.75;
/** It treats itself to a single when it has this many times the price. */
const PURSE_FOR_SINGLES = 12;
/** It brews ahead only while the rack has room for this many bottles. */
const SPARE_RACK_ROOM = 4;
/** The last floor that it clears on its weekly trip to the cellar. */
const TRIP_DEPTH = 2;

function workOn(world: World, customer: Entity): Command | null {
  const recipe = profitableRecipe(world, customer, withinReach(world));
  return recipe && firstLegal(world, { type: 'pour', recipe });
}

function evening(world: World): Command | null {
  const visitors = tuned(world, CUSTOMERS.mostVisitors) + statOf(world, shopOf(world), 'visitors');
  const crates = restocking(world, Math.round(visitors * capacityOf(world) * USUAL_FILL));
  return (
    // Before a pot is left to steep, since charms are changed only over empty ones.
    workAtDesk(world) ??
    brewAhead(world) ??
    firstLegal(world, ...crates, ...savingFor(world, nextUpgrade(world)), ...singles(world)) ??
    firstLegal(world, ...runningErrands(world), ...weeklyTrip(world))
  );
}

function weeklyTrip(world: World): Command[] {
  const { runs, lastRunDay } = recordOf(world);
  return runs === 0 || dayOf(world) - lastRunDay >= DAYS_PER_WEEK ? [descending(world)] : [];
}

/** Uses up what the night might spoil. It stops once a crate is ordered, which saves searching again and again. */
function brewAhead(world: World): Command | null {
  const isShopping = each(world, world.components.Delivery).length > 0;
  if (isShopping || tuned(world, BREWING.rackSize) - rackOf(world).length < SPARE_RACK_ROOM) return null;
  const steepingStep = setToSteep(world);
  if (steepingStep) return steepingStep;
  const steeping = orderSteeping(world);
  const customer = ordersToBrew(world).find((other) => other !== steeping);
  if (customer === undefined) return null;
  return doesPotFit(world, customer) ? firstLegal(world, { type: 'brew' }) : workOn(world, customer);
}

/** A bigger cauldron when one is on sale, and else the cheapest. */
function nextUpgrade(world: World): Entity | undefined {
  const { buildings, statuses } = world.content;
  const buildingOf = (offer: Entity) => rowOf(buildings, world.components.Offer.item[offer]);
  const raises = (offer: Entity, stat: Stat) => {
    const status = statuses.get(buildingOf(offer).shopStatus);
    return status?.kind === 'buff' && status.stat === stat;
  };
  const upgrades = upgradesWithinReach(world);
  return upgrades.find((offer) => raises(offer, 'capacity')) ?? upgrades.at(0);
}

function singles(world: World): Command[] {
  const coins = balanceOf(world, shopOf(world), 'coins');
  const treats = fromSupplier(world, 'ingredient').filter((offer) => {
    const def = rowOf(world.content.ingredients, world.components.Offer.item[offer]);
    return def.rarity !== 'common' && coins >= priceOfIngredient(world, def) * PURSE_FOR_SINGLES;
  });
  return buying(world, treats.toReversed());
}

export const EXPERT_STYLE: Style = {
  workOn,
  tend: tendHearth,
  beforeOpening: collectSteeped,
  evening,
  below: (world) => delve(world, TRIP_DEPTH),
  teaBelowMood: CHEERFUL_MOOD,
};
export const expert = botWith(EXPERT_STYLE);
