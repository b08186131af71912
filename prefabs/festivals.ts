/** The judge of a round. */
import { MAX_BALANCE } from '#components/core/limits.ts';
import { attach } from '#components/entities.ts';
import type { Festival, RoundPlan } from '#components/festivals/shapes.ts';
import type { CustomerDef } from '#components/orders/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnCustomer } from './customers.ts';

/**
 * A customer who never enters the shop, and whose order is the round's brief, so that previews, hints and bots treat it
 * as any other. Its second and third marks are the other entrants' scores.
 */
export function spawnJudge(world: World, host: CustomerDef, festival: Festival, round: RoundPlan): Entity {
  const { Customer, Order, Marks, Round, Stock } = world.components;
  const judge = spawnCustomer(world, host);
  Customer.state[judge] = 'judging';
  Stock.amounts[judge] = { coins: MAX_BALANCE };
  attach(world, judge, Order, {
    type: round.type,
    wishes: [],
    story: round.brief === '' ? festival.story.id : '',
    potency: 1,
    dueDay: festival.day,
    accepted: false,
    recipe: [],
    advance: 0,
    fickle: false,
  });
  attach(world, judge, Marks, { second: round.guest, third: round.rival });
  attach(world, judge, Round, { brief: round.brief, leastIngredients: festival.leastIngredients });
  return judge;
}
