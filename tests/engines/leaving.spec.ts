import { test } from './player.ts';

test('a game that is left for another address does not hold up a new tab', async ({ player, newPlayer, baseURL }) => {
  await player.goto('seed=test');
  for (const name of ['New game', 'Skip', 'Unpack', 'To the shelf']) await player.click(name);
  await player.sees('.save-indicator').toBe('Saved');
  await player.tab.goto(`${baseURL}/icons/maskable-192.png`);

  const second = await newPlayer();
  await second.goto();
  await second.click(/^Continue/);
  await second.sees('.card-name').toContain('Wormwood');
  await second.sees('.save-indicator').toBe('Saved');
});
