/** A tick of an absurdly crowded shop, and status ticking beside a loop over typed arrays. */
import { SPOT_NAMES } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, each, holderOf } from '#components/entities.ts';
import { placeAt } from '#prefabs/places.ts';
import { spawnBuilding } from '#prefabs/trade.ts';
import { runTick } from '#schedule';
import { freeDespawned } from '#systems/core/free-despawned.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { statOf, statusDef, statusTime, ticksLeftOf } from '#systems/statuses/queries.ts';
import { tickStatuses } from '#systems/statuses/tick-statuses.ts';
import { planNextTurn } from '#systems/statuses/turns.ts';
import { median } from '#tests/bench/figures.ts';
import { content } from '#tests/bench/stocked-shop.ts';
import { customerIn, shopWith } from '#tests/fixtures/world.ts';

const CUSTOMERS = 1000;
const STATES = ['browsing', 'ready', 'ordering', 'waiting'];
const ROUNDS = { warmUp: 30, timed: 31, ticks: 90 };

/** Each stands in the incense, which is an aura and a buff, and has tea. One in ten is walking, and never arrives. */
function crowdedShop(count) {
  const world = shopWith({ content, tuning: { walkPace: 0.001 } });
  const { Customer, Route } = world.components;
  spawnBuilding(world, content.buildings.get('incense-burner'));
  for (let index = 0; index < count; index++) {
    const state = STATES[index % STATES.length];
    const customer = customerIn(world, { id: 'hazel', state, order: { type: 'tonic' } });
    Customer.spot[customer] = SPOT_NAMES[index] ?? null;
    placeAt(world, customer, { x: 3 + (index % 10) / 10, z: -(index % 7) / 10 });
    const goal = { x: 2, z: -1 };
    if (index % 10 === 9) attach(world, customer, Route, { goal, waypoints: [goal], blockedTicks: 0 });
  }
  runTick(world);
  return world;
}

/** Between rounds, and off the clock. The cups are staggered, so that some pulse in every tick and some run out. */
function topUp(world) {
  const { Customer, Status, Vitality } = world.components;
  for (const customer of each(world, Customer)) {
    Vitality.value[customer] = 10;
    for (const id of ['incense', 'tea']) applyStatus(world, customer, id);
  }
  const now = statusTime(world);
  for (const [index, status] of each(world, Status).entries()) {
    Status.since[status] = now - (index % 31);
    if (Status.id[status] === 'incense') Status.until[status] = now + 2 * ROUNDS.ticks;
    if (Status.id[status] === 'tea') Status.until[status] = now + ROUNDS.ticks * (index % 100 === 0 ? 0.5 : 2);
    planNextTurn(world, status, now);
  }
}

/** The median over the rounds, in microseconds a tick. Rounds take turns, so that a busy moment hits all alike. */
function race(runners) {
  const times = runners.map(() => []);
  for (let round = 0; round < ROUNDS.warmUp + ROUNDS.timed; round++) {
    for (const [index, prepare] of runners.entries()) {
      const tick = prepare();
      const start = performance.now();
      for (let done = 0; done < ROUNDS.ticks; done++) tick();
      if (round >= ROUNDS.warmUp) times[index].push(((performance.now() - start) * 1000) / ROUNDS.ticks);
    }
  }
  return times.map(median);
}

/** The same statuses, aged, pulsed, reported and expired with nothing but typed arrays. */
function plainStatusLoop(world) {
  const { Status, Vitality } = world.components;
  const statuses = each(world, Status);
  const column = (Kind, valueOf) => Kind.from(statuses, (status) => valueOf(status, statusDef(world, status)));
  const age = column(Int32Array, (status) => statusTime(world) - Status.since[status]);
  const ticksLeft = column(Int32Array, (status) => ticksLeftOf(world, status) ?? -1);
  const every = column(Int32Array, (_, def) => (def.kind === 'over time' ? toTicks(def.interval) : 0));
  const amount = column(Float64Array, (_, def) => def.amount ?? 0);
  const holder = column(Int32Array, (status) => holderOf(world, status));
  const ofHolders = (valueOf) =>
    Float64Array.from(Vitality.value, (value, at) => (value === undefined ? 0 : valueOf(at)));
  const vitality = ofHolders((at) => Vitality.value[at]);
  const [resistance, healing, most] = ['resistance', 'healing', 'maxVitality'].map((stat) =>
    ofHolders((at) => statOf(world, at, stat)),
  );
  const changes = new Float64Array(statuses.length * 2);

  function tick() {
    let changed = 0;
    for (let at = 0; at < age.length; at++) {
      if (ticksLeft[at] === 0) continue;
      age[at]++;
      if (every[at] > 0 && age[at] % every[at] === 0) {
        const who = holder[at];
        const harm = amount[at] * (amount[at] > 0 ? 1 - resistance[who] / 100 : healing[who] / 100);
        const after = Math.min(Math.max(0, vitality[who] - harm), most[who]);
        changes[changed++] = who;
        changes[changed++] = after - vitality[who];
        vitality[who] = after;
      }
      if (ticksLeft[at] > 0) ticksLeft[at]--;
    }
  }
  return { tick, vitality };
}

function tickOnlyStatuses(world) {
  world.events = [];
  tickStatuses(world);
  freeDespawned(world);
}

function checkSameWork(world) {
  topUp(world);
  const plain = plainStatusLoop(world);
  for (let done = 0; done < ROUNDS.ticks; done++) {
    plain.tick();
    tickOnlyStatuses(world);
  }
  const { Customer, Vitality } = world.components;
  const differs = each(world, Customer).some((at) => Math.abs(Vitality.value[at] - plain.vitality[at]) > 1e-9);
  if (differs) throw new Error('The plain loop does other work.');
}

export function measure() {
  const [large, small] = [crowdedShop(CUSTOMERS), crowdedShop(CUSTOMERS / 10)];
  const toppedUp = (world, tickOf) => () => {
    topUp(world);
    return tickOf(world);
  };
  checkSameWork(large);
  topUp(large);
  const statuses = each(large, large.components.Status).length;
  const [whole, tenth] = race([large, small].map((world) => toppedUp(world, () => () => runTick(world))));
  const [ticking, plain] = race([
    toppedUp(large, () => () => tickOnlyStatuses(large)),
    toppedUp(large, () => plainStatusLoop(large).tick),
  ]);
  const micro = (time) => `${time.toFixed(1)} µs`;
  return [
    {
      what: `A tick: ${CUSTOMERS} customers, ${statuses} statuses`,
      measured: `${(whole / 1000).toFixed(2)} ms, ${(whole / tenth).toFixed(1)}×`,
      baseline: `a tenth of them: ${micro(tenth)}`,
      target: 'under 2 ms, at most 12×',
      holds: whole < 2000 && whole / tenth <= 12,
    },
    {
      what: 'Status ticking',
      measured: `${micro(ticking)}, ${(ticking / plain).toFixed(1)}×`,
      baseline: `typed arrays: ${micro(plain)}`,
      target: 'at most 1.5×',
      holds: ticking / plain <= 1.5,
    },
  ];
}
