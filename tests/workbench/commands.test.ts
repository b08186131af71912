import { describe, expect, test } from 'vitest';
import { childrenOf, each, read, serialOf } from '#components/entities.ts';
import { SCHEDULE, startGame } from '#schedule';
import { Recorder, Replay } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import { gameView } from '#src/views/game.ts';
import { cauldronOf, mixOf, rackOf, unlockedTypes } from '#systems/brewing/queries.ts';
import { COMMANDS, commandSchema } from '#systems/commands.ts';
import { dayOf, isTuned, shopOf } from '#systems/core/queries.ts';
import { between, diceFor } from '#systems/core/rules/random.ts';
import { takeSnapshot } from '#systems/core/snapshot.ts';
import { suppliersRange } from '#systems/ingredients/queries.ts';
import { freshWishes } from '#systems/orders/demand-queries.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { isUnlocked } from '#systems/supplier/queries.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { playLoosely, randomEdit, SHIPPED } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import {
  add,
  customerIn,
  eventsOf,
  idsOwnedBy,
  offerNamed,
  play,
  potionOnRack,
  shelfIds,
  shopWith,
  stockOf,
  wait,
} from '#tests/fixtures/world.ts';

const grant = (kind, item, amount = 1) => ({ type: 'grant', kind, item, amount });
const switched = (system, isOn) => ({ type: 'switchSystem', system, isOn });
const refusalTo = (world, command) => eventsOf(play(world, command), 'refused')[0]?.refusal;
function editOf(world, entity, place, value) {
  const [component, field] = place.split('.');
  return { type: 'edit', entity: serialOf(world, entity), component, field, value };
}

test('only an accepted command of the panel marks a save as tuned, and resetting does not clear it', () => {
  const world = shopWith({ shelf: ['sugar'] });
  play(world, add('sugar'), grant('ingredient', 'nothing'));
  expect(isTuned(world)).toBe(false);
  play(world, ...[2, 8].map((value) => ({ type: 'tune', key: 'rackSize', value })));
  expect(isTuned(reloaded(world))).toBe(true);
});

describe('grants', () => {
  test('each kind arrives where a purchase would', () => {
    const world = shopWith();
    play(world, grant('ingredient', 'lily', 2), grant('resource', 'timber', 3), grant('potion', 'sleep', 9));
    play(world, grant('building', 'planter'), grant('resource', 'herbs', 2), grant('crate', '', 5));
    const { Building, Delivery, Potion } = world.components;
    expect(shelfIds(world)).toEqual(['lily', 'lily']);
    expect(stockOf(world)).toEqual({ coins: 0, timber: 3 });
    expect(stockOf(world, each(world, Building)[0])).toEqual({ herbs: 2 });
    expect(read(Delivery, each(world, Delivery)[0])).toMatchObject({ size: 5, arrived: false });
    expect(read(Potion, rackOf(world)[0])).toMatchObject({ type: 'sleep', counts: { potency: 9 } });
  });

  test('a granted upgrade works, and can be neither bought nor granted again', () => {
    const world = shopWith();
    play(world, grant('building', 'rim'));
    expect(statOf(world, shopOf(world), 'capacity')).toBe(1);
    expect(offerNamed(world, 'rim')).toBeUndefined();
    expect(refusalTo(world, grant('building', 'rim'))).toEqual({ reason: 'already there' });
  });

  test.each([
    [grant('ingredient', 'nothing'), 'gone'],
    [grant('ingredient', 'sugar', 1e6), 'out of range'],
    [grant('resource', 'herbs'), 'locked'],
    [grant('potion', 'plain', 1000), 'out of range'],
    [{ type: 'applyStatus', holder: 1, status: 'nothing' }, 'gone'],
    [{ type: 'applyStatus', holder: 2, status: 'haste' }, 'gone'],
    [{ type: 'unlock', part: 'toString' }, 'gone'],
    [switched('resolveCommand', false), 'would break'],
  ])('%j is refused as %s', (command, reason) => {
    expect(refusalTo(shopWith(), command).reason).toBe(reason);
  });
});

test('any status can be applied to a customer', () => {
  const world = shopWith();
  const customer = customerIn(world, { order: {} });
  play(world, { type: 'applyStatus', holder: serialOf(world, customer), status: 'incense' });
  expect(idsOwnedBy(world, customer, 'Status')).toEqual(['incense', 'calm']);
});

test.each([
  ['ingredients', (world) => suppliersRange(world, dayOf(world))],
  ['potionTypes', unlockedTypes],
  ['offers', (world) => [...SHIPPED.offers.values()].filter((def) => isUnlocked(world, def))],
  ['wishes', (world) => freshWishes(world, false)],
])('unlocking %s on day 1 opens all that a late day has', (part, opened) => {
  const world = shopWith({ content: SHIPPED });
  // The forager's offer waits for the cellar too.
  play(world, { type: 'unlock', part: 'cellar' });
  const before = opened(world).length;
  play(world, { type: 'unlock', part });
  expect(opened(world).length).toBeGreaterThan(before);
  expect(opened(reloaded(world))).toEqual(opened(shopWith({ content: SHIPPED, day: 99, renown: 99_999 })));
});

