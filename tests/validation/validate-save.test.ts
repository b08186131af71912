/** Each rule that refuses a well-formed snapshot, broken once. */
import { expect, test } from 'vitest';
import { floorChangesAt } from '#components/cellar/floor-plan.ts';
import { takeSnapshot } from '#systems/core/snapshot.ts';
import { validateAgainstSheets } from '#systems/validation/validate-against-sheets.ts';
import { validateSave } from '#systems/validation/validate-save.ts';
import { arena, creatureAt } from '#tests/fixtures/arena.ts';
import { hearthWith, link } from '#tests/fixtures/hearth.ts';
import { add, customerIn, play, potionOnRack, shopWith } from '#tests/fixtures/world.ts';

/** The change gets `first(name)`, which is the first saved entity with that component, and the list of them all. */
function expectRefusal(world, change, cause) {
  const snapshot = structuredClone(takeSnapshot(world));
  const validate = () => {
    validateSave(snapshot);
    validateAgainstSheets(snapshot, world.content);
  };
  expect(validate).not.toThrow();
  change((name) => snapshot.entities.find((entity) => entity[name]), snapshot.entities);
  expect(validate).toThrow(cause);
}

const drop = (entities, entity) => entities.splice(entities.indexOf(entity), 1);

test.each([
  ['its run has 0 keepers', (first, all) => drop(all, first('Keeper'))],
  ['its run has no floor', (first, all) => drop(all, first('Floor'))],
  [
    'nor a ride to one',
    (first, all) => {
      drop(all, first('Floor'));
      first('Run').Ride = { direction: 'down', to: 2, ticks: floorChangesAt(90), length: 90 };
    },
  ],
  ['knows a spell', (first) => (first('Creature').Skills.known[0].potion = 'plain')],
  ['has no mass', (first) => (first('Body').Body.mass = 0)],
  ['has not one cooldown for each skill', (first) => first('Skills').Skills.cooldownTicks.push(0)],
  ['the cellar has no depth 3', (first) => (first('Run').Run.depth = 3)],
  ['the cellar has no depth 4', (first) => (first('Floor').Floor.depth = 4)],
  ['no depth 5', (first) => (first('Run').Ride = { direction: 'down', to: 5, ticks: 0, length: 9 })],
  ['something that is no loot', (first) => (first('Run').Run.haul = [{ id: 'sugar', count: 1 }])],
  ['an attack that no sheet has', (first) => (first('Creature').Skills.known[0].attack = 'sneeze')],
  ['in a phase that it does not have', (first) => (first('Creature').Creature.phase = 1)],
])('in the cellar: %s', (cause, change) => {
  const { world } = arena();
  creatureAt(world, 'biter', 8);
  expectRefusal(world, change, cause);
});

test.each([
  [
    'is collecting with no order',
    (first) =>
      Object.assign(first('Customer'), { Order: undefined, Quote: undefined, Marks: undefined, Bill: undefined }),
  ],
  ['is away, but not in the right place', (first) => (first('Customer').Customer.state = 'away')],
  ['has a bill for nothing', (first, all) => (first('Transaction').Transaction.payer = all[0].serial)],
  ['matches no bill', (first) => first('Bill').Bill.total++],
  ['matches no bill', (first) => (first('Transaction').Offer.grants = 'crate')],
  ['has Order but no Customer', (first) => (first('Shop').Order = first('Order').Order)],
  ['steeps only if a building owns it', (first) => (first('Cauldron').Cauldron.steeps = true)],
  ['is not what was put in', (first) => (first('Cauldron').Cauldron.moves = [add('yeast')])],
  [
    'the recipe in the cauldron breaks the rules',
    (first) => first('Cauldron').Cauldron.moves.unshift({ type: 'steep', gain: 2 }),
  ],
  ['0 entities with InUse', (first) => delete first('InUse').InUse],
  ['two entities have the same serial number', (first, all) => all.push(first('Cost'))],
  ['not yet given out', (first) => (first('Cost').serial = 9999)],
  ['past its limit', (first) => (first('Tuning').Tuning.overrides = { rackSize: 1e6 })],
  ['no tunable is called rackSise', (first) => (first('Tuning').Tuning.overrides = { rackSise: 1 })],
])('during a sale: %s (%#)', (cause, change) => {
  const world = shopWith({ shelf: ['sugar'] });
  const customer = customerIn(world, { order: {} });
  play(world, add('sugar'), { type: 'serve', customer, potion: potionOnRack(world, { potency: 4 }) });
  expectRefusal(world, change, cause);
});

test.each([
  ['towers but no hearth', (first, all) => drop(all, first('Hearth'))],
  ['must be permanent or an event', (first) => delete first('PermanentTower').PermanentTower],
  ['leads to no tower', (first) => (first('Link').Link.next = first('Shop').serial)],
  ['two towers stand in one socket', (first) => (first('EventTower').Tower = first('PermanentTower').Tower)],
  ['linked in a ring', (first) => (first('Link').Link.next = first('Link').serial)],
])('at the hearth: %s', (cause, change) => {
  const world = hearthWith();
  play(world, link(world, 'cat', 'desk'));
  expectRefusal(world, change, cause);
});

test.each([
  ['does not fit the tablet', (first) => (first('Tablet').Tablet.figure.lines = [])],
  [
    'does not fit the tablet',
    (first) => first('Tablet').Tablet.figure.lines.push(first('Tablet').Tablet.figure.lines[0]),
  ],
  ['break the rules', (first) => (first('Tablet').Tablet.strokes = [0, 0])],
  ['break the rules', (first) => (first('Tablet').Tablet.undone = [0, 0])],
])('at the desk: %s (%#)', (cause, change) => {
  const world = shopWith({ day: 4 });
  play(world, { type: 'chooseLevel', level: 'tri' });
  expectRefusal(world, change, cause);
});
