/** Keeps the page's address true to the screen, so that a reload opens a link again only while it is on show. */
import { MARKET_PARAMETER } from '#src/market/link.ts';
import { PUZZLE_PARAMETER } from '#src/puzzles/shown.ts';
import type { Shell, Ui } from '#src/ui/state.ts';
import { today } from '#src/ui/today.ts';
import { LINK_PARAMETER } from '#systems/desk/rules/index.ts';

const DAILY_PARAMETER = 'daily';

export function openLink(address: URLSearchParams, ui: Ui, shell: Shell): void {
  const valueOf = (parameter: string) => address.get(parameter) || undefined;
  if (address.has(DAILY_PARAMETER)) shell.playDaily(valueOf(DAILY_PARAMETER));
  if (address.has(LINK_PARAMETER)) shell.openTalismans(valueOf(LINK_PARAMETER));
  if (address.has(PUZZLE_PARAMETER)) ui.open({ kind: 'puzzles', link: valueOf(PUZZLE_PARAMETER) });
  if (address.has(MARKET_PARAMETER)) ui.open({ kind: 'market', link: valueOf(MARKET_PARAMETER) });
}

/** Every other parameter stays as it was written. */
function searchWith(search: string, link: string | null): string {
  const isLink = (parameter: string) =>
    [DAILY_PARAMETER, LINK_PARAMETER, PUZZLE_PARAMETER, MARKET_PARAMETER].includes(parameter.split('=')[0]);
  const others = search
    .slice(1)
    .split('&')
    .filter((parameter) => parameter !== '' && !isLink(parameter));
  const parameters = link === null ? others : [link, ...others];
  return parameters.length > 0 ? `?${parameters.join('&')}` : '';
}

function linkOnShow(ui: Ui, { puzzle }: Shell): string | null {
  // Until it has opened, so that trying again after a failed load finds it.
  for (const open of ui.dialogs.peek()) {
    if (open.kind === 'puzzles' && open.link) return `${PUZZLE_PARAMETER}=${encodeURIComponent(open.link)}`;
    if (open.kind === 'market' && open.link) return `${MARKET_PARAMETER}=${encodeURIComponent(open.link)}`;
  }
  if (ui.screen.peek() !== 'sandbox') return null;
  const { sandbox } = ui.view.peek().day;
  if (sandbox === 'practice') return null;
  if (sandbox === 'talisman') return ui.read.desk().tablet?.link.slice(1) ?? LINK_PARAMETER;
  if (puzzle?.from !== 'daily') return `${PUZZLE_PARAMETER}=${puzzle?.name ?? ''}`;
  return puzzle.name === today() ? DAILY_PARAMETER : `${DAILY_PARAMETER}=${encodeURIComponent(puzzle.name)}`;
}

export function followScreen(ui: Ui, shell: Shell): void {
  function follow(): void {
    const search = searchWith(location.search, linkOnShow(ui, shell));
    if (search !== location.search) history.replaceState(null, '', location.pathname + search + location.hash);
  }
  // The tablet is no part of the view, and changes with a command.
  for (const change of [ui.screen, ui.view, ui.revision, ui.dialogs]) change.subscribe(follow);
}
