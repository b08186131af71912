import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGame } from '#schedule';
import { playDay } from '#src/bots/bot.ts';
import { novice } from '#src/bots/novice.ts';
import { Recorder } from '#src/save/recording.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { newScratch, run } from './run.ts';

const { scratch, scratchFile } = newScratch();

const EXPORT = 'tests/fixtures/saves/statistics-2.json';

test('report merges exports and bots’ runs, each counted once, and agrees with the ledger', () => {
  const recorder = new Recorder(startGame(SHIPPED, 'report'));
  playDay(novice, recorder);
  const recording = scratchFile('run.json', recorder.write());
  const out = join(scratch, 'page.html');
  const [{ served, declined, failed, brewed }] = recorder.world.components.Ledger.allTime.filter(Boolean);

  expect(run('report', EXPORT, recording, EXPORT, recording, '--out', out).stdout).toContain(
    '1 player and 1 recorded run',
  );
  expect(readFileSync(out, 'utf8')).toContain('Return visits');
  expect(JSON.parse(run('report', recording, '--json').stdout)).toMatchObject({
    orders: served + declined + failed,
    potions: brewed,
  });
});

test('report names every bad file, and writes nothing', () => {
  const out = join(scratch, 'none.html');
  const { status, stderr } = run(
    'report',
    scratchFile('cut.json', readFileSync(EXPORT, 'utf8').slice(0, 90)),
    'missing.json',
    EXPORT,
    '--out',
    out,
  );
  expect(status).toBe(1);
  expect(existsSync(out)).toBe(false);
  expect(stderr).toMatch(/cut\.json: The file is cut short.*\nmissing\.json: /);
});
