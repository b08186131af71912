import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENERGY_KINDS } from '#components/hearth/shapes.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { arrange } from '#systems/hearth/rules/arrange.ts';
import { awarenessAt, drawCards, experienceFor } from '#systems/hearth/rules/cards.ts';
import { flowThrough, payCost, totalEnergy } from '#systems/hearth/rules/energy.ts';
import { countChosen, momentsSpent, worthOf } from '#systems/hearth/rules/layout.ts';
import { SOCKETS, socketsApart } from '#systems/hearth/rules/mantel.ts';
import { untangle } from '#systems/hearth/rules/untangle.ts';

const SEEDED = { seed: 8 };
const sum = (values) => values.reduce((total, value) => total + value, 0);
const energy = fc.record({
  own: fc.array(fc.nat(4), { minLength: 4, maxLength: 4 }),
  cost: fc.nat(8),
  accepts: fc.subarray([...ENERGY_KINDS]),
});

/** Each tower feeds a later one or none, and then they are shuffled. */
const forest = fc.tuple(fc.array(fc.tuple(energy, fc.nat(4)), { maxLength: 20 }), fc.nat()).map(([rows, seed]) => {
  const places = shuffled(diceFor(String(seed)), [...rows.keys()]);
  const towers = [];
  for (const [index, [tower, step]] of rows.entries())
    towers[places[index]] = { ...tower, next: step > 0 ? (places[index + step] ?? null) : null };
  return towers;
});

