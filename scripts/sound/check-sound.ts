/** `npm run check:sound [FOLDER]`: renders all sound offline, and fails if any is silent or clips. FOLDER gets WAVs. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { BROWSER_FLAGS, findBrowser } from '#scripts/find-browser.mjs';
import { printTable, showProgress } from '#src/cli/output.ts';
import { SILENT_BELOW } from './measure.ts';
import type { Rendered } from './takes.ts';

/** Decibels below full scale. */
const PEAK = { faintest: -36, loudest: -1 };
/** The music rests between pieces, and the hearth never does. */
const MOST_SILENT_SECONDS: Partial<Record<Rendered['group'], number>> = { music: 8, hearth: 0.1, mix: 0.1 };
const TAKES_MODULE = '/scripts/sound/takes.ts';

function faultOf({ group, peak, longestSilenceSeconds }: Rendered): string | null {
  if (!Number.isFinite(peak)) return 'is not a number';
  if (group === 'muted') return peak < SILENT_BELOW ? null : 'can still be heard';
  if (peak < PEAK.faintest) return 'is silent';
  if (peak > PEAK.loudest) return 'clips';
  return longestSilenceSeconds > (MOST_SILENT_SECONDS[group] ?? Infinity) ? 'falls silent' : null;
}

async function renderAll(folder: string | undefined): Promise<Rendered[]> {
  const server = await createServer({
    logLevel: 'warn',
    server: { host: '127.0.0.1', hmr: false },
    optimizeDeps: { entries: `.${TAKES_MODULE}` },
  });
  await server.listen();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    const page = await browser.newPage();
    // Any address of the server will do, as long as it does not start the game.
    await page.goto(new URL(TAKES_MODULE, server.resolvedUrls?.local[0]).href);
    const takes = await page.evaluateHandle<typeof import('./takes.ts')>(`import('${TAKES_MODULE}')`);
    const count = await takes.evaluate(({ TAKES }) => TAKES.length);
    const all: Rendered[] = [];
    for (let index = 0; index < count; index++) {
      showProgress(`Rendering ${index + 1} of ${count}…`);
      const wantsWav = folder !== undefined;
      const take = await takes.evaluate(({ render }, asked) => render(asked.index, asked.wantsWav), {
        index,
        wantsWav,
      });
      if (folder && take.wav) writeFileSync(join(folder, `${take.group}-${take.name}.wav`), take.wav, 'base64');
      all.push({ ...take, wav: null });
    }
    return all;
  } finally {
    showProgress('');
    await browser.close();
    await server.close();
  }
}

const folder = process.argv.at(2);
if (folder) mkdirSync(folder, { recursive: true });
const rendered = await renderAll(folder);
const rows = rendered.map((take) => [
  `${take.group} ${take.name}`,
  ...[take.seconds, take.peak, take.average, take.longestSilenceSeconds, take.renderSeconds].map((figure) =>
    figure.toFixed(1),
  ),
  faultOf(take) ?? '',
]);
printTable(['Take', 'Seconds', 'Peak dB', 'RMS dB', 'Longest silence', 'Seconds to render', 'Fault'], rows);
const faults = rendered.filter((take) => faultOf(take) !== null).length;
console.log(
  faults === 0 ? '\nNothing is silent, and nothing clips.' : `\n${faults} of ${rendered.length} takes are faulty.`,
);
process.exitCode = faults === 0 ? 0 : 1;
