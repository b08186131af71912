import { writeSave } from '#src/save/save-manager.ts';
import { offerDraft } from '#systems/charms/index.ts';
import { gameWith } from '#tests/browser/shop.ts';
import { play } from '#tests/fixtures/world.ts';
import { expect, test } from './player.ts';

const OFFERS = '.draft .charm-head b';

test('a reload offers the same draft, and the charm that is taken is hung', async ({ player }) => {
  const world = gameWith({ day: 3, phase: 'open', renown: 0 });
  offerDraft(world, 1);
  play(world, { type: 'closeShop' });
  await player.goto();
  await player.click('Load');
  await player.choose('Import a file', writeSave(world));
  await player.sees('.save-indicator').toBe('Saved');
  const offers = await player.textOf(OFFERS);
  expect(offers.split('\n')).toHaveLength(3);

  await player.reload();
  await player.click(/^Continue/);
  await player.sees(OFFERS).toBe(offers);
  await player.clickOn(OFFERS);
  await player.click(/^Take /);
  await player.click('Back to the cauldron');
  await player.click('Charms');
  await player.sees('.charm-hooks .charm-head b').toBe(offers.split('\n')[0]);
});
