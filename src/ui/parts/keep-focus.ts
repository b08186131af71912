/** When the focused button disappears, such as the last of a card, focus moves to something usable near it. */
import { useLayoutEffect } from 'preact/hooks';
import { isSteering, useUi } from '#src/ui/state.ts';

const NEXT_STEP = ':is(.ticket, .evening) .gold';
/** With nothing to press yet, the focus rests on the ticket until the next step appears. */
const RESTING_PLACE = '.ticket';
const FALLBACKS = [NEXT_STEP, '.hud:has(.checklist) .card', RESTING_PLACE];

const buttonsIn = (group: Element | null) => [...(group?.querySelectorAll<HTMLElement>('button') ?? [])];
const firstOf = (selectors: readonly string[]) =>
  selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);

export function useKeptFocus(): void {
  const ui = useUi();
  useLayoutEffect(() => {
    let last: { element: Element; group: Element | null; index: number } | null = null;

    function remember({ target }: FocusEvent): void {
      last = null;
      if (!(target instanceof HTMLElement) || !isSteering(ui)) return;
      const group = target.closest('[data-focus-group]');
      last = { element: target, group, index: buttonsIn(group).indexOf(target) };
    }

    function rescue(): void {
      if (!last || !isSteering(ui)) return;
      if (document.activeElement?.matches(RESTING_PLACE)) return firstOf([NEXT_STEP])?.focus();
      if (last.element.isConnected || document.activeElement !== document.body) return;
      const neighbours = last.group?.isConnected ? buttonsIn(last.group) : [];
      (neighbours.at(Math.min(last.index, neighbours.length - 1)) ?? firstOf(FALLBACKS))?.focus();
    }

    const observer = new MutationObserver(rescue);
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', remember);
    };
  }, []);
}
