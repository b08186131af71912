/** What a command would lose for good. It compares the game before and after, so no way of losing a thing is missed. */
import { rowOf } from '#components/core/content.ts';
import type { GameEvent } from '#components/core/events.ts';
import { each, find, serialOf } from '#components/entities.ts';
import type { BondReason } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { holdsSteeping } from '#systems/brewing/index.ts';
import { steepedPartOf } from '#systems/brewing/rules/index.ts';
import { type Command, rulesOf } from '#systems/commands.ts';
import { isSandbox, phaseOf } from '#systems/core/index.ts';
import { without } from '#systems/core/rules/index.ts';
import { visitsToCome, visitsUnderWay } from '#systems/customers/index.ts';
import { isContestAhead, roundsOutOfReach, todaysFestival } from '#systems/festivals/index.ts';
import { habitsOf } from '#systems/hearth/index.ts';
import { marketOf, starsShort } from '#systems/market/index.ts';
import { ordersLeftShort } from '#systems/orders/index.ts';
import { customerDef } from '#systems/regulars/index.ts';
import { carryOut, copyOf } from './dry-run.ts';

export type Loss =
  | { readonly kind: 'steeping' | 'layout' | 'habit' | 'charm' | 'potion' | 'round' }
  | { readonly kind: 'visitors' | 'week'; readonly count: number }
  /** A promise broken, a festival missed, or an order or a later round robbed of its potion or its ingredients. */
  | { readonly kind: 'promise' | 'festival' | 'means' | 'brief'; readonly name: string }
  | { readonly kind: 'bond'; readonly name: string; readonly amount: number; readonly reason: BondReason };

function holdingsOf(world: World) {
  const { Cauldron, Order, LaidByHand } = world.components;
  const serialsOf = (entities: readonly Entity[]) => entities.map((entity) => serialOf(world, entity));
  return {
    steepings: each(world, Cauldron).filter((cauldron) => holdsSteeping(world, cauldron)).length,
    layouts: each(world, LaidByHand).length,
    contest: isContestAhead(world) ? todaysFestival(world)?.story.title : undefined,
    habits: habitsOf(world).length,
    visitors: phaseOf(world) === 'open' ? visitsToCome(world) + visitsUnderWay(world).length : 0,
    leftShort: serialsOf(ordersLeftShort(world)),
    orders: each(world, Order).map((customer) => ({
      serial: serialOf(world, customer),
      name: customerDef(world, customer).name,
    })),
  };
}

type Holdings = ReturnType<typeof holdingsOf>;

function lostOrders(world: World, before: Holdings, after: Holdings): Loss[] {
  return before.orders.flatMap(({ serial, name }): Loss[] => {
    const customer = find(world, serial);
    const outcome = customer === undefined ? 'none' : world.components.Customer.outcome[customer];
    if (outcome === 'failed') return [{ kind: 'promise', name }];
    const isNewlyShort = after.leftShort.includes(serial) && !before.leftShort.includes(serial);
    const wasJustAccepted = world.events.some(({ type }) => type === 'orderAccepted');
    return isNewlyShort && !wasJustAccepted ? [{ kind: 'means', name }] : [];
  });
}

function lostRounds(before: World, after: World): Loss[] {
  const lost = roundsOutOfReach(after).map(({ title }) => title);
  const lostAlready = lost.length > 0 ? roundsOutOfReach(before).map(({ title }) => title) : [];
  return without(lost, lostAlready).map((name) => ({ kind: 'brief', name }));
}

function lossIn(world: World, event: GameEvent): Loss[] {
  if (event.type === 'pouredAway') return [{ kind: 'potion' }];
  if (event.type === 'charmSold') return [{ kind: 'charm' }];
  if (event.type !== 'bondChanged' || event.amount >= 0) return [];
  const { name } = rowOf(world.content.customers, event.regular);
  return [{ kind: 'bond', name, amount: event.amount, reason: event.reason }];
}

export function lossesFrom(game: World, command: Command): Loss[] {
  const { losesNothing, marksTuned } = rulesOf(command);
  if (isSandbox(game) || losesNothing || marksTuned) return [];
  const world = copyOf(game);
  const before = holdingsOf(world);
  carryOut(world, command);
  const after = holdingsOf(world);

  const isSteepingBottled = world.events.some(
    (event) => event.type === 'bottled' && steepedPartOf(event.recipe.moves).length > 0,
  );
  const losses: Loss[] = [];
  if (before.visitors > 0 && phaseOf(world) !== 'open') losses.push({ kind: 'visitors', count: before.visitors });
  // With nobody left to serve there is nothing to decide.
  if (before.visitors > 0 && marketOf(world)?.state === 'short of stars')
    losses.push({ kind: 'week', count: starsShort(world) });
  if (before.contest && phaseOf(world) !== 'open') losses.push({ kind: 'festival', name: before.contest });
  if (world.events.some(({ type }) => type === 'judged')) losses.push(...lostRounds(game, world));
  if (command.type === 'passRound') losses.push({ kind: 'round' });
  if (after.steepings < before.steepings && !isSteepingBottled) losses.push({ kind: 'steeping' });
  if (after.layouts < before.layouts) losses.push({ kind: 'layout' });
  if (after.habits < before.habits) losses.push({ kind: 'habit' });
  return [...losses, ...lostOrders(world, before, after), ...world.events.flatMap((event) => lossIn(world, event))];
}
