import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attach, each, read, serialOf } from '#components/entities.ts';
import { ENERGY_KINDS } from '#components/hearth/shapes.ts';
import { flowEnergy } from '#systems/hearth/flow-energy.ts';
import { powerStations } from '#systems/hearth/power-stations.ts';
import { nextTower } from '#systems/hearth/queries.ts';
import { flowThrough, wouldCloseRing } from '#systems/hearth/rules/energy.ts';
import { setThread } from '#systems/hearth/towers.ts';
import { emptyWorld, entityWith } from '#tests/fixtures/world.ts';

const tower = (world, own, cost = 0, accepts = ENERGY_KINDS) =>
  entityWith(world, { Energy: { own, cost, accepts }, FlowOutdated: {} });

function chainOf(world, length) {
  const towers = Array.from({ length }, () => tower(world, [2, 0, 0, 0], 1));
  for (const [index, next] of towers.slice(1).entries())
    attach(world, towers[index], world.components.Link, { next: serialOf(world, next) });
  return towers;
}

/** The towers that one run of the system works out. */
function recalculated(world) {
  flowEnergy(world);
  const towers = each(world, world.components.FlowChanged);
  powerStations(world);
  return towers;
}

test('several towers feed one, which pays and passes the rest on', () => {
  const world = emptyWorld();
  const [sleep, cat, roof, step] = [
    tower(world, [3, 0, 0, 0]),
    tower(world, [0, 0, 2, 0]),
    tower(world, [0, 0, 0, 0], 4),
    tower(world, [0, 0, 0, 0], 2),
  ];
  flowEnergy(world);
  for (const [from, to] of [
    [sleep, roof],
    [cat, roof],
    [roof, step],
  ])
    setThread(world, from, to);

  flowEnergy(world);

  const { Flow } = world.components;
  expect(read(Flow, roof)).toEqual({ total: [3, 0, 2, 0], extra: [1, 0, 0, 0], short: 0 });
  expect(Flow.short[step]).toBe(1);
  expect(world.events).toEqual([{ type: 'towerPowered', tower: serialOf(world, roof) }]);
});

test('recalculates only after a change, and only downstream of it', () => {
  const world = emptyWorld();
  const [chain, other] = [chainOf(world, 10), chainOf(world, 3)];
  expect(recalculated(world)).toHaveLength(13);
  expect(recalculated(world)).toEqual([]);

  setThread(world, chain[6], null);
  expect(recalculated(world)).toEqual(chain.slice(7));

  setThread(world, other[0], chain[5]);
  expect(recalculated(world)).toEqual([chain[5], chain[6], other[1], other[2]]);

  setThread(world, other[0], chain[5]);
  expect(recalculated(world)).toEqual([]);
});

test('a chain of 10,000 towers does not overflow the stack', () => {
  const world = emptyWorld();
  const chain = chainOf(world, 10_000);
  flowEnergy(world);
  expect(world.components.Flow.extra[chain.at(-1)]).toEqual([10_000, 0, 0, 0]);
  expect(wouldCloseRing(chain.at(-1), chain[0], (at) => nextTower(world, at))).toBe(true);
});

test('after any relinking, the flow is what working it all out afresh gives', () => {
  const relinks = fc.array(fc.array(fc.tuple(fc.nat(7), fc.option(fc.nat(7))), { maxLength: 3 }), { maxLength: 15 });
  const property = fc.property(relinks, (rounds) => {
    const world = emptyWorld();
    const towers = Array.from({ length: 8 }, (_, at) =>
      tower(world, [at % 3, 0, at % 2, 0], at % 4, ENERGY_KINDS.slice(at % 3)),
    );
    const nextOf = (at) => nextTower(world, at);
    for (const round of [[], ...rounds]) {
      for (const [from, to] of round) {
        if (to === null || !wouldCloseRing(towers[from], towers[to], nextOf))
          setThread(world, towers[from], towers[to] ?? null);
      }
      flowEnergy(world);
      const plain = towers.map((at) => ({
        ...read(world.components.Energy, at),
        next: nextOf(at) && towers.indexOf(nextOf(at)),
      }));
      expect(towers.map((at) => read(world.components.Flow, at))).toEqual(flowThrough(plain));
    }
  });
  fc.assert(property, { seed: 8, numRuns: 50 });
});
