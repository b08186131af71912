/** The daily round that all bots share. A style supplies the choices in which they differ. */
import type { CustomerState } from '#components/customers.ts';
import type { Condition } from '#components/effects/language.ts';
import type { Taste } from '#components/effects/mix.ts';
import { read, serialOf } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { compete } from '#src/festivals/bot.ts';
import { hearScene, type Side, sideOf } from '#src/story/bot.ts';
import { cauldronOf, mixOf, rackOf, recipeIn } from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import { isEndingDue } from '#systems/calendar/index.ts';
import { isDelving } from '#systems/cellar/index.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf, isOnStage, newsOf, phaseOf, shopOf } from '#systems/core/index.ts';
import { customersInShop, visitsToCome, visitsUnderWay } from '#systems/customers/index.ts';
import { meets } from '#systems/effects/rules/index.ts';
import { isWeekOver } from '#systems/market/index.ts';
import { fitsOrder, fittingPotion, waysOf } from '#systems/orders/index.ts';
import { findStatus } from '#systems/statuses/index.ts';
import { offersOf } from '#systems/supplier/index.ts';
import type { Bot } from './bot.ts';
import { buying, firstLegal, fromBuildings } from './shopping.ts';

export interface Style {
  /** A step at the cauldron toward this customer's potion, which is also to meet `way`; null if it sees none. */
  workOn(world: World, customer: Entity, way?: Condition | null): Command | null;
  /** It offers tea before serving a customer who is glummer than this. */
  readonly teaBelowMood: number;
  /** Its pick, if a draft awaits one. */
  draft(world: World): Command | null;
  /** The morning's next step at the hearth. */
  tend(world: World): Command | null;
  /** What to do once the crates are unpacked. */
  beforeOpening?(world: World): Command | null;
  /** What to do before bed. */
  evening(world: World): Command | null;
  /** What to do in the cellar. */
  below?(world: World): Command | null;
}

export function botWith(style: Style, side: Side = 'first'): Bot {
  return (world) => {
    if (isWeekOver(world)) return null;
    if (isDelving(world)) return style.below?.(world) ?? null;
    if (newsOf(world).length > 0) return { type: 'dismissNews' };
    const pick = hearScene(world, side) ?? style.draft(world);
    if (pick) return pick;
    if (isOnStage(world)) return compete(world, (judge) => style.workOn(world, judge));
    if (isEndingDue(world)) return { type: 'carryOn' };
    const phase = phaseOf(world);
    if (phase === 'morning') return morning(world, style);
    return phase === 'open' ? trade(world, style, side) : (style.evening(world) ?? { type: 'sleep' });
  };
}

function morning(world: World, style: Style): Command | null {
  if (!world.components.Shop.catPetted[shopOf(world)]) return { type: 'petCat' };
  const stocking = firstLegal(world, { type: 'unpack' }, ...fromBuildings(world, 'ingredient'));
  return stocking ?? style.tend(world) ?? style.beforeOpening?.(world) ?? { type: 'openShop' };
}

function trade(world: World, style: Style, side: Side): Command | null {
  const { Customer } = world.components;
  const present = customersInShop(world);
  const inState = (state: CustomerState) => present.find((customer) => Customer.state[customer] === state);
  const attended = inState('ordering') ?? inState('waiting');
  if (attended !== undefined) return attend(world, attended, style, side);

  const complainer = inState('complaining');
  if (complainer !== undefined) {
    const refusing: Command = { type: 'decline', customer: serialOf(world, complainer) };
    return firstLegal(world, ...buying(world, offersOf(world, complainer)), refusing);
  }
  const ready = inState('ready');
  if (ready !== undefined) return { type: 'greet', customer: serialOf(world, ready) };
  return visitsToCome(world) + visitsUnderWay(world).length === 0
    ? firstLegal(world, { type: 'enterContest' }, { type: 'closeShop' })
    : null;
}

function attend(world: World, entity: Entity, style: Style, side: Side): Command | null {
  const { Order, Potion, Vitality } = world.components;
  const customer = serialOf(world, entity);
  const way = sideOf(waysOf(world, entity), side)?.condition;
  const towardWay = () => (way ? style.workOn(world, entity, way) : null);
  const willDo = (taste: Taste) => !way || meets(taste, way) || !towardWay();
  const potion = fittingPotion(world, entity);
  if (potion !== undefined && willDo(read(Potion, potion))) {
    const wantsTea = Vitality.value[entity] < style.teaBelowMood;
    if (wantsTea && isDrinkingTea(world, entity)) return null;
    const tea = wantsTea ? fromBuildings(world, 'round') : [];
    return firstLegal(world, ...tea, { type: 'serve', customer, potion: serialOf(world, potion) });
  }

  const isPotReady = doesPotFit(world, entity) && willDo(bottledTaste(mixOf(world, cauldronOf(world))));
  if (!Order.accepted[entity] && (isPotReady || Order.dueDay[entity] > dayOf(world)))
    return { type: 'accept', customer };
  return (isPotReady ? bottling(world) : (towardWay() ?? style.workOn(world, entity))) ?? { type: 'decline', customer };
}

function doesPotFit(world: World, customer: Entity): boolean {
  const cauldron = cauldronOf(world);
  const { type, moves } = recipeIn(world, cauldron);
  return moves.length > 0 && fitsOrder(world, customer, { ...bottledTaste(mixOf(world, cauldron)), type });
}

/** Makes room on the rack if it must. */
export function bottling(world: World): Command | null {
  const pouringAway = rackOf(world).map((old): Command => ({ type: 'pourAway', potion: serialOf(world, old) }));
  return firstLegal(world, { type: 'brew' }, ...pouringAway);
}

function isDrinkingTea(world: World, customer: Entity): boolean {
  const rounds = [...world.content.offers.values()].filter((def) => def.grants === 'round');
  return rounds.some((def) => findStatus(world, customer, def.item) !== undefined);
}
