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
    file: 'systems/rules/brew/step.ts',
    right: 'mix.ingredients.length >= capacity',
    wrong: 'mix.ingredients.length > capacity',
  },
  {
    name: 'Brewing: undoing a fire leaves its smoke',
    file: 'systems/sim/brewing/run-triggers.ts',
    right: "if (last.type === 'fire') clearSmoke(world, cauldron);",
    wrong: '',
  },
  {
    name: 'Pay: excess potency tapers too slowly',
    file: 'systems/rules/pay.ts',
    right: 'Math.sqrt(2 * excess + 1)',
    wrong: 'Math.sqrt(3 * excess + 1)',
  },
  {
    name: 'Statuses: each lasts a tick too long',
    file: 'systems/sim/status/tick-statuses.ts',
    right: 'if (left > 1)',
    wrong: 'if (left > 0)',
  },
  {
    name: 'Customers: friendship takes one more point of bond',
    file: 'systems/queries/regulars.ts',
    right: "bond >= tuned(world, 'friendFrom')",
    wrong: "bond > tuned(world, 'friendFrom')",
  },
  {
    name: 'Economy: a planter grows past what it holds',
    file: 'systems/sim/economy/restock-overnight.ts',
    right: 'Math.min(grows.amount, room)',
    wrong: 'Math.max(grows.amount, room)',
  },
  {
    name: 'Talismans: an order for a charm lapses a day early',
    file: 'systems/sim/desk/post-charm-orders.ts',
    right: 'CharmOrder.lastDay[regular] < day',
    wrong: 'CharmOrder.lastDay[regular] <= day',
  },
  {
    name: 'Hearth: comfort adds gloom instead of lifting it',
    file: 'systems/sim/hearth/wake-hearth.ts',
    right: "- perkOf(world, 'comfort')",
    wrong: "+ perkOf(world, 'comfort')",
  },
  {
    name: 'Cellar: one creature too many attacks at once',
    file: 'systems/sim/cellar/steer-creatures.ts',
    right: "attackers < tuned(world, 'attackersAtOnce')",
    wrong: "attackers <= tuned(world, 'attackersAtOnce')",
  },
  {
    name: 'Cellar: loot lies about only from one floor deeper',
    file: 'systems/rules/cellar/loot.ts',
    right: 'row.depth <= depth',
    wrong: 'row.depth < depth',
  },
  {
    name: 'Hearth: a thread of exactly its reach is refused',
    file: 'systems/queries/hearth-refusals.ts',
    right: 'socketOf(world, to)) <= reachOf(world)',
    wrong: 'socketOf(world, to)) < reachOf(world)',
  },
  {
    name: 'Hearth: a cost is paid from the lowest kind upward',
    file: 'systems/rules/hearth/energy.ts',
    right: 'let kind = ENERGY_KINDS.length - 1; kind >= 0 && short > 0; kind--',
    wrong: 'let kind = 0; kind < ENERGY_KINDS.length && short > 0; kind++',
  },
  {
    name: 'Hearth: a long remedy teaches no more than a short one',
    file: 'systems/sim/hearth/settle-hearth.ts',
    right: 'Math.max(1, cost)',
    wrong: 'Math.min(1, cost)',
  },
  {
    name: 'Hearth: there is room for one habit too many',
    file: 'systems/queries/hearth-refusals.ts',
    right: 'habitsOf(world).length < habitRoomOf(world)',
    wrong: 'habitsOf(world).length <= habitRoomOf(world)',
  },
  {
    name: 'Cellar: the forager seeks only what errands ask for',
    file: 'systems/sim/economy/send-forager.ts',
    right: 'Math.ceil(size / 2)',
    wrong: 'size',
  },
  {
    name: 'Cellar: a heavy creature is thrown as far as a light one',
    file: 'systems/actions/cellar/harm.ts',
    right: ' / Body.mass[target]',
    wrong: '',
  },
  {
    name: 'Cellar: mana comes back past its limit',
    file: 'systems/sim/cellar/count-down.ts',
    right: "Math.min(statOf(world, caster, 'maxMana'), Mana.value[caster] + regained)",
    wrong: 'Mana.value[caster] + regained',
  },
  {
    name: 'Cellar: an empty haul earns the bonus',
    file: 'systems/actions/cellar/end-run.ts',
    right: 'kept.length > 0',
    wrong: 'kept.length >= 0',
  },
  {
    name: 'Cellar: a spell’s power has no ceiling',
    file: 'systems/rules/cellar/spells.ts',
    right: 'Math.min(scale.most, scale.least + scale.perPotency * counts.potency)',
    wrong: 'scale.least + scale.perPotency * counts.potency',
  },
  {
    name: 'Cellar: every projectile pierces',
    file: 'systems/sim/cellar/fly-projectiles.ts',
    right: '|| def.pierces',
    wrong: '|| true',
  },
  {
    name: 'Economy: a daily offer is never sold out',
    file: 'systems/sim/economy/settle-transactions.ts',
    right: 'Offer.soldOut[offer] = true',
    wrong: 'Offer.soldOut[offer] = false',
  },
  {
    name: 'Shelf: the cold box takes what would keep longest',
    file: 'systems/queries/shelf.ts',
    right: 'nights(a) - nights(b)',
    wrong: 'nights(b) - nights(a)',
  },
  {
    name: 'Customers: the shop’s visitors grow a day early',
    file: 'systems/sim/customers/expect-visitors.ts',
    right: '(dayOf(world) - 1) / every',
    wrong: 'dayOf(world) / every',
  },
  {
    name: 'Statuses: extending one forgets the time that was left',
    file: 'systems/actions/status.ts',
    right: 'duration + carriedOver',
    wrong: 'duration',
  },
];
