import { describe, expect, test } from 'vitest';
import { each, serialOf } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { hearthView, reviewView } from '#src/hearth/view/hearth.ts';
import { skillsView } from '#src/hearth/view/remedies.ts';
import { readSave, refit, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { refusalOf } from '#systems/commands.ts';
import { morningNow } from '#systems/hearth/morning-queries.ts';
import { habitRoomOf, momentsOf, reachOf, threadsOf } from '#systems/hearth/practice-queries.ts';
import { hearthOf, nextTower, socketOf, towersOf } from '#systems/hearth/queries.ts';
import { socketsApart } from '#systems/hearth/rules/mantel.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';
import { changed } from '#tests/content/sheets.ts';
import {
  HEARTH,
  HEARTH_SHEETS,
  hearthField,
  hearthWith,
  link,
  passDay,
  remedyOn,
  serialOfTower,
  shortOf,
  standAt,
} from '#tests/fixtures/hearth.ts';
import { eventsOf, play, shopWith } from '#tests/fixtures/world.ts';

const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const latestRemedy = (world) => serialOf(world, each(world, world.components.Remedy).at(-1));
const keepLatest = (world) => ({ type: 'keepHabit', remedy: latestRemedy(world) });

function hearthKnowing(perk, amount, tuning) {
  const skill = { name: 'Knack', path: 'wonder', cost: '0', perk, amount };
  const world = hearthWith({ content: loadContent(changed(HEARTH_SHEETS, 'skills', 'knack', skill)), tuning });
  play(world, { type: 'learnSkill', id: 'knack' });
  return world;
}

describe('a skill', () => {
  test.each([
    ['threads', { threads: 3 }, threadsOf],
    ['reach', { threadReach: 3 }, reachOf],
    ['moments', { morningMoments: 3 }, momentsOf],
    ['habits', { habitsKept: 3 }, habitRoomOf],
  ])('adds to the %s', (perk, tuning, limitOf) => {
    expect(limitOf(hearthKnowing(perk, '2', tuning))).toBe(5);
  });

  test('deals another card, from the next morning', () => {
    const world = hearthKnowing('cards', '1', { remediesDealt: 1 });
    const before = hearthField(world, 'hand').length;
    passDay(world);
    expect(before).toBe(1);
    expect(hearthField(world, 'hand')).toHaveLength(2);
  });

  test('of comfort lifts more gloom overnight', () => {
    const world = hearthKnowing('comfort', '2', { gloomLiftedBySleep: 3 });
    passDay(world);
    // The two chores that were left bring 10.
    expect(hearthField(world, 'gloom')).toBe(5);
  });
});

test('a thread goes as far as its reach, and no farther', () => {
  const world = hearthWith({ tuning: { threadReach: 2 } });
  standAt(world, { sleep: [0, 0], cat: [2, 0], desk: [2, 1] });
  const reasons = ['cat', 'desk'].map((to) => reasonFor(world, link(world, 'sleep', to)));
  expect(reasons).toEqual([undefined, 'out of reach']);
});

test('a remedy teaches for each moment that it takes', () => {
  const world = hearthWith({ tuning: { experienceAMoment: 2 } });
  play(world, remedyOn(world, 'help', 'wash'), { type: 'openShop' });
  const { experience, paths, uses } = world.components.Practice;
  const hearth = hearthOf(world);
  expect(experience[hearth]).toBe(6);
  expect(paths[hearth].company).toBe(6);
  expect(uses[hearth]).toEqual({ help: 1 });
});

test('habits are few, and none is kept on an event', () => {
  const world = hearthWith({ tuning: { usesForHabit: 0, habitsKept: 1 } });
  play(world, remedyOn(world, 'tea', 'wash'));
  expect(reasonFor(world, keepLatest(world))).toBe('only for today');
  play(world, { type: 'liftRemedy', remedy: latestRemedy(world) }, remedyOn(world, 'tea', 'cat'));
  play(world, keepLatest(world), remedyOn(world, 'help', 'desk'));
  expect(reasonFor(world, keepLatest(world))).toBe('too many habits');
});

test('a double press plays, lifts, keeps, cuts, moves, learns and opens only once', () => {
  const world = hearthWith({ tuning: { usesForHabit: 0 } });
  standAt(world, { sleep: [0, 0], cat: [1, 0], desk: [2, 0], sweep: [3, 0], wash: [4, 0] });
  world.components.Practice.paths[hearthOf(world)] = { rest: 6, clarity: 0, company: 0, wonder: 0 };
  play(world, link(world, 'cat', 'desk'));
  const presses = [
    ['remedyPlayed', () => remedyOn(world, 'tea', 'cat')],
    ['remedyLifted', () => ({ type: 'liftRemedy', remedy: latestRemedy(world) })],
    ['remedyPlayed', () => remedyOn(world, 'tea', 'cat')],
    ['habitKept', () => keepLatest(world)],
    ['threadCut', () => ({ type: 'cutThread', from: serialOfTower(world, 'cat') })],
    ['towerMoved', () => ({ type: 'moveTower', tower: serialOfTower(world, 'cat'), column: 6, row: 4 })],
    ['skillLearned', () => ({ type: 'learnSkill', id: 'early' })],
    ['hearthSettled', () => ({ type: 'openShop' })],
  ];
  for (const [deed, next] of presses) {
    const command = next();
    const events = play(world, command, command);
    expect(eventsOf(events, deed), deed).toHaveLength(1);
    expect(eventsOf(events, 'refused'), deed).toHaveLength(1);
  }
  expect(hearthField(world, 'hand')).toEqual(['help']);
  expect(world.components.Practice.paths[hearthOf(world)].rest).toBe(3);
});

describe('“Arrange for me”', () => {
  const arrange = { type: 'arrangeHearth' };

  test('moves towers until their threads reach, and keeps only the unplayed cards in the hand', () => {
    const world = hearthWith({ tuning: { threadReach: 1, morningMoments: 1, arrangingBudget: 500 } });
    standAt(world, { sleep: [0, 0], cat: [0, 4], desk: [3, 0], sweep: [6, 4], wash: [5, 4] });
    play(world, arrange);
    const lengths = each(world, world.components.Link).map((from) =>
      socketsApart(socketOf(world, from), socketOf(world, nextTower(world, from))),
    );
    expect(new Set(lengths)).toEqual(new Set([1]));
    expect(hearthField(world, 'hand')).toEqual(['help']);
  });

  test('values an event by its gloom, and more with a gift', () => {
    const { morning, towers } = morningNow(hearthWith({ buildings: ['planter'] }));
    expect(towers).toHaveLength(6);
    // The sweeping has 4 gloom and a gift, and the washing 6 gloom.
    expect(morning.towers.map(({ worth }) => worth)).toEqual([0, 0, 3, 1, 6, 6]);
  });
});

test('the hearth can be switched off before it wakes, and a stranger cannot be courted', () => {
  const world = shopWith({ content: HEARTH, day: 7, phase: 'morning', tuning: { arrangingBudget: 200 } });
  play(world, { type: 'switchHearth', isOn: false });
  passDay(world);
  expect(shortOf(world, 'sweep')).toBe(0);
  expect(reasonFor(world, link(world, 'cat', 'desk'))).toBe('hearth off');
  expect(reasonFor(world, { type: 'chooseSweetheart', regular: 'ann' })).toBe('not close enough');
});

/** What the screen would show holds no NaN or Infinity, and the game comes back from a save as it was. */
function expectSound(world) {
  const notFinite = [];
  JSON.stringify([hearthView(world), skillsView(world), reviewView(world)], (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) notFinite.push(key);
    return value;
  });
  expect(notFinite).toEqual([]);
  expect(hashState(readSave(writeSave(world), world.content).world)).toBe(hashState(world));
}

