/** Folders of sheets that were written for a release keep working, as packs. Their copies are frozen. */
import { describe, expect, test } from 'vitest';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { sourcesAt } from '#src/packs/from-disk.ts';
import { withPacksFrom } from '#src/packs/read-pack.ts';
import { Recorder } from '#src/save/recording.ts';
import { isCellarOpen } from '#systems/cellar/queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { diceFor } from '#systems/core/rules/random.ts';
import { isHearthAwake } from '#systems/hearth/queries.ts';
import { drawDailyPuzzle } from '#systems/puzzles/rules/index.ts';
import { newScratch, run } from '#tests/cli/run.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { play } from '#tests/fixtures/world.ts';
import LAST_RELEASE from '#assets/releases/format-3.json' with { type: 'json' };

const { scratch, scratchFile } = newScratch();
for (const [name, text] of Object.entries(LAST_RELEASE)) scratchFile(`${name}.tsv`, text);

describe.each([
  ['before the hearth and the cellar', 'tests/fixtures/released-sheets'],
  ['for the last release', scratch],
])('sheets written %s', (_, folder) => {
  test('pass `check`', () => {
    expect(run('check', folder)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining('No faults.'),
    });
  });

  test('play a day, with the hearth and the cellar', async () => {
    const world = startGame(await withPacksFrom(SHIPPED, sourcesAt([folder])), 'released');
    const quick = { mostVisitors: 1, arrangingBudget: 100, hardOrderChance: 0, beyondShelfChance: 0 };
    world.components.Tuning.overrides[shopOf(world)] = quick;
    play(world, { type: 'skipToDay', day: 15 });
    playDay(novice, new Recorder(world));
    expect(dayOf(world)).toBe(16);
    expect(isHearthAwake(world)).toBe(true);
    expect(isCellarOpen(world)).toBe(true);
  });
});

test('the cellar’s ingredients change no daily puzzle', () => {
  const upstairs = new Map([...SHIPPED.ingredients].filter(([id, { weight }]) => weight > 0 || !SHIPPED.loot.has(id)));
  const puzzleOf = (ingredients) => drawDailyPuzzle(diceFor('puzzle 2026-01-01'), { ...SHIPPED, ingredients });
  expect(SHIPPED.ingredients.size - upstairs.size).toBeGreaterThanOrEqual(8);
  expect(puzzleOf(SHIPPED.ingredients)).toEqual(puzzleOf(upstairs));
});