describe('edits', () => {
  test('what is derived follows an edit at once', () => {
    const world = shopWith({ shelf: ['sugar'] });
    const pot = cauldronOf(world);
    play(world, add('sugar'), editOf(world, shopOf(world), 'BaseStats.values', { capacity: 2 }));
    play(world, editOf(world, pot, 'Cauldron.moves', [add('sugar'), { type: 'fire' }]));
    expect(statOf(world, shopOf(world), 'capacity')).toBe(2);
    expect(mixOf(world, pot).fired).toBe(true);
  });

  test('a new owner knows of its child', () => {
    const world = shopWith();
    const customer = customerIn(world, { order: {} });
    play(world, { type: 'applyStatus', holder: 1, status: 'boots' });
    const [status] = childrenOf(world, shopOf(world), world.components.Status);
    play(world, editOf(world, status, 'Owner.owner', serialOf(world, customer)));
    expect(statOf(world, customer, 'walkSpeed')).toBe(2);
  });

  test.each([
    ['Stock.amounts', { coins: -1 }, /Stock\.amounts\.coins.*>=0/],
    ['Vitality.value', Number.NaN, /Vitality\.value/],
    ['Customer.id', 'nobody', /not among the customers/],
    ['Customer.state', 'away', /not in the right place/],
    ['Order.wishes', ['moon'], /no sheet has/],
    ['Customer.age', 3, /no field Customer\.age/],
    ['Stats.values', {}, /not a saved component/],
    ['Calendar.day', 3, /has no Calendar/],
    ['Calendar.tick', 0, /recordings count by it/],
  ])('%s = %j is refused with its cause, and nothing changes', (place, value, cause) => {
    const world = shopWith();
    const customer = customerIn(world, { order: {} });
    const savedCustomer = () => takeSnapshot(world).entities.find((entity) => entity.Customer);
    const { Customer: _ticking, ...before } = savedCustomer();
    const refusal = refusalTo(world, editOf(world, customer, place, value));
    expect(refusal).toEqual({ reason: 'would break', cause: expect.stringMatching(cause) });
    expect(savedCustomer()).toMatchObject({ ...before, Customer: { id: 'ann', state: 'waiting' } });
  });
});

describe('switches', () => {
  test('each command names systems of the schedule', () => {
    const named = Object.values(COMMANDS).flatMap(({ answeredBy = [] }) => answeredBy);
    expect(Object.keys(SCHEDULE)).toEqual(expect.arrayContaining(named));
  });

  test('a system that is off does not run until it is on again', () => {
    const world = shopWith();
    play(world, switched('tickStatuses', false), { type: 'applyStatus', holder: 1, status: 'haste' });
    wait(world, 3);
    expect(idsOwnedBy(world, shopOf(world), 'Status')).toEqual(['haste']);
    play(world, switched('tickStatuses', true));
    wait(world, 3);
    expect(idsOwnedBy(world, shopOf(world), 'Status')).toEqual([]);
  });

  test('a command that only such a system would answer is refused', () => {
    const world = shopWith({ shelf: ['sugar'] });
    play(world, switched('runTriggers', false));
    expect(refusalTo(world, add('sugar'))).toEqual({ reason: 'switched off' });
  });
});

test.each(['a', 'b'])(
  'a game that is edited and switched at random always loads and shows, and replays (%s)',
  (seed) => {
    const dice = diceFor(seed);
    const world = startGame(CONTENT, seed);
    const recorder = new Recorder(world);
    const systems = Object.keys(SCHEDULE);
    function tick() {
      // The monkey also sends NaN, which no field of the panel can, and no file could hold.
      while (world.commands.length > 0 && !commandSchema.safeParse(world.commands[0]).success) world.commands.shift();
      recorder.tick();
    }
    for (let round = 0; round < 40; round++) {
      const system = systems[between(dice, 0, systems.length - 1)];
      for (const isOn of [false, true]) {
        world.commands.push(switched(system, isOn), randomEdit(world, dice), randomEdit(world, dice));
        playLoosely(world, dice, 25, tick);
        gameView(world, null);
        expect(hashState(reloaded(world))).toBe(hashState(world));
      }
    }
    const replay = new Replay(recorder.write(), CONTENT);
    while (!replay.isOver) replay.tick();
    expect(hashState(replay.world)).toBe(hashState(world));
  },
);

test.each([
  [{ type: 'setBond', regular: 'mayor', bond: 5 }, 'gone'],
  [{ type: 'grant', kind: 'resource', item: 'gold', amount: 1 }, 'gone'],
  [{ type: 'grant', kind: 'potion', item: 'plain', amount: 1 }, 'rack full'],
])('with one potion on a rack for one, %j is refused: %s', (command, reason) => {
  const world = shopWith({ tuning: { rackSize: 1 } });
  potionOnRack(world, {});
  expect(refusalTo(world, command)).toEqual({ reason });
});

test('a granted building takes its own offer with it, and no other', () => {
  const world = shopWith();
  play(world, { type: 'grant', kind: 'building', item: 'pot', amount: 1 });
  expect(world.components.Shop.boughtOnce[shopOf(world)]).toEqual(['pot']);
});

test('a charm is granted at the strength asked for, and at no strength that a charm cannot have', () => {
  const world = shopWith({ content: SHIPPED, day: 5, phase: 'morning' });
  play(world, grant('charm', 'ember-knot', 4));
  expect(read(world.components.Charm, each(world, world.components.Charm)[0])).toMatchObject({
    id: 'ember-knot',
    strength: 4,
  });
  expect(refusalTo(world, grant('charm', 'ember-knot', 99))).toBeDefined();
});

test('any scene can be jumped to while the shop is shut, and is still there after a reload', () => {
  const [world, { id }] = [startGame(SHIPPED, 'test'), [...SHIPPED.scenes.values()].at(-1)];
  play(world, { type: 'jumpToScene', id });
  expect(gameView(reloaded(world), null).scene.id).toBe(id);
  play(world, { type: 'openShop' });
  expect(refusalTo(world, { type: 'jumpToScene', id })).toBeDefined();
});
