/** Small mistakes that the tests must notice. `right` is found exactly once in its file. */
export interface PlantedFault {
  readonly name: string;
  readonly file: string;
  readonly right: string;
  readonly wrong: string;
}

export const PLANTED_FAULTS: readonly PlantedFault[] = [
  {
    name: 'Brewing: the cauldron holds one too many',
    file: 'systems/effects/rules/step.ts',
    right: 'mix.ingredients.length >= capacity',
    wrong: 'mix.ingredients.length > capacity',
  },
  {
    name: 'Brewing: only a potion that was never fired smokes',
    file: 'systems/brewing/run-triggers.ts',
    right: "recipe.moves.some((move) => move.type === 'fire')",
    wrong: "recipe.moves.every((move) => move.type !== 'fire')",
  },
  {
    name: 'Pay: excess potency tapers too slowly',
    file: 'systems/orders/rules/pay.ts',
    right: 'Math.sqrt(2 * excess + 1)',
    wrong: 'Math.sqrt(3 * excess + 1)',
  },
  {
    name: 'Statuses: each lasts a tick too long',
    file: 'systems/statuses/tick-statuses.ts',
    right: 'until <= now',
    wrong: 'until < now',
  },
  {
    name: 'Customers: friendship takes one more point of bond',
    file: 'systems/regulars/queries.ts',
    right: 'bond >= tuned(world, REGULARS.friendFrom)',
    wrong: 'bond > tuned(world, REGULARS.friendFrom)',
  },
  {
    name: 'Economy: a planter grows past what it holds',
    file: 'systems/buildings/restock-overnight.ts',
    right: 'Math.min(grows.amount, room)',
    wrong: 'Math.max(grows.amount, room)',
  },
  {
    name: 'Talismans: an order for a charm lapses a day early',
    file: 'systems/charms/post-charm-orders.ts',
    right: 'CharmOrder.lastDay[regular] < day',
    wrong: 'CharmOrder.lastDay[regular] <= day',
  },
  {
    name: 'Hearth: comfort adds gloom instead of lifting it',
    file: 'systems/hearth/wake-hearth.ts',
    right: "- perkOf(world, 'comfort')",
    wrong: "+ perkOf(world, 'comfort')",
  },
  {
    name: 'Cellar: one creature too many attacks at once',
    file: 'systems/cellar/run/steer-creatures.ts',
    right: 'attackers < tuned(world, FIGHTING.attackersAtOnce)',
    wrong: 'attackers <= tuned(world, FIGHTING.attackersAtOnce)',
  },
  {
    name: 'Cellar: loot lies about only from one floor deeper',
    file: 'systems/cellar/rules/loot.ts',
    right: 'row.depth <= depth',
    wrong: 'row.depth < depth',
  },
  {
    name: 'Hearth: a thread of exactly its reach is refused',
    file: 'systems/hearth/refusals.ts',
    right: 'socketOf(world, to)) <= reachOf(world)',
    wrong: 'socketOf(world, to)) < reachOf(world)',
  },
  {
    name: 'Hearth: a cost is paid from the lowest kind upward',
    file: 'systems/hearth/rules/energy.ts',
    right: 'let kind = ENERGY_KINDS.length - 1; kind >= 0 && short > 0; kind--',
    wrong: 'let kind = 0; kind < ENERGY_KINDS.length && short > 0; kind++',
  },
  {
    name: 'Hearth: a long remedy teaches no more than a short one',
    file: 'systems/hearth/settle-hearth.ts',
    right: 'Math.max(1, cost)',
    wrong: 'Math.min(1, cost)',
  },
  {
    name: 'Hearth: there is room for one habit too many',
    file: 'systems/hearth/refusals.ts',
    right: 'habitsOf(world).length < habitRoomOf(world)',
    wrong: 'habitsOf(world).length <= habitRoomOf(world)',
  },
  {
    name: 'Cellar: the forager seeks only what errands ask for',
    file: 'systems/cellar/send-forager.ts',
    right: 'Math.ceil(size / 2)',
    wrong: 'size',
  },
  {
    name: 'Cellar: a heavy creature is thrown as far as a light one',
    file: 'systems/cellar/harm.ts',
    right: ' / Body.mass[target]',
    wrong: '',
  },
  {
    name: 'Cellar: mana comes back past its limit',
    file: 'systems/cellar/run/count-down.ts',
    right: "Math.min(statOf(world, caster, 'maxMana'), Mana.value[caster] + regained)",
    wrong: 'Mana.value[caster] + regained',
  },
  {
    name: 'Cellar: an empty haul earns the bonus',
    file: 'systems/cellar/end-run.ts',
    right: 'kept.length > 0',
    wrong: 'kept.length >= 0',
  },
  {
    name: 'Cellar: a spell’s power has no ceiling',
    file: 'systems/cellar/rules/spells.ts',
    right: 'rise <= half ? least + rise : most - (half * half) / rise',
    wrong: 'least + rise',
  },
  {
    name: 'Cellar: every projectile pierces',
    file: 'systems/cellar/run/fly-projectiles.ts',
    right: '|| def.pierces',
    wrong: '|| true',
  },
  {
    name: 'Economy: a daily offer is never sold out',
    file: 'systems/trade/settle-transactions.ts',
    right: 'Offer.soldOut[offer] = true',
    wrong: 'Offer.soldOut[offer] = false',
  },
  {
    name: 'Shelf: the cold box takes what would keep longest',
    file: 'systems/shelf/queries.ts',
    right: 'nights(a) - nights(b)',
    wrong: 'nights(b) - nights(a)',
  },
  {
    name: 'Customers: the shop’s visitors grow a day early',
    file: 'systems/customers/queries.ts',
    right: '(day - 1) / every',
    wrong: 'day / every',
  },
  {
    name: 'Statuses: extending one forgets the time that was left',
    file: 'systems/statuses/lifecycle.ts',
    right: '(Status.until[status] ?? now)',
    wrong: 'now',
  },
];
