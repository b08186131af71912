/** The game's own story, and the packs and saves that meet it. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playDay } from '#src/bots/bot.ts';
import { botNamed } from '#src/bots/roster.ts';
import { originOf, packsOf } from '#src/content/load.ts';
import { obstacleTo, pantriesOf } from '#src/orders/sheets/unmeetable.ts';
import { sourceOfTexts } from '#src/packs/from-page.ts';
import { scriptsOf } from '#src/packs/pack.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';
import { Recorder } from '#src/save/recording.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { compileScript } from '#src/story/ink/compile.ts';
import { readShippedScripts } from '#src/story/ink/from-disk.ts';
import { everyTelling, wordsIn } from '#src/story/ink/review.ts';
import { refusalOf } from '#systems/commands.ts';
import { festivalOfWeek } from '#systems/festivals/poster-queries.ts';
import { printCondition } from '#systems/effects/rules/index.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { factsOf, lineUpScenes, outcomesOf, scenesDue } from '#systems/story/index.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { play, shopWith } from '#tests/fixtures/world.ts';

const tellingsOf = (id) => everyTelling(compileScript(readShippedScripts()[id].text)).tellings;
const regulars = [...SHIPPED.customers.values()].filter(({ regular }) => regular).map(({ id }) => id);
const finale = () => festivalOfWeek(shopWith({ content: SHIPPED }), 4).rounds.at(-1);

test('the opening is read in under a minute', () => {
  expect(Math.max(...tellingsOf('opening').map(wordsIn))).toBeLessThan(180);
});

test.each(regulars)('%s has three scenes, and two outcomes that differ in all that shows', (id) => {
  const outcomes = [...SHIPPED.outcomes.values()].filter(({ customer }) => customer === id);
  const kindsOf = (column) => new Set(outcomes.map((outcome) => outcome[column]).filter(Boolean)).size;
  expect([...SHIPPED.scenes.values()].filter(({ thread }) => thread === id)).toHaveLength(3);
  expect(['charm', 'keepsake', 'wish', 'greeting', 'epilogue'].filter((column) => kindsOf(column) !== 2)).toEqual([]);
});

test('each way of a quest can be brewed', () => {
  const pantry = pantriesOf(originOf(SHIPPED).sheets)(21);
  const quests = [...SHIPPED.stories.values()].filter(({ kind }) => kind === 'quest');
  const ways = quests.flatMap((quest) => outcomesOf(SHIPPED, quest.id).map((way) => ({ quest, way })));
  const blocked = ways.filter(({ quest, way }) =>
    obstacleTo({ kind: 'and', parts: [quest.condition, way.condition] }, pantry, [SHIPPED.potions.get(quest.type)]),
  );
  expect(ways).toHaveLength(16);
  expect(blocked.map(({ way }) => way.id)).toEqual([]);
});

describe('the teacher’s recipe', () => {
  test('is the last round of the finale', () => {
    expect(printCondition(finale().ownCondition)).toBe('fired and unique >= 3 and flavors >= 5 and bitter >= 1');
  });

  test('can be made under every twist, of any week', () => {
    const pantry = pantriesOf(originOf(SHIPPED).sheets)(28);
    const { condition, type } = finale();
    const blocking = [...SHIPPED.twists.values()].filter(({ essence }) =>
      obstacleTo(condition, pantry, [SHIPPED.potions.get(type)], essence),
    );
    expect(blocking.map(({ id }) => id)).toEqual([]);
  });
});

test('Russet can be courted only once she has let her letter go', () => {
  const world = shopWith({ content: SHIPPED, day: 20, phase: 'morning' });
  const courting = { type: 'chooseSweetheart', regular: 'russet' };
  play(world, { type: 'setBond', regular: 'russet', bond: 100 });
  expect(refusalOf(world, courting)).toMatchObject({ reason: 'gone' });
  noteFacts(world, ['russet-folds']);
  expect(refusalOf(world, courting)).toBeNull();
});

test('a released save gets the letter late, then the recipe, and no introduction to a friend in mid-quest', () => {
  const { world } = readSave(readFileSync('tests/fixtures/saves/version-3.json'), SHIPPED);
  const recorder = new Recorder(world);
  for (let day = 0; day < 3; day++) playDay(botNamed('novice'), recorder);
  const facts = factsOf(world);
  const told = facts.flatMap((fact) => SHIPPED.scenes.get(fact) ?? []);
  const isOutOfTurn = ({ id, needs }) =>
    needs.some(({ fact, isKnown }) => !isKnown && facts.slice(0, facts.indexOf(id)).includes(fact));
  expect(told.filter(({ piece }) => piece).map(({ id }) => id)).toEqual([
    'late-letter',
    'recipe-flavors',
    'recipe-taste',
  ]);
  expect(told.filter(isOutOfTurn)).toEqual([]);
});

describe('a pack', () => {
  const packed = (texts) => withPacksFrom(SHIPPED, [sourceOfTexts('Mine', texts)]);

  test('adds a scene, whose script travels in the save', async () => {
    const content = await packed({
      'scenes.tsv': 'id\ttitle\tat\nvisit\tA visit\tevening',
      'Visit.ink': 'Hazel: Coo-ee!\r\n',
    });
    const { world } = readSave(writeSave(shopWith({ content })), SHIPPED);
    lineUpScenes(world, 1, 'evening');
    expect(scenesDue(world)).toEqual(['visit']);
    expect(scriptsOf(packsOf(world.content)).visit.text).toBe('Hazel: Coo-ee!\n');
  });

  test('with a broken script is refused, with the line', async () => {
    await expect(packed({ 'opening.ink': 'Hi.\n\n-> nowhere' })).rejects.toThrow(/^opening.ink: Line 3/);
  });
});
