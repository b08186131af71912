/** Has a screen reader say the text whenever it changes. */
import { useEffect } from 'preact/hooks';
import { useUi } from '#src/ui/state.ts';

export function useAnnouncement(text: string | null | undefined): void {
  const { notices } = useUi();
  useEffect(() => {
    if (text) notices.announce(text);
  }, [text]);
}
