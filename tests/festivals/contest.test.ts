import { describe, expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { spawnCauldron } from '#prefabs/brewing.ts';
import { runTick } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { lossesFrom } from '#src/views/losses.ts';
import { capacityOf, cauldronOf, mixOf, rackOf } from '#systems/brewing/queries.ts';
import { isEndingDue } from '#systems/calendar/queries.ts';
import { draftOf } from '#systems/charms/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { isOnStage, phaseOf, shopOf } from '#systems/core/queries.ts';
import { contestOf, festivalResults, festivalsWon, judgeOf } from '#systems/festivals/queries.ts';
import { marksOf } from '#systems/orders/mark-queries.ts';
import { problemOf } from '#systems/orders/reservation-queries.ts';
import { mostPotent } from '#systems/orders/rules/advice.ts';
import { counterOf, isCounterLocked } from '#systems/pantry/queries.ts';
import { renownOf } from '#systems/renown/queries.ts';
import { changed } from '#tests/content/sheets.ts';
import {
  BREW,
  ENTER,
  festivalShop,
  FESTIVE_SHEETS,
  NEXT,
  onStage,
  PASS,
  playRounds,
} from '#tests/fixtures/festivals.ts';
import { add, customerIn, eventsOf, play, potionOnRack, shelfIds, stockOf } from '#tests/fixtures/world.ts';

describe('going on stage', () => {
  test.each([
    [{ day: 6 }, 'no contest'],
    [{ phase: 'morning' }, 'no contest'],
    [{ phase: 'evening' }, 'no contest'],
  ])('is refused with %j', (setting, reason) => {
    expect(refusalOf(festivalShop(setting), ENTER)).toEqual({ reason });
  });

  test('waits for the customers who are due', () => {
    const world = festivalShop();
    customerIn(world, { order: {} });
    expect(refusalOf(world, ENTER)).toEqual({ reason: 'customers first' });
  });

  test('can be skipped by closing the shop, after a question', () => {
    expect(lossesFrom(festivalShop(), { type: 'closeShop' })).toEqual([{ kind: 'festival', name: 'Fair' }]);
  });

  test('puts what was in the cauldron back on the shelf', () => {
    const world = festivalShop({ shelf: ['sugar'] });
    play(world, add('sugar'), ENTER);
    expect(shelfIds(world)).toEqual(['sugar']);
  });

  test('leaves the steeping pot at home, with its brew', () => {
    const world = festivalShop({ shelf: ['sugar'] });
    const steeping = spawnCauldron(world, true);
    play(world, { type: 'useCauldron', cauldron: steeping }, add('sugar'), ENTER);
    expect(world.components.Cauldron.moves[steeping]).toEqual([add('sugar')]);
    expect(cauldronOf(world)).not.toBe(steeping);
    expect(refusalOf(world, { type: 'useCauldron', cauldron: serialOf(world, steeping) })).toEqual({
      reason: 'on stage',
    });
  });

  test('frees the counter until the first potion is presented', () => {
    const world = festivalShop();
    play(world, add('berry'), BREW, ENTER, NEXT);
    expect(isCounterLocked(world)).toBe(false);
    play(world, add('berry'), BREW);
    expect(isCounterLocked(world)).toBe(true);
  });

  test('sets out what the briefs cannot do without', () => {
    const content = loadContent(changed(FESTIVE_SHEETS, 'stories', 'fair', { condition: 'spicy >= 1' }));
    const world = festivalShop({ content, shelf: ['pepper', 'berry', 'berry'], tuning: { counterPlaces: 1 } });
    runTick(world);
    expect(counterOf(world).kinds).toEqual(['berry']);
    play(world, ENTER);
    expect(counterOf(world).kinds).toEqual(['pepper']);
  });
});

describe('a round', () => {
  test('has the other entrants’ scores as its marks', () => {
    const world = onStage();
    expect(marksOf(world, judgeOf(world))).toEqual([1, 5, 10]);
  });

  test('scores the potion’s potency under the twist', () => {
    const world = onStage();
    const [judged] = eventsOf(play(world, add('berry'), BREW), 'judged');
    expect(judged).toMatchObject({ festival: 1, potency: 7, stars: 2, performance: { problem: { twist: 'bonus' } } });
    expect(contestOf(world).judged[0].scores).toEqual({ keeper: 7, rival: 10, guest: 5 });
  });

  test('scores what the solver promises', () => {
    const world = onStage({ shelf: ['berry', 'sugar', 'yeast', 'lily'] });
    const { best } = mostPotent(problemOf(world, judgeOf(world)), world.content, 10_000);
    const [judged] = eventsOf(play(world, { type: 'pour', recipe: best.recipe }, BREW), 'judged');
    expect([best.potency, judged.potency]).toEqual([17, 17]);
  });

  test('refuses a potion that misses the brief', () => {
    const world = onStage();
    play(world, PASS, NEXT, PASS, NEXT, add('berry'));
    expect(refusalOf(world, BREW)).toEqual({ reason: 'misses the brief' });
  });

  test('refuses a potion without potency, and says so', () => {
    const content = loadContent(changed(FESTIVE_SHEETS, 'twists', 'bonus', { effects: 'brew: gain 2 sweet' }));
    const world = onStage({ content, shelf: ['sugar'] });
    play(world, add('sugar'));
    expect(refusalOf(world, BREW)).toEqual({ reason: 'nothing to judge' });
  });

  test('takes nothing from the rack, adds nothing to it, and does not mind if it is full', () => {
    const world = onStage({ shelf: ['berry', 'lily'], tuning: { rackSize: 1 } });
    const old = potionOnRack(world, { potency: 99 });
    play(world, add('berry'), add('lily'), BREW);
    expect(contestOf(world).judged[0].scores.keeper).toBe(9);
    expect(rackOf(world)).toEqual([old]);
  });

  test('that is passed scores nothing and uses nothing', () => {
    const world = onStage({ shelf: ['berry'] });
    play(world, add('berry'), PASS);
    expect(contestOf(world).judged).toMatchObject([{ scores: { keeper: 0 }, counts: null }]);
    expect(shelfIds(world)).toEqual(['berry']);
  });

  test('cannot be skipped by moving on, nor judged twice', () => {
    const world = onStage();
    expect(refusalOf(world, NEXT)).toEqual({ reason: 'round open' });
    play(world, PASS, PASS, add('berry'), BREW);
    expect(contestOf(world).judged).toHaveLength(1);
  });
});

describe('the podium', () => {
  const tuning = {
    firstPrize: 300,
    secondPrize: 200,
    thirdPrize: 100,
    firstRenown: 9,
    secondRenown: 6,
    thirdRenown: 3,
    firstCharm: 4,
    secondCharm: 2,
    thirdCharm: 1,
  };

  test.each([
    { berries: [2, 2, 1], place: 1, coins: 150, renown: 9, strength: 4 },
    { berries: [1, 1, 1], place: 2, coins: 100, renown: 6, strength: 2 },
    { berries: [1, 0, 0], place: 3, coins: 50, renown: 3, strength: 1 },
    { berries: [0, 0, 0], place: 3, coins: 0, renown: 0, strength: 1 },
  ])('gives potions of $berries berries place $place', ({ berries, place, coins, renown, strength }) => {
    const world = onStage({ tuning });
    playRounds(world, berries);
    expect(festivalResults(world)).toMatchObject([{ week: 1, place, coins, renown }]);
    expect(stockOf(world).coins).toBe(coins);
    expect(renownOf(world)).toBe(renown);
    expect(draftOf(world).strength).toBe(strength);
  });

  test('gives a tie to the keeper', () => {
    const world = onStage({ tuning: { rivalInWeek1: 15 } });
    playRounds(world, [2, 2, 2]);
    expect(festivalResults(world)[0].totals).toMatchObject({ keeper: 42, rival: 43 });
    expect(festivalsWon(world)).toBe(0);
    const tied = onStage({ tuning: { rivalInWeek1: 22 }, shelf: Array(12).fill('berry') });
    playRounds(tied, [3, 3, 3]);
    expect(festivalResults(tied)).toMatchObject([{ totals: { keeper: 63, rival: 63 }, place: 1 }]);
  });

  test('ends the day’s trade, and counts the festival', () => {
    const world = onStage();
    playRounds(world, [1, 1, 1]);
    expect(phaseOf(world)).toBe('evening');
    expect(world.components.Campaign.festivalsServed[shopOf(world)]).toEqual([1]);
  });

  test('leaves no twist in the cauldron', () => {
    const world = onStage();
    playRounds(world, [1, 1, 1]);
    expect(mixOf(world, cauldronOf(world)).waiting).toEqual([]);
  });
});

describe('the finale', () => {
  test('lends a cauldron for seven, and asks for six', () => {
    const world = onStage({ day: 28 });
    expect(capacityOf(world)).toBe(7);
    play(world, ...Array(5).fill(add('berry')), { type: 'fire' });
    expect(refusalOf(world, BREW)).toEqual({ reason: 'misses the brief' });
    play(world, add('berry'));
    expect(refusalOf(world, BREW)).toBeNull();
  });

  test('takes its cauldron back, and holds the ending until the keeper has left the stage', () => {
    const world = onStage({ day: 28 });
    playRounds(world, [0, 0, 0]);
    expect(capacityOf(world)).toBe(4);
    expect(isEndingDue(world)).toBe(false);
    play(world, NEXT);
    expect(isEndingDue(world)).toBe(true);
  });
});

test('the panel’s skip to another day calls the contest off', () => {
  const world = onStage();
  play(world, add('berry'), { type: 'skipToDay', day: 9 });
  runTick(world);
  expect(isOnStage(world)).toBe(false);
  expect(each(world, world.components.Customer)).toEqual([]);
});

describe('the cards must last', () => {
  const brewing = (berries) => {
    const world = onStage({ day: 28, shelf: Array(18).fill('berry') });
    play(world, ...Array(berries).fill(add('berry')), { type: 'fire' });
    return lossesFrom(world, BREW);
  };

  test('a potion that leaves too few for a later round asks first', () => {
    expect(brewing(7)).toEqual([{ kind: 'brief', name: 'Fair' }]);
  });

  test('one that leaves enough does not', () => {
    expect(brewing(6)).toEqual([]);
  });

  test('a counter that fills itself takes plentiful kinds, to fill three pots', () => {
    const shelf = [...Array(3).fill('berry'), ...Array(9).fill('sugar'), 'pepper', 'flint'];
    const world = festivalShop({ shelf, tuning: { counterPlaces: 2 } });
    play(world, ENTER);
    expect(counterOf(world).kinds.toSorted()).toEqual(['berry', 'sugar']);
  });
});
