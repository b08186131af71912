/** The expert serves tea, steeps, makes charms and shops with a plan. Its relatives differ from it in one thing each. */
import { rowOf } from '#components/core/content.ts';
import { each } from '#components/entities.ts';
import type { Stat } from '#components/statuses/stats.ts';
import type { Entity, World } from '#components/world.ts';
import { fetchCasket } from '#src/cellar/bot/delving.ts';
import { runningErrands, weeklyTrip } from '#src/cellar/bot/errands.ts';
import { buyingCharms, draftSensibly, tendHooks } from '#src/charms/bot/choose.ts';
import { workAtDesk } from '#src/desk/bot.ts';
import { leaveHearthToItself, tendHearth } from '#src/hearth/bot.ts';
import { withinReach } from '#systems/brewing/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { priceOfIngredient } from '#systems/ingredients/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { type Brewer, mostProfitable, recipeBy } from './brewers.ts';
import { choosingCrate } from './choosing-crates.ts';
import { botWith, type Style } from './shopkeeping.ts';
import { buying, firstLegal, fromSupplier, savingFor, upgradesWithinReach } from './shopping.ts';
import { collectSteeped, setToSteep } from './steeping.ts';

const CHEERFUL_MOOD = 85;
/** It treats itself to a single when it has this many times the price. */
const PURSE_FOR_SINGLES = 12;

export interface Habits {
  readonly brewer: Brewer;
  /** It buys no crate after this day. */
  readonly lastCrateDay: number;
  /** Whether it goes to the desk, the hearth and the cellar. */
  readonly hasPastimes: boolean;
  /** The id of a build that it drafts toward, whatever else is offered. */
  readonly build?: string;
}

function evening(world: World, { brewer, lastCrateDay, hasPastimes, build }: Habits): Command | null {
  // Once a crate is on order the steeping pot has been seen to, which saves searching again and again.
  const isShopping = each(world, world.components.Delivery).length > 0;
  return (
    // Before a pot is left to steep, since its recipe is chosen to suit them.
    tendHooks(world, build) ??
    (hasPastimes ? workAtDesk(world) : null) ??
    (isShopping ? null : setToSteep(world, brewer)) ??
    (dayOf(world) <= lastCrateDay ? firstLegal(world, ...choosingCrate(world)) : null) ??
    firstLegal(world, ...buyingCharms(world, build), ...savingFor(world, nextUpgrade(world)), ...singles(world)) ??
    (hasPastimes ? firstLegal(world, ...runningErrands(world), ...weeklyTrip(world)) : null)
  );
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

export function expertStyle(own: Partial<Habits> = {}): Style {
  const habits = { brewer: mostProfitable, lastCrateDay: Infinity, hasPastimes: true, ...own };
  const { brewer, hasPastimes, build } = habits;
  return {
    workOn(world, customer, way) {
      const recipe = recipeBy(brewer, world, customer, withinReach(world), way);
      return recipe && firstLegal(world, { type: 'pour', recipe });
    },
    draft: (world) => draftSensibly(world, build),
    tend: (world) => tendHooks(world, build) ?? (hasPastimes ? tendHearth(world) : leaveHearthToItself(world)),
    beforeOpening: collectSteeped,
    evening: (world) => evening(world, habits),
    below: fetchCasket,
    teaBelowMood: CHEERFUL_MOOD,
  };
}

export const expert = botWith(expertStyle());
