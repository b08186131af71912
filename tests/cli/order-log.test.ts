import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { attach } from '#components/entities.ts';
import { runTick } from '#schedule';
import { orderLinesOf } from '#src/cli/order-log.ts';
import { cauldronOf, rackOf } from '#systems/brewing/queries.ts';
import { starsFor } from '#systems/orders/rules/marks.ts';
import { hang } from '#tests/fixtures/charms.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, customerIn, play, shopWith } from '#tests/fixtures/world.ts';
import { newScratch, run } from './run.ts';

const { scratch, scratchFile } = newScratch();
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const answersTo = (verb, cases) =>
  run(verb, '--batch', scratchFile(`${verb}.jsonl`, cases.map((fields) => JSON.stringify(fields)).join('\n')));
const potencies = (verb, cases) => jsonLines(answersTo(verb, cases).stdout).map(({ potency }) => potency);

describe('a week’s log', () => {
  const file = join(scratch, 'orders.jsonl');
  const week = () => run('simulate', '--days', '7', '--bot', 'tinkerer', '--orders', file, '--json');

  test('has a line for each potion sold or judged, which brew answers with the same potency', () => {
    const { served } = JSON.parse(week().stdout);
    const lines = jsonLines(readFileSync(file, 'utf8'));
    expect(lines.filter(({ festival }) => festival === 0)).toHaveLength(served);
    expect(lines.filter(({ festival, twist }) => festival === 1 && twist)).not.toEqual([]);
    expect(potencies('brew', lines)).toEqual(lines.map(({ potency }) => potency));
    expect(lines.filter(({ marks, potency, stars }) => starsFor(potency, marks) !== stars)).toEqual([]);
  });
});

describe('the line of a steeped potion, stirred well under a charm', () => {
  function lineOfSale() {
    const world = shopWith({ content: SHIPPED, shelf: ['moon-honey', 'fizzing-barm', 'wormwood'] });
    hang(world, { id: 'ember-knot', strength: 3 });
    play(world, add('moon-honey'), add('fizzing-barm'), { type: 'stirWell' });
    attach(world, cauldronOf(world), world.components.BrewIntent, { step: { type: 'steep', gain: 2 } });
    runTick(world);
    play(world, { type: 'fire' }, { type: 'brew' });
    const customer = customerIn(world, { id: 'hazel', order: { type: 'tonic', wishes: ['fired'] } });
    play(world, { type: 'serve', customer, potion: rackOf(world)[0] });
    runTick(world);
    return orderLinesOf(world)[0];
  }

  test('spells it all out', () => {
    expect(lineOfSale()).toEqual({
      day: 1,
      festival: 0,
      marks: [4, 9, 12],
      stars: 3,
      potency: 18,
      recipe: ['Moon Honey', 'Fizzing Barm', 'stir', 'stir', 'stir', 'fire'],
      hand: ['Fizzing Barm', 'Moon Honey', 'Wormwood'],
      order: 'fired',
      capacity: 4,
      charms: [{ id: 'ember-knot', strength: 3 }],
      type: 'tonic',
      twist: null,
      steeped: { steps: 5, gain: 2 },
    });
  });

  test.each(['brew', 'solve'])('is a case for %s, and editing a field asks what if', (verb) => {
    const line = lineOfSale();
    const cases = [line, { ...line, charms: [] }, { ...line, charms: ['ember-knot'] }, { ...line, steeped: null }];
    expect(potencies(verb, cases)).toEqual([18, 10, 16, 14]);
  });

  test('loses its night in a pot too small for it', () => {
    expect(potencies('solve', [{ ...lineOfSale(), capacity: 1 }])).toEqual([8]);
  });
});

test.each([
  [{ charms: ['ember-knott'] }, 'is not a charm. Did you mean "ember-knot"?'],
  [{ charms: [{ id: 'ember-knot', strength: 7 }] }, '"charms[0]'],
  [{ type: 'tonik' }, 'is not a potion type'],
  [{ twist: 'gale' }, 'is not a twist'],
  [{ steeped: { steps: 2, gain: 1 } }, 'the recipe has 1'],
])('a case with %j is refused', (fields, cause) => {
  expect(answersTo('brew', [{ recipe: ['Wormwood'], ...fields }]).stderr).toContain(cause);
});

test('the log replaces no file of another kind', () => {
  const notes = scratchFile('notes.txt', 'eggs');
  expect(run('simulate', '--days', '0', '--orders', notes).stderr).toContain('not an Emberwick order log');
  expect(readFileSync(notes, 'utf8')).toBe('eggs');
});
