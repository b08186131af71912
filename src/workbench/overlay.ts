/** The overlay that says how a change of the sheets went, and lists every fault. The game goes on beneath it. */
import { HAS_DEV_SERVER } from '#src/app/content/dev-server.ts';
import type { ContentReport } from '#src/app/content/live-content.ts';
import { type Fault, placeText } from '#src/content/faults.ts';
import type { ContentOrigin } from '#src/content/load.ts';
import { glanceOver } from '#src/content/review.ts';
import { counted } from '#systems/effects/rules/index.ts';
import { element } from './dom.ts';
import './overlay.css';

const GOOD_NEWS_MILLISECONDS = 3500;
/** `emberwick check` lists them all. */
const MOST_LISTED = 200;

type Tone = 'good' | 'warning' | 'bad';

const title = element('strong');
const list = element('ul', { tabIndex: 0 });
const close = element('button', { ariaLabel: 'Close the sheet report', onclick: () => overlay.remove() }, '×');
const overlay = element('section', {}, element('header', {}, title, close), list);
let leaving: ReturnType<typeof setTimeout> | undefined;

const itemFor = (fault: Fault) => element('li', {}, element('b', {}, placeText(fault)), fault.message);

export function showFaults(tone: Tone, heading: string, faults: readonly Fault[]): void {
  title.textContent = heading;
  list.replaceChildren(...faults.slice(0, MOST_LISTED).map(itemFor));
  if (faults.length > MOST_LISTED) list.append(element('li', {}, `And ${faults.length - MOST_LISTED} more.`));
  list.hidden = faults.length === 0;
  overlay.className = `sheet-overlay is-${tone}`;
  overlay.role = tone === 'good' ? 'status' : 'alert';
  // An open window covers all that is not inside it.
  (document.querySelector('dialog[open]') ?? document.body).append(overlay);
  clearTimeout(leaving);
  if (tone === 'good') leaving = setTimeout(() => overlay.remove(), GOOD_NEWS_MILLISECONDS);
}

export function showReport({ outcome, faults }: ContentReport, { sheets, packs }: ContentOrigin): void {
  if (outcome === 'refused') {
    showFaults('bad', `${counted(faults.length, 'fault')}. The last good sheets stay in play.`, faults);
    return;
  }
  const names = packs.map(({ name }) => name).join(', ');
  const news = names
    ? `Playing with the ${packs.length > 1 ? 'packs' : 'pack'} ${names}`
    : `Playing with the ${HAS_DEV_SERVER ? 'sheets in assets/' : 'shipped sheets'}`;
  const warnings = glanceOver(sheets);
  if (warnings.length === 0) showFaults('good', `${news}.`, []);
  else showFaults('warning', `${news}, with ${counted(warnings.length, 'warning')}.`, warnings);
}