describe('energy', () => {
  test('a cost is paid from the highest accepted kind downward, as far as it can be', () => {
    const tower = { own: [2, 2, 0, 1], accepts: ['body', 'mind', 'heart'] };
    expect(payCost({ ...tower, cost: 2 }, [0, 0, 1, 0])).toEqual({
      total: [2, 2, 1, 1],
      extra: [2, 1, 0, 1],
      short: 0,
    });
    expect(payCost({ ...tower, cost: 9 }, [0, 0, 1, 0])).toMatchObject({ extra: [0, 0, 0, 1], short: 4 });
  });

  test('is conserved: all that towers bring is either paid or left at the end of a chain', () => {
    const property = fc.property(forest, (towers) => {
      const flows = flowThrough(towers);
      const paid = sum(towers.map(({ cost }, at) => cost - flows[at].short));
      const left = sum(flows.map(({ extra }, at) => (towers[at].next === null ? totalEnergy(extra) : 0)));
      expect(paid + left).toBe(sum(towers.map(({ own }) => totalEnergy(own))));
      expect(flows.flatMap(({ extra }) => extra).filter((count) => count < 0)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test('does not flow through a ring, wherever it lies', () => {
    const linked = (...nexts) => nexts.map((next) => ({ own: [1, 0, 0, 0], cost: 0, accepts: [], next }));
    expect([linked(0), linked(1, 0), linked(1, 2, 3, 1, null)].map(flowThrough)).toEqual([null, null, null]);
  });
});

describe('cards', () => {
  test('are drawn by weight, none twice and none of weight 0', () => {
    const [common, rare, never] = [{ weight: 9 }, { weight: 1 }, { weight: 0 }];
    const dice = diceFor('cards');
    const draws = Array.from({ length: 1000 }, () => drawCards(dice, [rare, never, common], 3));
    expect(new Set(draws.map((drawn) => new Set(drawn).size + drawn.length))).toEqual(new Set([4]));
    expect(draws.filter(([first]) => first === common).length / draws.length).toBeCloseTo(0.9, 1);
  });

  test('awareness rises exactly at its thresholds', () => {
    expect([0, 9, 10, 29, 30, 60].map((experience) => awarenessAt(experience, 10))).toEqual([1, 1, 2, 2, 3, 4]);
    const property = fc.property(fc.integer({ min: 2, max: 500 }), fc.integer({ min: 1, max: 100 }), (level, step) => {
      const needed = experienceFor(level, step);
      expect(awarenessAt(needed - 1, step)).toEqual(level - 1);
      expect(awarenessAt(needed, step)).toEqual(level);
    });
    fc.assert(property, SEEDED);
  });
});

describe('arranging', () => {
  const unlinked = (morning, sockets) => ({
    sockets,
    next: morning.towers.map(() => null),
    playedOn: morning.cards.map(() => null),
  });
  const source = (own) => ({ own, cost: 0, accepts: [], isRooted: false, worth: 0 });
  const need = (cost, accepts, worth = 5) => ({ own: [0, 0, 0, 0], cost, accepts, isRooted: false, worth });

  test('puts the fussy tower first, since the other would take its only spirit', () => {
    const towers = [source([1, 0, 0, 1]), need(1, ENERGY_KINDS), need(1, ['spirit'])];
    const morning = { towers, cards: [], threads: 2, reach: 2.3, moments: 0 };
    const start = unlinked(morning, [SOCKETS[0], SOCKETS[6], SOCKETS[34]]);
    expect(arrange(diceFor('fussy'), morning, start, 500).next).toEqual([2, null, 1]);
  });

  test('leaves no chore unpowered that an idle source and a spare thread would see to, however short the search', () => {
    const chore = (accepts) => ({ ...need(1, accepts), isRooted: true });
    const towers = [source([1, 0, 0, 0]), source([0, 1, 0, 0]), chore(['mind']), chore(['body'])];
    const morning = { towers, cards: [], threads: 2, reach: 2.3, moments: 0 };
    const start = unlinked(morning, [SOCKETS[0], SOCKETS[1], SOCKETS[6], SOCKETS[34]]);
    expect(arrange(diceFor('short'), morning, start, 1).next).toEqual([3, 2, null, null]);
  });

  test('keeps every rule, and never makes a layout worse', () => {
    const tower = fc
      .tuple(energy, fc.boolean(), fc.nat(9))
      .map(([row, isRooted, worth]) => ({ ...row, isRooted, worth }));
    const card = fc.record({
      type: fc.constantFrom('boost', 'ease'),
      path: fc.constant('rest'),
      power: fc.nat(4),
      cost: fc.nat(3),
    });
    const mornings = fc.record({
      towers: fc.array(tower, { maxLength: 12 }),
      cards: fc.array(card, { maxLength: 4 }),
      threads: fc.nat(8),
      reach: fc.constantFrom(0, 1, 2.3, 8),
      moments: fc.nat(4),
    });
    const property = fc.property(mornings, fc.nat(), (morning, seed) => {
      const dice = diceFor(String(seed));
      const start = unlinked(morning, shuffled(dice, SOCKETS).slice(0, morning.towers.length));
      const layout = arrange(dice, morning, start, 200);
      const { sockets, next } = layout;
      expect(worthOf(morning, layout)).toBeGreaterThanOrEqual(worthOf(morning, start));
      expect(countChosen(next)).toBeLessThanOrEqual(morning.threads);
      expect(momentsSpent(morning, layout)).toBeLessThanOrEqual(morning.moments);
      expect(new Set(sockets).size).toBe(sockets.length);
      expect(
        next.filter((to, from) => to !== null && socketsApart(sockets[from], sockets[to]) > morning.reach),
      ).toEqual([]);
      expect(sockets.filter((socket, at) => morning.towers[at].isRooted && socket !== start.sockets[at])).toEqual([]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test('moves a tower out from under a thread', () => {
    const rooted = { ...need(1, ['body']), isRooted: true };
    const morning = { towers: [rooted, source([0, 0, 0, 0]), rooted], cards: [], reach: 2.3 };
    const layout = { sockets: SOCKETS.slice(0, 3), next: [2, null, null], playedOn: [] };
    const { sockets } = untangle(morning, layout, layout.sockets);
    expect(sockets.map((socket, at) => socket === layout.sockets[at])).toEqual([true, false, true]);
  });
});
