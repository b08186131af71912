/** Keeps the page's address true to the screen, so that a reload opens a link again only while it is on show. */
import type { Shell, Ui } from '#src/ui/state.ts';
import { LINK_PARAMETER } from '#systems/desk/rules/index.ts';
import { today } from './other-screens.ts';

const DAILY_PARAMETER = 'daily';

export function openLink(address: URLSearchParams, shell: Shell): void {
  if (address.has(DAILY_PARAMETER)) shell.playPuzzle(address.get(DAILY_PARAMETER) || undefined);
  if (address.has(LINK_PARAMETER)) shell.openTalismans(address.get(LINK_PARAMETER) || undefined);
}

/** Every other parameter stays as it was written. */
function searchWith(search: string, link: string | null): string {
  const isLink = (parameter: string) => [DAILY_PARAMETER, LINK_PARAMETER].includes(parameter.split('=')[0]);
  const others = search
    .slice(1)
    .split('&')
    .filter((parameter) => parameter !== '' && !isLink(parameter));
  const parameters = link === null ? others : [link, ...others];
  return parameters.length > 0 ? `?${parameters.join('&')}` : '';
}

function linkOnShow(ui: Ui, { puzzleSeed }: Shell): string | null {
  if (ui.screen.peek() !== 'sandbox') return null;
  const { sandbox } = ui.view.peek().day;
  if (sandbox === 'practice') return null;
  if (sandbox === 'talisman') return ui.read.desk().tablet?.link.slice(1) ?? LINK_PARAMETER;
  return puzzleSeed === today() ? DAILY_PARAMETER : `${DAILY_PARAMETER}=${encodeURIComponent(puzzleSeed)}`;
}

export function followScreen(ui: Ui, shell: Shell): void {
  function follow(): void {
    const search = searchWith(location.search, linkOnShow(ui, shell));
    if (search !== location.search) history.replaceState(null, '', location.pathname + search + location.hash);
  }
  // The tablet is no part of the view, and changes with a command.
  for (const change of [ui.screen, ui.view, ui.revision]) change.subscribe(follow);
}
