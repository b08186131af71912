import { describe, expect, test } from 'vitest';
import { childrenOf, each, has, read } from '#components/entities.ts';
import { ENERGY_KINDS } from '#components/hearth/shapes.ts';
import { refusalOf } from '#systems/commands.ts';
import { arrangeHearth } from '#systems/hearth/arranging.ts';
import { chooseSweetheart } from '#systems/hearth/choose-sweetheart.ts';
import { layOutMantel } from '#systems/hearth/lay-out-mantel.ts';
import { learnSkills } from '#systems/hearth/learn-skills.ts';
import { playRemedies } from '#systems/hearth/play-remedies.ts';
import { hearthOf, nextTower } from '#systems/hearth/queries.ts';
import { hearthField, hearthWith, serialOfTower, standAt, towerNamed } from '#tests/fixtures/hearth.ts';
import { answer, play, shopWith } from '#tests/fixtures/world.ts';

const ownEnergy = (world, tower, kind) => world.components.Energy.own[tower][ENERGY_KINDS.indexOf(kind)];

describe('layOutMantel', () => {
  const tie = (world, from, to) =>
    answer(world, layOutMantel, towerNamed(world, from), { ThreadIntent: { to: to && serialOfTower(world, to) } });
  const isLaidByHand = (world) => has(world, hearthOf(world), world.components.LaidByHand);

  test('ties a thread and cuts it, which is the player’s own work', () => {
    const world = hearthWith();
    expect(tie(world, 'cat', 'desk')).toEqual([{ type: 'threadTied' }]);
    expect(nextTower(world, towerNamed(world, 'cat'))).toBe(towerNamed(world, 'desk'));
    expect(hearthField(world, 'isTended')).toBe(true);
    expect(isLaidByHand(world)).toBe(true);
    expect(tie(world, 'cat', null)).toEqual([{ type: 'threadCut' }]);
    expect(each(world, world.components.Link)).toEqual([]);
  });

  test.each([
    [2, 1],
    [3, 0],
  ])('a tower moved to column %d keeps %d threads that reach two sockets', (column, threads) => {
    const world = hearthWith({ tuning: { threadReach: 2 } });
    standAt(world, { desk: [0, 0], cat: [1, 0] });
    tie(world, 'cat', 'desk');
    const cat = towerNamed(world, 'cat');
    expect(answer(world, layOutMantel, cat, { MoveIntent: { column, row: 0 } })).toEqual([{ type: 'towerMoved' }]);
    expect(read(world.components.Tower, cat)).toEqual({ column, row: 0 });
    expect(each(world, world.components.Link)).toHaveLength(threads);
  });

  test('arranges over the player’s work only when the player asks', () => {
    const world = hearthWith();
    const arrange = (isAsked) => answer(world, layOutMantel, hearthOf(world), { ArrangeIntent: { isAsked } });
    tie(world, 'cat', null);
    expect(arrange(false)).toEqual([]);
    expect(each(world, world.components.Link)).toEqual([]);
    expect(arrange(true).at(-1)).toEqual({ type: 'hearthArranged' });
    expect(each(world, world.components.Link)).not.toEqual([]);
    expect(isLaidByHand(world)).toBe(false);
  });
});

describe('playRemedies', () => {
  function teaOnTheCat() {
    const world = hearthWith();
    const cat = towerNamed(world, 'cat');
    world.components.Hearth.hand[hearthOf(world)] = ['tea', 'help'];
    const events = answer(world, playRemedies, cat, { PlayIntent: { id: 'tea' } });
    const [remedy] = childrenOf(world, cat, world.components.Remedy);
    const step = (chosen) => answer(world, playRemedies, remedy, { RemedyIntent: { step: chosen } });
    return { world, events, step, body: () => ownEnergy(world, cat, 'body') };
  }

  test('a card goes from the hand onto the tower, and adds its power', () => {
    const { world, events, body } = teaOnTheCat();
    expect(events).toEqual([{ type: 'remedyPlayed', id: 'tea' }]);
    expect(hearthField(world, 'hand')).toEqual(['help']);
    expect(body()).toBe(2);
  });

  test('one that is lifted goes back into the hand', () => {
    const { world, step, body } = teaOnTheCat();
    expect(step('lift')).toEqual([{ type: 'remedyLifted' }]);
    expect(hearthField(world, 'hand')).toEqual(['help', 'tea']);
    expect(body()).toBe(0);
  });

  test('arranging takes today’s cards back before it plays them anew', () => {
    const { world } = teaOnTheCat();
    const { Remedy } = world.components;
    arrangeHearth(world);
    const played = each(world, Remedy).map((remedy) => Remedy.id[remedy]);
    expect([...played, ...hearthField(world, 'hand')].sort((first, second) => first.localeCompare(second))).toEqual([
      'help',
      'tea',
    ]);
  });

  test('a habit that is lifted goes back into the deck', () => {
    const { world, step } = teaOnTheCat();
    expect(step('keep')).toEqual([{ type: 'habitKept', id: 'tea' }]);
    step('lift');
    expect(hearthField(world, 'hand')).toEqual(['help']);
    expect(each(world, world.components.Remedy)).toEqual([]);
  });
});

test('learnSkills pays from the skill’s own path, and the towers feel it at once', () => {
  const world = hearthWith();
  const { Practice } = world.components;
  const hearth = hearthOf(world);
  Practice.paths[hearth] = { rest: 5, company: 4, clarity: 0, wonder: 0 };
  const events = answer(world, learnSkills, hearth, { SkillIntent: { id: 'early' } });
  expect(read(Practice, hearth)).toMatchObject({ skills: ['early'], paths: { rest: 2, company: 4 } });
  expect(ownEnergy(world, towerNamed(world, 'sleep'), 'body')).toBe(4);
  expect(events).toEqual([{ type: 'skillLearned', id: 'early' }]);
});

test('chooseSweetheart makes a friend’s tower a sweetheart’s, and a friend’s again', () => {
  const world = hearthWith();
  const court = (regular) => answer(world, chooseSweetheart, hearthOf(world), { CourtingIntent: { regular } });
  play(world, { type: 'setBond', regular: 'ann', bond: 100 });
  expect(court('ann')).toEqual([{ type: 'sweetheartChosen', regular: 'ann' }]);
  expect(hearthField(world, 'sweetheart')).toBe('ann');
  const tower = towerNamed(world, 'dear');
  expect(ownEnergy(world, tower, 'heart')).toBe(4);

  court('');
  expect(towerNamed(world, 'friend')).toBe(tower);
  expect(ownEnergy(world, tower, 'heart')).toBe(1);
});

test('the week’s review cannot be closed before the hearth is awake', () => {
  expect(refusalOf(shopWith({ day: 14 }), { type: 'closeReview' })).toEqual({ reason: 'locked' });
});
