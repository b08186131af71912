/** What a customer asks for when greeted. */
import { withDice } from '#actions/dice.ts';
import { attach } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { capacityOf, cauldronOf, suppliersRange, withinReach } from '#queries/brewing.ts';
import { dayOf, tuned } from '#queries/shop.ts';
import { drawOrder } from '#rules/order-draw.ts';
import { between, type Dice, happens } from '#rules/random.ts';

type OrderRow = RowOf<'Order'>;

export function placeOrder(world: World, customer: Entity): void {
  const order = withDice(world, 'orders', (dice) => chooseOrder(world, dice));
  attach(world, customer, world.components.Order, order);
}

function chooseOrder(world: World, dice: Dice): OrderRow {
  const today = dayOf(world);
  const later = today + between(dice, 1, Math.max(1, tuned(world, 'longestWait')));
  const allWishes = [...world.content.wishes.values()];
  const shelf = withinReach(world);

  function draw(hard: boolean, hand: typeof shelf, dueDay: number): OrderRow | null {
    const drawn = drawOrder(dice, {
      wishes: allWishes.filter((wish) => wish.day <= today && wish.hard === hard),
      hand,
      capacity: capacityOf(world, cauldronOf(world)),
      share: tuned(world, hard ? 'hardOrderShare' : 'simpleOrderShare'),
      budget: tuned(world, 'orderSearchBudget'),
    });
    return drawn && { wish: drawn.wish.id, potency: drawn.potency, dueDay, accepted: false };
  }

  const hardOrder = happens(dice, tuned(world, 'hardOrderChance')) ? draw(true, shelf, later) : null;
  return (
    hardOrder ??
    draw(false, shelf, today) ??
    // The shelf is bare, so they ask for something from the supplier's basics, and will come back for it.
    draw(false, suppliersRange(world, 1), later) ?? {
      wish: allWishes[0].id,
      potency: 0,
      dueDay: later,
      accepted: false,
    }
  );
}