const HEARTH_KEYS = TUNING_KEYS.filter((key) => TUNING[key].group === 'Hearth');

test.each([...HEARTH_KEYS.map((key) => [[key]]), [HEARTH_KEYS]])('two mornings with %j tuned to 0', (keys) => {
  const world = hearthWith({ buildings: ['planter'], tuning: { arrangingBudget: 50 } });
  play(world, { type: 'arrangeHearth' }, ...keys.map((key) => ({ type: 'tune', key, value: 0 })));
  expectSound(world);
  passDay(world);
  play(world, { type: 'arrangeHearth' });
  expectSound(world);
});

describe('sheets that lose rows in the middle of a morning', () => {
  function refitted(name, keeps) {
    const world = hearthWith({ buildings: ['planter'] });
    play(world, link(world, 'sleep', 'wash'), link(world, 'wash', 'garden'), remedyOn(world, 'tea', 'wash'));
    const [header, ...rows] = HEARTH_SHEETS[name].split('\n');
    const text = [header, ...rows.filter((row) => keeps(row.split('\t')[0]))].join('\n');
    return refit(writeSave(world), loadContent({ ...HEARTH_SHEETS, [name]: text })).world;
  }

  test('an event’s tower goes, the chain closes over it, and its remedy is back in the hand', () => {
    const world = refitted('events', (id) => id !== 'wash');
    expectSound(world);
    expect(hearthField(world, 'granted')).toEqual(['thriving']);
    expect(hearthField(world, 'hand').toSorted()).toEqual(['help', 'tea']);
  });

  test('with no towers left, no event comes that nothing could see to', () => {
    const world = refitted('towers', () => false);
    passDay(world);
    expectSound(world);
    expect(towersOf(world)).toEqual([]);
  });
});
