import { expect, test } from 'vitest';
import { expert } from '#src/bots/expert.ts';
import { novice } from '#src/bots/novice.ts';
import { playCampaign } from '#tests/bench/campaign.ts';
import { content } from '#tests/bench/stocked-shop.ts';

const FAULTLESS = { isStuck: false, refusals: 0, impossible: 0 };

test('the novice reaches the ending without the desk, having served half its orders and two festivals, with a small save', () => {
  const run = playCampaign(content, novice, 'survey-1');
  expect(run).toMatchObject({ ...FAULTLESS, sawEnding: true, charmsSealed: 0 });
  expect(run.served).toBeGreaterThanOrEqual(run.declined + run.failed);
  expect(run.festivals).toBeGreaterThanOrEqual(2);
  expect(run.saveBytes).toBeLessThan(300_000);
});

test('the expert out-earns the novice in the first week, uses the desk, and serves its festival', () => {
  const [beginner, master] = [novice, expert].map((bot) => playCampaign(content, bot, 'survey-1', { days: 7 }));
  expect(master).toMatchObject({ ...FAULTLESS, festivals: 1 });
  expect(master.charmsSealed).toBeGreaterThan(0);
  expect(master.earned).toBeGreaterThan(beginner.earned);
});

test.each([
  ['novice', novice],
  ['expert', expert],
])('the %s gets through days in Busy mode, and serves most orders', (_name, bot) => {
  const run = playCampaign(content, bot, 'busy', { days: 3, mode: 'busy' });
  expect(run).toMatchObject({ ...FAULTLESS, day: 4, mode: 'busy' });
  expect(run.served).toBeGreaterThan(run.declined + run.failed);
});
