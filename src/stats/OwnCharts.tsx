/** The charts of this device's own log. The game loads this only when its window is opened. */
import type { Content } from '#components/core/content.ts';
import type { Log } from './facts.ts';
import { StatisticsPage } from './Page.tsx';
import { CHART_STYLE } from './style.ts';
import { summarise } from './summary.ts';

// The page's security policy allows no style element.
const sheet = new CSSStyleSheet();
sheet.replaceSync(CHART_STYLE);
document.adoptedStyleSheets.push(sheet);

export function OwnCharts({ log, content }: { log: Log; content: Content }) {
  return <StatisticsPage summary={summarise([log], [], content)} showsUnused={false} />;
}
