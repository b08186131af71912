import { describe, expect, test } from 'vitest';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { parseCondition } from '#systems/effects/rules/language/parse.ts';
import { advise, mostPotent, nextMove, reachOfMarks } from '#systems/orders/rules/advice.ts';

const content = loadContentFromDisk();
const BUDGET = 50_000;
const pay = {
  base: 8,
  ratePerPotency: 1,
  fullRatePotency: 12,
  marks: [6, 9, 13],
  starPercent: 0,
  tipPercent: 0,
  payPercent: 100,
  promised: 0,
  advance: 0,
  purse: 300,
};
const problemWith = (hand, fields = {}) => ({
  type: 'tonic',
  hand,
  capacity: 4,
  potency: 6,
  condition: null,
  pay,
  ...fields,
});
const add = (ingredient) => ({ type: 'add', ingredient });

describe('advice', () => {
  test('merges stirs into one', () => {
    expect(advise(problemWith(['moon-honey', 'fizzing-barm']), content, BUDGET, true)).toEqual({
      status: 'best',
      best: {
        recipe: { type: 'tonic', moves: [add('moon-honey'), add('fizzing-barm'), { type: 'stirWell' }] },
        potency: 6,
        pay: 14,
      },
    });
  });

  test('keeps stirs apart where stirring well would go too far', () => {
    const problem = problemWith(['moon-honey', 'fizzing-barm'], {
      potency: 4,
      condition: parseCondition('sweet >= 1'),
    });
    expect(advise(problem, content, BUDGET, true).best.recipe.moves.slice(2)).toEqual([
      { type: 'stir' },
      { type: 'stir' },
    ]);
  });

  test('goes on from a steeped brew, which no recipe could make anew', () => {
    const steeped = [add('wormwood'), { type: 'steep', gain: 2 }];
    const problem = problemWith(['wormwood', 'star-mercury'], { potency: 8 });
    expect(advise(problem, content, BUDGET, true).status).toBe('impossible');
    expect(advise({ ...problem, steeped }, content, BUDGET, true).best.recipe.moves).toEqual([
      ...steeped,
      add('star-mercury'),
    ]);
  });

  test('counts the potion type’s effect', () => {
    const problem = problemWith(['wormwood', 'star-mercury'], { potency: 9 });
    expect(advise(problem, content, BUDGET, true).status).toBe('impossible');
    expect(advise({ ...problem, type: 'sleep' }, content, BUDGET, true).best.potency).toBe(9);
  });

  test('gives up potency for a second bottle, which the most potent recipe does not', () => {
    const problem = problemWith(['wormwood', 'wormwood', 'star-mercury', 'twin-bell', 'glow-berry']);
    expect(advise(problem, content, BUDGET, true).best.recipe.moves).toContainEqual(add('twin-bell'));
    expect(mostPotent(problem, content, BUDGET).best.recipe.moves).not.toContainEqual(add('twin-bell'));
  });
});

describe('the next move', () => {
  const problem = problemWith(['moon-honey', 'fizzing-barm', 'wormwood'], { capacity: 2 });

  test.each([
    [[], { move: add('moon-honey') }],
    [[add('moon-honey')], { move: add('fizzing-barm') }],
    [[add('moon-honey'), add('fizzing-barm'), { type: 'stirWell' }], { brew: true }],
    [[add('moon-honey'), add('wormwood')], { undo: 1, isDeadEnd: true }],
    [[add('fizzing-barm'), add('moon-honey')], { undo: 2, isDeadEnd: true }],
  ])('after %j is %j', (made, next) => {
    expect(nextMove(problem, { type: 'tonic', moves: made }, content, BUDGET)).toEqual(next);
  });

  test('counts a night’s steeping', () => {
    const made = [add('moon-honey'), add('wormwood'), { type: 'steep', gain: 2 }];
    expect(nextMove({ ...problem, potency: 4 }, { type: 'tonic', moves: made }, content, BUDGET)).toEqual({
      brew: true,
    });
  });

  test('is null when nothing can be made', () => {
    expect(nextMove({ ...problem, potency: 50 }, { type: 'tonic', moves: [] }, content, BUDGET)).toBeNull();
  });
});

describe('a hint', () => {
  const problem = problemWith(['wormwood', 'wormwood', 'star-mercury', 'glow-berry']);

  test('leads to one star with the fewest cards', () => {
    expect(advise(problem, content, BUDGET, false).best.recipe.moves).toEqual([add('wormwood'), add('star-mercury')]);
  });

  test('says to bottle as soon as the order is met', () => {
    expect(
      nextMove(problem, { type: 'tonic', moves: [add('wormwood'), add('star-mercury')] }, content, BUDGET, false),
    ).toEqual({ brew: true });
  });

  test('leads to the best pay if it is a full one', () => {
    expect(advise(problem, content, BUDGET, true).best.potency).toBe(16);
  });
});

describe('the way to each mark', () => {
  test.each([
    [['wormwood'], ['impossible', 'impossible', 'impossible']],
    [
      ['wormwood', 'star-mercury'],
      ['found', 'impossible', 'impossible'],
    ],
    [
      ['wormwood', 'wormwood', 'star-mercury'],
      ['found', 'found', 'impossible'],
    ],
    [
      ['wormwood', 'wormwood', 'star-mercury', 'moon-honey'],
      ['found', 'found', 'found'],
    ],
  ])('from %j is %j', (hand, reaches) => {
    expect(reachOfMarks(problemWith(hand), content, BUDGET)).toEqual(reaches);
  });

  test('is never called impossible by a search that was cut short', () => {
    const problem = problemWith(['wormwood', 'wormwood', 'star-mercury', 'moon-honey']);
    const answers = Array.from({ length: 30 }, (_, budget) => reachOfMarks(problem, content, budget + 1)).flat();
    expect(new Set(answers)).toEqual(new Set(['found', 'unknown']));
  });

  test('goes on from a steeped brew', () => {
    const steeped = [add('wormwood'), { type: 'steep', gain: 3 }];
    expect(reachOfMarks(problemWith(['wormwood', 'star-mercury'], { steeped }), content, BUDGET)[1]).toBe('found');
  });
});
