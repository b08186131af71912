/** When the focused button disappears, such as the last of a card, focus moves to something usable near it. */
import { useLayoutEffect } from 'preact/hooks';
import { isSteering, useUi } from '#src/ui/state.ts';

const FALLBACK = '.ticket .gold, .evening .gold, .cauldron .gold';

export function useKeptFocus(): void {
  const ui = useUi();
  useLayoutEffect(() => {
    let last: { element: Element; group: Element | null; index: number } | null = null;
    const buttonsIn = (group: Element | null) => [...(group?.querySelectorAll<HTMLElement>('button') ?? [])];

    function remember({ target }: FocusEvent): void {
      if (!(target instanceof HTMLElement)) return;
      const group = target.closest('[data-focus-group]');
      last = { element: target, group, index: buttonsIn(group).indexOf(target) };
    }

    function rescue(): void {
      if (!isSteering(ui) || last?.element.isConnected || document.activeElement !== document.body) return;
      const neighbours = last?.group?.isConnected ? buttonsIn(last.group) : [];
      const next = neighbours.at(Math.min(last?.index ?? 0, neighbours.length - 1));
      (next ?? document.querySelector<HTMLElement>(FALLBACK))?.focus();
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
