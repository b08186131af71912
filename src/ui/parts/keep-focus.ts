/** When the focused button disappears, such as the last of a card, focus moves to something usable near it. */
import { useLayoutEffect } from 'preact/hooks';

const FALLBACK = '.ticket .gold, .cauldron .gold';

export function useKeptFocus(): void {
  useLayoutEffect(() => {
    let last: { element: Element; group: Element | null; index: number } | null = null;
    const buttonsIn = (group: Element | null) => [...(group?.querySelectorAll<HTMLElement>('button') ?? [])];

    function remember({ target }: FocusEvent): void {
      const isByKeyboard = target instanceof HTMLElement && target.matches(':focus-visible');
      const group = isByKeyboard ? target.closest('[data-focus-group]') : null;
      last = isByKeyboard ? { element: target, group, index: buttonsIn(group).indexOf(target) } : null;
    }

    function rescue(): void {
      if (!last || last.element.isConnected || document.activeElement !== document.body) return;
      const neighbours = last.group?.isConnected ? buttonsIn(last.group) : [];
      const next = neighbours.at(Math.min(last.index, neighbours.length - 1));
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
