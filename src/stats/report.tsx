/** The charts as one HTML file, which needs no script, font or network. */
import { render } from 'preact-render-to-string';
import { t } from '#systems/core/rules/index.ts';
import { StatisticsPage } from './Page.tsx';
import { CHART_STYLE, REPORT_STYLE } from './style.ts';
import type { Summary } from './summary.ts';

export function reportOf(summary: Summary): string {
  const title = t('stats.report');
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: REPORT_STYLE + CHART_STYLE }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <StatisticsPage summary={summary} showsUnused />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${render(page)}\n`;
}
