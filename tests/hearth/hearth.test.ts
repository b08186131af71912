import { describe, expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { hearthView, reviewView } from '#src/hearth/view/hearth.ts';
import { hearthPreview, towerViews } from '#src/hearth/view/towers.ts';
import { steepingGainOf } from '#systems/brewing/queries.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { tabletOf } from '#systems/desk/queries.ts';
import { gradeFor } from '#systems/desk/seal-queries.ts';
import { awarenessOf, isReviewDue } from '#systems/hearth/practice-queries.ts';
import { hearthOf, isHearthAwake, nextTower, towerDef, towersOf } from '#systems/hearth/queries.ts';
import { statOf } from '#systems/statuses/queries.ts';
import {
  HEARTH,
  hearthField,
  hearthWith,
  link,
  passDay,
  remedyOn,
  serialOfTower,
  shortOf,
  standAt,
  towerNamed,
} from '#tests/fixtures/hearth.ts';
import { eventsOf, idsOwnedBy, play, shelfIds, shopWith, stockOf, wait } from '#tests/fixtures/world.ts';

const OPEN = { type: 'openShop' };
const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const statusesOf = (world) => idsOwnedBy(world, shopOf(world), 'Status');
const towerIds = (world) => towersOf(world).map((tower) => towerDef(world, tower).id);
const latestRemedy = (world) => serialOf(world, each(world, world.components.Remedy).at(-1));
const befriend = (regular, bond) => ({ type: 'setBond', regular, bond });

describe('the morning', () => {
  test('the hearth wakes on its day, with the stations that stand, small chores and the first remedies', () => {
    const world = shopWith({ content: HEARTH, day: 7, phase: 'morning' });
    play(world, { type: 'grant', kind: 'building', item: 'planter', amount: 1 });
    expect(isHearthAwake(world)).toBe(false);
    passDay(world);
    expect(towerIds(world).toSorted()).toEqual(['cat', 'desk', 'garden', 'sleep', 'sweep', 'wash']);
    expect(hearthField(world, 'hand').toSorted()).toEqual(['help', 'tea']);
  });

  test('one that woke before its day, as in a released save, stays at work', () => {
    const world = hearthWith();
    play(world, { type: 'tune', key: 'hearthDay', value: 20 });
    expect(refusalOf(world, { type: 'arrangeHearth' })).toBeNull();
    passDay(world);
    expect(hearthField(world, 'day')).toBe(9);
  });

  test('no event comes twice in a week, and no day has two heavy ones', () => {
    const world = hearthWith({ tuning: { fewestEvents: 4 } });
    const days = Array.from({ length: 3 }, () => {
      passDay(world);
      return each(world, world.components.EventTower).map((tower) => towerDef(world, tower).size);
    });
    expect(days).toEqual([['heavy'], ['heavy'], []]);
  });

  test('threads last the night, and close over an event that has gone', () => {
    const world = hearthWith({ buildings: ['planter'] });
    play(world, link(world, 'sleep', 'sweep'), link(world, 'sweep', 'garden'));
    passDay(world);
    expect(nextTower(world, towerNamed(world, 'sleep'))).toBe(towerNamed(world, 'garden'));
    expect(statusesOf(world)).toEqual(['thriving']);
  });

  test('a quiet tick recalculates nothing', () => {
    const world = hearthWith();
    const flows = () => towersOf(world).map((tower) => world.components.Flow.total[tower]);
    const before = flows();
    wait(world, 1);
    expect(flows().filter((total, at) => total !== before[at])).toEqual([]);
  });

  test('a friend brings a tower, which a sweetheart keeps; a cooled friendship takes it away', () => {
    const world = hearthWith();
    const court = { type: 'chooseSweetheart', regular: 'ann' };
    play(world, befriend('ann', 70), befriend('bob', 100));
    passDay(world);
    expect(reasonFor(world, court)).toBe('not close enough');
    expect(reasonFor(world, { ...court, regular: 'bob' })).toBe('gone');
    const anns = towerNamed(world, 'friend');
    play(world, befriend('ann', 90), court);
    expect(world.components.Energy.own[anns]).toEqual([0, 0, 4, 0]);
    play(world, befriend('ann', 50));
    passDay(world);
    expect(hearthField(world, 'sweetheart')).toBe('');
    expect(towerIds(world).filter((id) => ['friend', 'dear'].includes(id))).toEqual(['friend']);
  });
});

describe('threads', () => {
  test('are refused for a ring, out of reach, past their number, and once the shop is open', () => {
    const world = hearthWith({ tuning: { threads: 2, threadReach: 2 } });
    standAt(world, { sleep: [0, 0], cat: [1, 0], desk: [2, 0], sweep: [2, 1], wash: [6, 4] });
    play(world, link(world, 'sleep', 'cat'), link(world, 'cat', 'desk'));
    const reasons = [
      ['desk', 'sleep'],
      ['cat', 'cat'],
      ['sleep', 'sweep'],
      ['desk', 'sweep'],
      ['cat', 'sweep'],
    ].map((ends) => reasonFor(world, link(world, ...ends)));
    expect(reasons).toEqual(['ring', 'ring', 'out of reach', 'no thread left', undefined]);
    play(world, OPEN);
    expect(reasonFor(world, link(world, 'cat', 'sweep'))).toBe('energy spent');
  });

  test('moving a tower cuts those that no longer reach; events stay put', () => {
    const world = hearthWith({ tuning: { threadReach: 2 } });
    standAt(world, { sleep: [0, 0], cat: [1, 0], desk: [2, 0], sweep: [5, 4], wash: [6, 4] });
    const move = (id, column, row) => ({ type: 'moveTower', tower: serialOfTower(world, id), column, row });
    play(world, link(world, 'sleep', 'cat'), link(world, 'cat', 'desk'), move('cat', 3, 0));
    expect(each(world, world.components.Link)).toEqual([towerNamed(world, 'cat')]);
    expect(shortOf(world, 'desk')).toBe(1);
    const reasons = [move('wash', 3, 3), move('cat', 0, 0), move('cat', 7, 0)].map((command) =>
      reasonFor(world, command),
    );
    expect(reasons).toEqual(['rooted', 'socket taken', 'out of range']);
  });

  test('a preview is what the command then does, and a shortfall says why', () => {
    const world = hearthWith({ buildings: ['planter', 'pot'] });
    const essentials = (towers) =>
      towers.map(({ next, socket, total, extra, short, shortfall }) => ({
        next,
        socket,
        total,
        extra,
        short,
        shortfall,
      }));
    const commands = [
      link(world, 'sleep', 'wash'),
      link(world, 'wash', 'garden'),
      link(world, 'garden', 'embers'),
      remedyOn(world, 'tea', 'cat'),
    ];
    for (const command of commands) {
      const { towers } = hearthPreview(world, command);
      play(world, command);
      expect(essentials(towers)).toEqual(essentials(towerViews(world)));
    }
    const shortfalls = Object.fromEntries(towerViews(world).map(({ name, shortfall }) => [name, shortfall]));
    expect(shortfalls).toMatchObject({
      Wash: null,
      Garden: { why: 'used up', by: 'Wash' },
      Embers: { why: 'wrong kind' },
      Desk: { why: 'nothing arrives' },
    });
  });
});

describe('the day that follows', () => {
  test('a powered station works better, and an unpowered one as it always did', () => {
    const world = hearthWith({ buildings: ['planter', 'pot'] });
    expect(steepingGainOf(world)).toBe(2);
    play(world, link(world, 'cat', 'embers'), link(world, 'sleep', 'garden'), OPEN);
    expect(steepingGainOf(world)).toBe(5);
    expect(stockOf(world, each(world, world.components.Building)[0])).toEqual({ herbs: 1 });
    play(world, { type: 'closeShop' }, { type: 'sleep' }, { type: 'cutThread', from: serialOfTower(world, 'cat') });
    expect(steepingGainOf(world)).toBe(2);
  });

  test('a powered desk makes a figure good for more, but not while its energy can be taken back', () => {
    const world = hearthWith();
    play(world, link(world, 'sleep', 'desk'), { type: 'chooseLevel', level: 'tri' });
    expect(gradeFor(world, tabletOf(world))).toBe(1);
    play(world, OPEN);
    expect(gradeFor(world, tabletOf(world))).toBe(2);
  });

  test('events that are left give their status until the next morning, and gloom', () => {
    const world = hearthWith();
    const pay = () => statOf(world, shopOf(world), 'pay');
    expect(pay()).toBe(100);
    play(world, OPEN);
    expect(pay()).toBe(80);
    expect(hearthField(world, 'gloom')).toBe(10);
    play(world, { type: 'closeShop' }, { type: 'sleep' });
    expect(pay()).toBe(100);
    expect(hearthField(world, 'gloom')).toBe(7);
    play(world, OPEN);
    expect(world.components.Arrivals.walkInsLeft[shopOf(world)]).toBeLessThanOrEqual(3);
  });

  test('an event that is seen to brings its gift and lifts gloom, and so does a remedy', () => {
    const world = hearthWith();
    world.components.Hearth.gloom[hearthOf(world)] = 50;
    const events = play(world, link(world, 'cat', 'sweep'), remedyOn(world, 'tea', 'wash'), OPEN);
    expect(eventsOf(events, 'hearthSettled')).toMatchObject([{ tended: 2, left: 0, gifts: ['sugar'] }]);
    expect(shelfIds(world)).toEqual(['sugar']);
    expect(statusesOf(world)).toEqual([]);
    expect(hearthField(world, 'gloom')).toBe(44);
  });

  test('“Arrange for me” powers what can be powered', () => {
    const world = hearthWith({ buildings: ['planter', 'pot'], tuning: { threadReach: 2.3 } });
    play(world, { type: 'arrangeHearth' });
    expect(towerIds(world).filter((id) => shortOf(world, id) > 0)).toEqual([]);
  });

  test('switched off, it is arranged each morning, and an event that is left short counts as ever', () => {
    const world = hearthWith({ buildings: ['planter'], tuning: { remediesDealt: 0 } });
    play(world, { type: 'switchHearth', isOn: false });
    passDay(world);
    passDay(world);
    play(world, OPEN);
    expect(each(world, world.components.EventTower).map((tower) => world.components.Flow.short[tower] > 0)).toEqual([
      true,
    ]);
    expect(hearthField(world, 'gloom')).toBeGreaterThan(0);
    expect(statusesOf(world)).toContain('late');
  });

  test('switching it off and on again changes neither the gloom nor a layout made by hand', () => {
    const world = hearthWith();
    world.components.Hearth.gloom[hearthOf(world)] = 97;
    play(world, remedyOn(world, 'tea', 'wash'));
    const before = hearthView(world);
    play(world, { type: 'switchHearth', isOn: false }, { type: 'switchHearth', isOn: true });
    expect(hearthField(world, 'gloom')).toBe(97);
    expect(hearthView(world)).toEqual(before);
  });

  test('a skill pressed after opening says when skills are learned', () => {
    const world = hearthWith();
    play(world, remedyOn(world, 'tea', 'wash'), OPEN);
    const [refused] = play(world, { type: 'learnSkill', id: 'early' });
    expect(refused.refusal).toEqual({ reason: 'skills in the morning' });
  });

  test('a review is due a week on, and looks back over it', () => {
    const world = hearthWith();
    play(world, remedyOn(world, 'tea', 'wash'));
    const due = Array.from({ length: 7 }, () => passDay(world) && isReviewDue(world));
    expect(due.indexOf(true)).toBe(6);
    const { days, favourites } = reviewView(world);
    expect(days).toHaveLength(7);
    expect(days[0]).toEqual({ day: 8, gloom: 0, tended: ['Wash'], left: ['Sweep'] });
    expect(favourites.remedy).toEqual({ name: 'Tea', days: 1 });
    play(world, { type: 'closeReview' });
    expect(isReviewDue(world)).toBe(false);
  });
});

describe('remedies', () => {
  test('add energy or lower a cost, within the morning’s moments, and can be taken back', () => {
    const world = hearthWith();
    expect(reasonFor(world, remedyOn(world, 'help', 'cat'))).toBe('nothing to ease');
    play(world, remedyOn(world, 'help', 'wash'));
    expect(shortOf(world, 'wash')).toBe(0);
    expect(reasonFor(world, remedyOn(world, 'tea', 'cat'))).toBe('no time left');
    play(world, { type: 'liftRemedy', remedy: latestRemedy(world) }, remedyOn(world, 'tea', 'cat'));
    expect(shortOf(world, 'wash')).toBe(2);
    expect(world.components.Energy.own[towerNamed(world, 'cat')]).toEqual([2, 0, 2, 0]);
    play(world, OPEN);
    expect(world.components.Practice.paths[hearthOf(world)]).toEqual({ rest: 3, clarity: 0, company: 0, wonder: 0 });
  });

  test('use raises awareness, which brings new cards, and pays for skills in their order', () => {
    const world = hearthWith({ tuning: { awarenessStep: 6 } });
    for (let day = 0; day < 2; day++) {
      expect(awarenessOf(world)).toBe(1);
      expect(hearthField(world, 'hand').includes('nap')).toBe(false);
      play(world, remedyOn(world, 'tea', 'cat'));
      passDay(world);
    }
    expect(awarenessOf(world)).toBe(2);
    expect(hearthField(world, 'hand').includes('nap')).toBe(true);
    const learn = (id) => ({ type: 'learnSkill', id });
    expect(reasonFor(world, learn('strong'))).toBe('skill missing');
    play(world, learn('early'), learn('strong'), remedyOn(world, 'tea', 'cat'));
    const ownOf = (id) => world.components.Energy.own[towerNamed(world, id)];
    expect(ownOf('sleep')).toEqual([4, 0, 0, 1]);
    expect(ownOf('cat')).toEqual([3, 0, 2, 0]);
    expect(world.components.Practice.paths[hearthOf(world)].rest).toBe(0);
  });

  test('a practised one becomes a habit, which stays, takes no time and leaves the deck', () => {
    const world = hearthWith({ tuning: { usesForHabit: 1 } });
    const keep = () => ({ type: 'keepHabit', remedy: latestRemedy(world) });
    play(world, remedyOn(world, 'tea', 'cat'));
    expect(reasonFor(world, keep())).toBe('not practised');
    passDay(world);
    play(world, remedyOn(world, 'tea', 'cat'));
    play(world, keep());
    passDay(world);
    expect(world.components.Energy.own[towerNamed(world, 'cat')]).toEqual([2, 0, 2, 0]);
    expect(hearthField(world, 'hand')).toEqual(['help']);
    expect(reasonFor(world, remedyOn(world, 'help', 'desk'))).toBeUndefined();
  });
});
