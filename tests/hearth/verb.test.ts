import { expect, test } from 'vitest';
import { newScratch, run } from '#tests/cli/run.ts';
import { casePath, parseJsonLines, readCases } from '#tests/fixtures/cases.ts';

const { scratchFile } = newScratch();
const layout = (...towers) => scratchFile('layout.json', JSON.stringify({ towers }, null, 2));

test('the worked cases get their answers', () => {
  const answers = parseJsonLines(run('hearth', '--batch', casePath('hearth.jsonl')).stdout);
  expect(answers).toEqual(readCases('hearth.jsonl').map((worked) => worked.expect));
});

test('a layout is shown tower by tower', () => {
  const { stdout } = run(
    'hearth',
    layout({ name: 'Cat', own: [1, 0, 2, 0], next: 1 }, { cost: 3, accepts: [' Heart'] }),
  );
  expect(stdout).toMatch(/0 Cat .* → 1 +powered\n1 .* 3 of heart +1 body +- +1 short/);
});

test.each([
  [{ next: 1 }, /layout\.json: "towers\[0\]\.next" names tower 1, but the towers are numbered from 0 to 0/],
  [
    { own: [1, 2], accepts: ['soul'] },
    /"towers\[0\]\.own" must be four amounts.*"towers\[0\]\.accepts\[0\]" must be one of body/,
  ],
])('the tower %j is refused with the cause', (tower, cause) => {
  expect(run('hearth', layout(tower))).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
});
