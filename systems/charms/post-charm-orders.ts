/** Overnight, old orders for charms lapse at no cost, and a regular may leave a new one at the desk. */
import { EASIEST } from '#components/desk/shapes.ts';
import { attach, detach, each, not } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { tuned, withDice } from '#systems/core/index.ts';
import { between, type Dice, happens, shuffled } from '#systems/core/rules/index.ts';
import { isDeskOpen, solvedLevels } from '#systems/desk/index.ts';
import { standingOf } from '#systems/regulars/index.ts';
import { canBeScribed } from './rules/sealing.ts';
import { CHARMS } from './tuning.ts';

export function postCharmOrders(world: World): void {
  const { NewDay, CharmOrder } = world.components;
  for (const shop of each(world, NewDay)) {
    const day = NewDay.day[shop];
    for (const regular of each(world, CharmOrder)) {
      if (CharmOrder.lastDay[regular] < day) detach(world, regular, CharmOrder);
    }
    const hasRoom = each(world, CharmOrder).length < tuned(world, CHARMS.charmOrdersAtOnce);
    if (hasRoom && isDeskOpen(world)) withDice(world, 'regulars', (dice) => drawOrder(world, dice, day));
  }
}

/** Nobody asks for more than the keeper has shown that they can draw. */
function hardestSolved(world: World): number {
  const difficulties = solvedLevels(world).flatMap(({ level }) => world.content.talismans.get(level)?.difficulty ?? []);
  return Math.max(EASIEST, ...difficulties);
}

function drawOrder(world: World, dice: Dice, day: number): void {
  if (!happens(dice, tuned(world, CHARMS.charmOrderChance))) return;
  const { Regular, CharmOrder } = world.components;
  const hardest = hardestSolved(world);
  const willing = each(world, Regular, not(CharmOrder)).filter(
    (regular) => standingOf(world, Regular.id[regular]) !== 'cross',
  );
  const withinSkill = [...world.content.charms.values()].filter(
    (def) => canBeScribed(def) && def.difficulty <= hardest,
  );
  const buyer = shuffled(dice, willing).at(0);
  const charm = shuffled(dice, withinSkill).at(0);
  if (buyer === undefined || !charm) return;

  const strength = between(dice, charm.difficulty, hardest);
  const pay = tuned(world, CHARMS.charmPay) + strength * tuned(world, CHARMS.charmPayPerStrength);
  attach(world, buyer, CharmOrder, { id: charm.id, strength, pay, lastDay: day + tuned(world, CHARMS.charmOrderDays) });
  world.events.push({ type: 'charmOrdered', regular: Regular.id[buyer], id: charm.id });
}
