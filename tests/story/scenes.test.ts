import { describe, expect, test } from 'vitest';
import { hashState } from '#src/save/snapshot.ts';
import { storyView } from '#src/story/view/story.ts';
import { refusalOf } from '#systems/commands.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { factsOf, knows, lineUpScenes, scenesDue } from '#systems/story/index.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { STORIED } from '#tests/fixtures/story.ts';
import { add, play, shopWith } from '#tests/fixtures/world.ts';

const shop = (options) => shopWith({ content: STORIED, ...options });

function closedOn(day, options) {
  const world = shop({ day, ...options });
  play(world, { type: 'closeShop' });
  return world;
}

describe('lining up', () => {
  test.each([
    [1, 'morning', []],
    [2, 'morning', ['letter']],
    [2, 'evening', []],
    [3, 'evening', ['riddle']],
    [4, 'evening', ['riddle']],
    [5, 'evening', []],
  ])('day %i has in the %s %j', (day, time, due) => {
    const world = shop();
    lineUpScenes(world, day, time);
    expect(scenesDue(world)).toEqual(due);
  });

  test.each([
    [0, ['hello']],
    [1, ['later']],
  ])('a regular with %i parts done brings %j', (parts, due) => {
    const world = shop();
    world.components.Regular.questDone[meet(world, 'ann')] = parts;
    lineUpScenes(world, 5, 'evening');
    expect(scenesDue(world)).toEqual(due);
  });

  test('the earlier rows take the places that there are', () => {
    const world = shop({ tuning: { eveningScenes: 1 } });
    meet(world, 'ann');
    lineUpScenes(world, 3, 'evening');
    expect(scenesDue(world)).toEqual(['riddle']);
  });

  test('none interrupts a brew', () => {
    const world = shop({ day: 3, shelf: ['sugar'] });
    play(world, add('sugar'), { type: 'closeShop' });
    expect(scenesDue(world)).toEqual([]);
  });

  test('one that was not heard leaves as the shop opens, and comes again', () => {
    const world = closedOn(1);
    play(world, { type: 'sleep' }, { type: 'openShop' });
    expect(scenesDue(world)).toEqual([]);
    play(world, { type: 'closeShop' }, { type: 'sleep' });
    expect(scenesDue(world)).toEqual(['letter']);
  });

  test('one that has been told never comes again', () => {
    const world = closedOn(3);
    play(world, { type: 'endScene', id: 'riddle' });
    lineUpScenes(world, 4, 'evening');
    expect(scenesDue(world)).toEqual([]);
  });
});

describe('a choice in a scene', () => {
  const CHOOSE = { type: 'chooseOutcome', id: 'no' };
  const END = { type: 'endScene', id: 'riddle' };

  test('is made once, across a reload too', () => {
    const world = closedOn(3);
    play(world, CHOOSE);
    const again = reloaded(world);
    play(again, { type: 'chooseOutcome', id: 'yes' }, CHOOSE, END);
    expect(factsOf(again)).toEqual(['no', 'riddle']);
  });

  test('is the same with a reload after every step', () => {
    const unbroken = closedOn(3);
    play(unbroken, CHOOSE, END);
    const broken = [CHOOSE, END].reduce((world, command) => (play(world, command), reloaded(world)), closedOn(3));
    expect(hashState(broken)).toBe(hashState(unbroken));
  });

  test.each(['hot', 'nonsense'])('cannot be %s, which is not of that scene', (id) => {
    expect(refusalOf(closedOn(3), { type: 'chooseOutcome', id })).toMatchObject({ reason: 'gone' });
  });

  test('goes the first way if the scene is ended without it', () => {
    const world = closedOn(3);
    play(world, END);
    expect(knows(world, 'yes')).toBe(true);
  });

  test('a second press does not end the next scene', () => {
    const world = shop({ day: 3 });
    meet(world, 'ann');
    play(world, { type: 'closeShop' }, END, END);
    expect(scenesDue(world)).toEqual(['hello']);
  });
});

describe('the book', () => {
  test('rereads a scene with only what was known at the time', () => {
    const world = shop();
    noteFacts(world, ['no', 'riddle', 'hot', 'later']);
    expect(storyView(world).told.map(({ facts }) => facts)).toEqual([['no'], ['no', 'riddle', 'hot']]);
  });

  test('has a gap for each line of the recipe until it is found', () => {
    const world = shop();
    expect(storyView(world).recipe).toEqual([null]);
    noteFacts(world, ['letter']);
    expect(storyView(world).recipe).toEqual([['Hot from the fire']]);
  });
});
