import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '#src/content/faults.ts';
import { inspectSheets, readRawSheets } from '#src/content/load.ts';
import { compileScript, MOST_CHARACTERS } from '#src/story/ink/compile.ts';
import { reviewScripts } from '#src/story/ink/review.ts';
import { tell } from '#src/story/ink/tell.ts';
import { checkStory } from '#src/story/sheets/check.ts';
import { tableauAt } from '#src/story/ui/tableau.ts';
import { seeded } from '#tests/fixtures/arbitraries.ts';
import { STORY_SHEETS } from '#tests/fixtures/story.ts';

const RIDDLE = `Ann: Well? #wave
* [Yes. #yes]
  Ann: Good.
* [No. #no]
  She sighs.
-
{ knows("won-1"):
  Ann: Nice rosette.
}`;
const told = (source, ...facts) => tell(compileScript(source), (fact) => facts.includes(fact));
const textsOf = ({ lines }) => lines.map(({ text }) => text);

describe('telling', () => {
  test('stops at a choice that is open', () => {
    expect(told(RIDDLE)).toEqual({
      lines: [{ speaker: 'ann', text: 'Well?', tags: ['wave'] }],
      choices: [
        { outcome: 'yes', text: 'Yes.' },
        { outcome: 'no', text: 'No.' },
      ],
    });
  });

  test('follows one that has been made, and answers to the facts', () => {
    expect(textsOf(told(RIDDLE, 'no', 'won-1'))).toEqual(['Well?', 'No.', 'She sighs.', 'Nice rosette.']);
  });

  test('follows it still when the script has been reworded and reordered', () => {
    const edited = 'Ann: So?\n* [Never. #no]\n  Ann: Oh.\n* [Always. #yes]\n  Ann: Ah.\n- Bye.';
    expect(textsOf(told(edited, 'no'))).toEqual(['So?', 'Never.', 'Oh.', 'Bye.']);
  });

  test('gives the same lines each time, though the script rolls dice', () => {
    const dicey = '{RANDOM(1, 1000000)} {~a|b|c|d|e}';
    expect(told(dicey)).toEqual(told(dicey));
  });

  test('refuses a script that talks for ever', () => {
    expect(() => told('- (again) Ann: And.\n-> again')).toThrow('does not come to an end');
  });

  test('any text is told or refused with a cause', () => {
    const scraps = [
      'Ann: Hi.',
      '* [Go #yes]',
      '-',
      '{',
      '}',
      '{ knows("x"):',
      '- else:',
      '-> END',
      '-> lost',
      '== k ==',
      '~ x = 1',
      '#tag',
    ];
    const property = fc.property(fc.array(fc.constantFrom(...scraps), { maxLength: 8 }), (lines) => {
      let outcome = 'told';
      try {
        told(lines.join('\n'), 'yes');
      } catch (error) {
        outcome = error instanceof Unreadable ? 'refused' : String(error);
      }
      expect(['told', 'refused']).toContain(outcome);
    });
    fc.assert(property, seeded(200));
  });
});

describe('check', () => {
  const SCRIPTS = { letter: 'Hello.', riddle: RIDDLE, hello: 'Ann: Hi.', later: 'Ann: Bye.' };

  function faultsWith({ scripts = {}, sheets: changed = {} }) {
    const { sheets } = inspectSheets(readRawSheets({ ...STORY_SHEETS, ...changed }));
    const texts = Object.entries({ ...SCRIPTS, ...scripts }).filter(([, text]) => text !== null);
    const files = Object.fromEntries(texts.map(([id, text]) => [id, { file: `${id}.ink`, text }]));
    return [...checkStory(sheets), ...reviewScripts(sheets, files)].map(({ file, message }) => `${file}: ${message}`);
  }
  const editing = (name, from, to) => ({ sheets: { [name]: STORY_SHEETS[name].replace(from, to) } });

  test('finds nothing in a sound story', () => {
    expect(faultsWith({})).toEqual([]);
  });

  test.each([
    ['a broken script', { scripts: { hello: 'Ann: Hi.\n-> nowhere' } }, /^hello.ink: Line 2: .*nowhere/],
    [
      'a script that is too long to be one',
      { scripts: { hello: 'a'.repeat(MOST_CHARACTERS + 1) } },
      /20000 characters/,
    ],
    [
      'an unknown speaker on a rare branch',
      { scripts: { hello: 'Hi.\n{knows("won-1") and knows("no"):\nAnne: Hi.\n}' } },
      /"anne". Did you mean "ann"/,
    ],
    ['an unknown gesture', { scripts: { hello: 'Ann: Hi. #jig' } }, /No tag is called "jig"/],
    ['an unknown fact', { scripts: { hello: 'Hi.{knows("wan-1"): Oh.}' } }, /"wan-1". Did you mean "won-1"/],
    ['a choice with no outcome', { scripts: { hello: 'Hi.\n* [Go]\n- Bye.' } }, /"Go" needs a tag/],
    [
      'an outcome with no choice',
      { scripts: { riddle: 'Hi.\n* [Go #yes]\n- Bye.' } },
      /No choice leads to the outcome "no"/,
    ],
    ['a scene of over a minute', { scripts: { hello: 'word '.repeat(231) } }, /231 words/],
    ['a scene with no script', { scripts: { hello: null } }, /^scenes.tsv: .*Write hello.ink/],
    ['a script with no scene', { scripts: { stray: 'Hi.' } }, /^stray.ink: This can never be played/],
    ['an unknown charm', editing('outcomes', 'ember', 'embers'), /^outcomes.tsv: .*Did you mean "ember"/],
    ['an unknown need', editing('scenes', 'met-ann', 'met-anne'), /Did you mean "met-ann"/],
    ['a scene that needs both sides of a choice', editing('scenes', '\t\tann-1', '\t\tyes, no'), /can never be played/],
    ['a scene that needs itself', editing('scenes', '\t\tann-1', '\t\tlater'), /can never be played/],
    [
      'a scene whose need comes after its last day',
      editing('scenes', '\t\tann-1', '\t2\triddle'),
      /can never be played/,
    ],
  ])('finds %s', (_what, change, message) => {
    expect(faultsWith(change)).toEqual([expect.stringMatching(message)]);
  });
});

describe('the tableau', () => {
  const lines = ['', 'owl', 'fox', '', 'mole', 'moth'].map((look) => ({
    person: look ? { look } : undefined,
    tags: look === 'fox' ? ['wave'] : [],
  }));

  test.each([
    [0, { looks: ['owl'], speaker: -1, gesture: null }],
    [2, { looks: ['owl', 'fox'], speaker: 1, gesture: 'wave' }],
    [5, { looks: ['fox', 'mole', 'moth'], speaker: 2, gesture: null }],
  ])('at line %i is %j', (index, tableau) => {
    expect(tableauAt(lines, index)).toEqual(tableau);
  });
});
