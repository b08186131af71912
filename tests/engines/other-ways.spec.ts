import { writeSave } from '#src/save/save-manager.ts';
import { SHORT_SEARCHES } from '#tests/fixtures/lively.ts';
import { afterDays, NO_QUOTA, weekWith } from '#tests/fixtures/market.ts';
import { play } from '#tests/fixtures/world.ts';
import { test } from './player.ts';

test('a puzzle is solved, and a market week’s contest is entered and reloaded', async ({ player }) => {
  await player.goto();
  for (const name of ['Puzzles', /^Bitter First/]) await player.click(name);
  for (const id of ['wormwood', 'star-mercury']) await player.clickOn(`[data-move="add ${id}"]`);
  await player.click('Brew');
  await player.sees('dialog[open]').toContain('Perfect!');
  await player.picture('puzzle');

  const lastMorning = afterDays(weekWith({ tuning: { ...NO_QUOTA, ...SHORT_SEARCHES } }), 6, 'novice');
  play(lastMorning, { type: 'unpack' }, { type: 'openShop' });
  await player.goto();
  await player.click('Load');
  await player.choose('Import a file', writeSave(lastMorning));
  await player.click('Charms');
  await player.picture('charms');
  for (const name of ['Back', 'To the stage', 'Skip', 'Round 1']) await player.click(name);
  await player.sees('h1').toContain('Round 1');
  await player.picture('contest');
  await player.sees('.save-indicator').toBe('Saved');
  await player.reload();
  for (const name of [/^Market week/, /^Go on with day 7/]) await player.click(name);
  await player.sees('h1').toContain('Round 1');
});
