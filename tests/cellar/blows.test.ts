/** Blows, attacks and their clocks, a system at a time and to the tick. */
import { describe, expect, test } from 'vitest';
import { toTicks } from '#components/core/time.ts';
import { attach, each, has, only, read } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { POT_RADIUS } from '#systems/cellar/fighter-queries.ts';
import { strike } from '#systems/cellar/harm.ts';
import { covers } from '#systems/cellar/rules/hit-areas.ts';
import { faint } from '#systems/cellar/run/answer-wounds.ts';
import { advanceAttacks, beginAttack } from '#systems/cellar/run/attacks.ts';
import { bumpPots, jostle } from '#systems/cellar/run/collide.ts';
import { countHitStop, recover } from '#systems/cellar/run/count-down.ts';
import { gatherLoot } from '#systems/cellar/run/gather-loot.ts';
import { moveBodies } from '#systems/cellar/run/move-bodies.ts';
import { steerCreatures } from '#systems/cellar/run/steer-creatures.ts';
import { positionOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { tickStatuses } from '#systems/statuses/tick-statuses.ts';
import { changed } from '#tests/content/sheets.ts';
import { arena, CELLAR_SHEETS, creatureAt, statusIds, thingAt, vitalityOf } from '#tests/fixtures/arena.ts';
import { answer, eventsOf } from '#tests/fixtures/world.ts';

const BLOW = { from: { x: 4, z: 3.5 }, damage: 10, knock: 0, status: '', twist: '' };
const runOf = (world) => only(world, world.components.Run);
const attacking = (id, stage, more) => ({
  Attack: { id, role: 'first', index: 0, power: 100, stage, ticks: 0, length: 4, struck: [], ...more },
});

/** How many runs of a system it takes until the entity loses the component. */
function ticksUntilGone(world, system, entity, name) {
  let count = 0;
  for (; count < 100 && has(world, entity, world.components[name]); count++) system(world);
  return count;
}

test('a run begins with nothing counted', () => {
  const { world } = arena();
  expect(read(world.components.Run, runOf(world))).toMatchObject({ depth: 1, haul: [], defeated: 0, potsBroken: 0 });
});

describe('a blow', () => {
  test('wounds, gives both of its statuses, and shoves away from where it came', () => {
    const { world } = arena();
    const dummy = creatureAt(world, 'dummy', 5);
    expect(strike(world, dummy, { ...BLOW, knock: 2, status: 'poison', twist: 'boots' })).toBe(true);
    expect(statusIds(world, dummy)).toEqual(['wound', 'poison', 'boots']);
    expect(world.components.Body.shove[dummy].x).toBeCloseTo(12);
    expect(world.events.at(-1)).toMatchObject({ type: 'blowLanded', damage: 10, isHeavy: true });
  });

  test.each([
    [0.2, false, false],
    [0.25, false, true],
    [0.9, true, false],
    [1, true, true],
  ])('that throws %d m, with the target attacking: %s, staggers: %s', (knock, isAttacking, staggers) => {
    const { world } = arena();
    const { Attack } = world.components;
    const dummy = creatureAt(world, 'dummy', 5);
    if (isAttacking) attach(world, dummy, Attack, attacking('bite', 'windUp').Attack);
    strike(world, dummy, { ...BLOW, knock });
    expect(has(world, dummy, Attack)).toBe(isAttacking && !staggers);
    expect(ticksUntilGone(world, recover, dummy, 'Stagger')).toBe(staggers ? 9 : 0);
  });

  test('is dodged at full resistance, and brings no status', () => {
    const { world, keeper } = arena();
    applyStatus(world, keeper, 'dodging');
    expect(strike(world, keeper, { ...BLOW, status: 'poison' })).toBe(false);
    expect(statusIds(world, keeper)).toEqual(['dodging']);
    expect(world.events.at(-1).type).toBe('dodged');
  });

  test('breaks a pot, which is counted', () => {
    const { world } = arena();
    const { Run, Loot } = world.components;
    expect(strike(world, thingAt(world, 'Pot', { holds: 'ore' }, 5), BLOW)).toBe(true);
    expect(Run.potsBroken[runOf(world)]).toBe(1);
    expect(each(world, Loot).map((loot) => read(Loot, loot))).toEqual([{ id: 'ore', age: 0 }]);
  });
});

test.each([
  ['arc', 'just within reach', 2.5, 0, true],
  ['arc', 'just out of reach', 2.6, 0, false],
  ['arc', 'behind, but overlapping the attacker', -0.4, 0, true],
  ['arc', 'behind', -0.6, 0, false],
  ['arc', 'grazed by its left edge', 1, 1.65, true],
  ['arc', 'grazed by its right edge', 1, -1.65, true],
  ['arc', 'clear of its edge', 1, 1.75, false],
  ['line', 'at its far corner', 2.5, 1, true],
  ['line', 'beside it', 1, 1.1, false],
  ['line', 'beyond it', 2.6, 0, false],
  ['line', 'behind', -0.1, 0, false],
  ['shot', 'straight ahead', 1, 0, false],
])('%s: a target %s (%d, %d) is covered: %s', (shape, _where, x, z, isCovered) => {
  const area = { shape, reach: 2, spread: 90, width: 1 };
  expect(covers(area, { x: 0, z: 0 }, { x: 1, z: 0 }, { x, z, radius: 0.5 })).toBe(isCovered);
});

describe('advanceAttacks', () => {
  test('each stage lasts as long as the sheet says', () => {
    const { world, keeper } = arena();
    const { Attack } = world.components;
    beginAttack(world, keeper, { id: 'jab', role: 'first', index: 0, power: 100 });
    const stages = [];
    for (; has(world, keeper, Attack); advanceAttacks(world)) stages.push(Attack.stage[keeper]);
    expect(stages).toEqual([...Array(3).fill('windUp'), ...Array(3).fill('strike'), ...Array(6).fill('recovery')]);
  });

  test.each([
    [1, 'none', { x: 0, z: 1 }],
    [2, 'none', { x: 1, z: 0 }],
    [1, 'light', { x: 1, z: 0 }],
  ])(
    '%d ticks into a wind-up of 4, with the act %s, an aim to the south leaves the facing at %j',
    (ticks, act, facing) => {
      const { world, keeper } = arena();
      const { Intent, Body } = world.components;
      Intent.aim[keeper] = { x: 0, z: 1 };
      Intent.act[keeper] = act;
      answer(world, advanceAttacks, keeper, attacking('jab', 'windUp', { ticks }));
      expect(Body.facing[keeper]).toEqual(facing);
    },
  );

  test.each([
    ['jab', 95, 3],
    ['slam', 85, 6],
  ])('%s at half power leaves %d, and stops the fight for %d ticks', (id, left, stop) => {
    const { world, keeper } = arena({ tuning: { lightHitStop: 0.1, heavyHitStop: 0.2 } });
    const dummy = creatureAt(world, 'dummy', 3.5);
    answer(world, advanceAttacks, keeper, attacking(id, 'strike', { power: 50 }));
    advanceAttacks(world);
    tickStatuses(world);
    expect(vitalityOf(world, dummy)).toBe(left);
    expect(world.components.HitStop.ticksLeft[runOf(world)]).toBe(stop);
    expect(ticksUntilGone(world, countHitStop, runOf(world), 'HitStop')).toBe(stop + 1);
  });
});

test.each([
  ['dummy', 15, 0],
  ['boss', 48, 1],
])('%s lies for %d ticks before it vanishes', (id, length, liftsUnlocked) => {
  const { world } = arena();
  const { Vitality, Guardian, Run } = world.components;
  const creature = creatureAt(world, id, 8);
  if (id === 'boss') attach(world, creature, Guardian, {});
  Vitality.value[creature] = 0;
  expect(ticksUntilGone(world, faint, creature, 'Creature')).toBe(length);
  expect(Run.defeated[runOf(world)]).toBe(1);
  expect(eventsOf(world.events, 'creatureDefeated')).toMatchObject([{ creature: id }]);
  expect(eventsOf(world.events, 'liftUnlocked')).toHaveLength(liftsUnlocked);
});

test('the keeper lies for two seconds before the run ends', () => {
  const { world, keeper } = arena();
  world.components.Vitality.value[keeper] = 0;
  expect(ticksUntilGone(world, faint, keeper, 'Keeper')).toBe(60);
  expect(eventsOf(world.events, 'keeperFainted')).toHaveLength(1);
});

describe('bodies', () => {
  test.each([
    ['line', 'poke', 'strike', false],
    ['line', 'poke', 'windUp', true],
    ['arc', 'jab', 'strike', true],
  ])('a fighter with the %s attack %s in its %s is jostled: %s', (_shape, id, stage, isJostled) => {
    const { world, keeper } = arena();
    creatureAt(world, 'dummy', 2.8);
    answer(world, jostle, keeper, attacking(id, stage));
    expect(positionOf(world, keeper).x < 2.5).toBe(isJostled);
  });

  test('two of equal mass share the way apart', () => {
    const { world } = arena();
    const pair = [6, 6.4].map((x) => creatureAt(world, 'dummy', x));
    jostle(world);
    expect(pair.map((dummy) => positionOf(world, dummy).x)).toEqual([expect.closeTo(5.8), expect.closeTo(6.6)]);
  });

  test('a pot holds a walking keeper off', () => {
    const { world, keeper } = arena();
    const { Body, Pot } = world.components;
    const pot = thingAt(world, 'Pot', { holds: '' }, 2.8);
    Body.velocity[keeper] = { x: 1, z: 0 };
    bumpPots(world);
    expect(each(world, Pot)).toEqual([pot]);
    expect(positionOf(world, keeper).x).toBeCloseTo(2.8 - POT_RADIUS - Body.radius[keeper]);
  });

  test.each([
    ['a swing that has hit nothing', 'arc', [], 45],
    ['a swing that has hit', 'arc', [1], 0],
    ['a thrust that has hit', 'line', [1], 45],
  ])('%s (%s, having struck %j) moves at %d m/s', (_what, shape, struck, speed) => {
    const content = loadContent(changed(CELLAR_SHEETS, 'attacks', 'rush', { shape, spread: '90' }));
    const { world, keeper } = arena({ content });
    answer(world, moveBodies, keeper, attacking('rush', 'strike', { struck }));
    expect(world.components.Body.velocity[keeper].x).toBeCloseTo(speed);
  });
});

test('loot that is a status is given at once, and weighs nothing', () => {
  const { world, keeper } = arena();
  const loot = thingAt(world, 'Loot', { id: 'regen', age: 0 }, 2.5);
  expect(ticksUntilGone(world, gatherLoot, loot, 'Loot')).toBe(toTicks(0.45) + 1);
  expect(statusIds(world, keeper)).toEqual(['regen']);
  expect(world.components.Run.haul[runOf(world)]).toEqual([]);
});

describe('steerCreatures', () => {
  test.each([
    [7.5, 1],
    [7.6, 0],
  ])('with a range of 5 m, a creature at %d notices the keeper at 2.5: %d', (x, noticed) => {
    const { world } = arena({ tuning: { noticeRange: 5 } });
    creatureAt(world, 'biter', x);
    steerCreatures(world);
    expect(eventsOf(world.events, 'noticed')).toHaveLength(noticed);
  });

  test.each([
    [3.8, 'skill'],
    [3.9, 'none'],
  ])('a bite of 1.5 m is begun only well within reach: at %d the act is %s', (x, act) => {
    const { world } = arena();
    const biter = creatureAt(world, 'biter', x);
    world.components.Creature.isAlert[biter] = true;
    world.components.Creature.restTicks[biter] = 0;
    steerCreatures(world);
    expect(world.components.Intent.act[biter]).toBe(act);
  });
});
