import { expect, test } from 'vitest';
import { runTick } from '#schedule';
import { loadContent } from '#src/content/load.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { twistOf } from '#systems/brewing/queries.ts';
import { draftOf } from '#systems/charms/queries.ts';
import { isOnStage, shopOf } from '#systems/core/queries.ts';
import { contestOf, judgeOf } from '#systems/festivals/queries.ts';
import { sheet } from '#tests/fixtures/content.ts';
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
import { reloaded } from '#tests/fixtures/reloading.ts';
import { add, play } from '#tests/fixtures/world.ts';

const openedWith = (world, sheets) => readSave(writeSave(world), loadContent({ ...FESTIVE_SHEETS, ...sheets })).world;
const without = (text, id) =>
  text
    .split('\n')
    .filter((row) => !row.startsWith(id))
    .join('\n');

test('a contest that is reloaded after every command ends as an unbroken one does', () => {
  const round = [add('berry'), BREW, NEXT];
  const commands = [
    ENTER,
    NEXT,
    ...round,
    PASS,
    NEXT,
    add('berry'),
    { type: 'fire' },
    BREW,
    NEXT,
    { type: 'draftCharm', id: 'ember' },
    NEXT,
  ];
  const unbroken = festivalShop();
  play(unbroken, ...commands);
  const broken = commands.reduce((world, command) => (play(world, command), reloaded(world)), festivalShop());
  expect(isOnStage(unbroken)).toBe(false);
  expect(hashState(broken)).toBe(hashState(unbroken));
});

test('a contest goes on under new sheets, with its scores', () => {
  const world = onStage();
  play(world, add('berry'), BREW, NEXT, add('berry'));
  const twists = sheet('id | name | weeks | effects\nother | Other | 1 | brew: gain 1 potency');
  const opened = reloaded(openedWith(world, { twists, briefs: without(FESTIVE_SHEETS.briefs, 'cold') }));
  expect(twistOf(opened)).toBe('other');
  expect(judgeOf(opened)).toBeDefined();
  expect(contestOf(opened).judged).toEqual(contestOf(world).judged);
});

test('a contest whose festival has left the sheets is called off', () => {
  const opened = reloaded(openedWith(onStage(), { stories: without(FESTIVE_SHEETS.stories, 'fair') }));
  expect(isOnStage(opened)).toBe(false);
});

test('a draft is dealt afresh when one of its charms has left the sheets', () => {
  const world = onStage();
  playRounds(world, [0, 0, 0]);
  const opened = openedWith(world, { charms: without(FESTIVE_SHEETS.charms, 'ember') });
  runTick(opened);
  expect(draftOf(opened).ids).toEqual(['chili']);
});

test.each(['welcome', 'tasting', 'podium'])('a save whose open round claims to be the %s is refused', (step) => {
  const world = onStage();
  world.components.Contest.step[shopOf(world)] = step;
  expect(() => reloaded(world)).toThrow(/judge/);
});
