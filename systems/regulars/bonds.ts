/** Changes to the shop's standing with a regular. Each is noted with its reason. */
import { rowOf } from '#components/core/content.ts';
import { serialOf } from '#components/entities.ts';
import { type BondReason, FULL_BOND } from '#components/orders/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { dayOf, tuned } from '#systems/core/index.ts';
import { addToShelf } from '#systems/ingredients/index.ts';
import { shareOf } from '#systems/statuses/index.ts';
import { customerDef, regularOf } from './queries.ts';
import { REGULARS } from './tuning.ts';

const CHANGES_REMEMBERED = 6;

/** Their Regular entity, begun at the first meeting; undefined for anyone who is no regular. */
export function meet(world: World, id: string): Entity | undefined {
  if (!rowOf(world.content.customers, id).regular) return undefined;
  return regularOf(world, id) ?? spawnRegular(world, id, tuned(world, REGULARS.startingBond));
}

export function changeBond(world: World, id: string, change: number, reason: BondReason): void {
  const regular = meet(world, id);
  if (regular === undefined) return;
  const { Regular } = world.components;
  const felt = change > 0 && reason !== 'set' ? shareOf(world, 'rapport', change) : change;
  const bond = Math.min(FULL_BOND, Math.max(0, Regular.bond[regular] + felt));
  const amount = bond - Regular.bond[regular];
  if (amount === 0) return;

  Regular.bond[regular] = bond;
  const changes = [{ day: dayOf(world), amount, reason }, ...Regular.changes[regular]];
  Regular.changes[regular] = changes.slice(0, CHANGES_REMEMBERED);
  world.events.push({ type: 'bondChanged', regular: id, amount, reason });
}

export function giveGift(world: World, customer: Entity, count: number): void {
  const { gift } = customerDef(world, customer);
  if (!gift || count === 0) return;
  addToShelf(world, gift, count);
  world.events.push({ type: 'giftGiven', customer: serialOf(world, customer), ingredient: gift, count });
}
