/** A window whose code loads when it is first opened. */
import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { type LatePart, useUi } from '#src/ui/state.ts';

export function lateWindow<Props extends object>(
  part: LatePart,
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<{ Shown: FunctionComponent<Props> } | null>(null);
  let hasFailed = false;
  return function LateWindow(props) {
    const ui = useUi();
    useEffect(() => {
      // The failure has been told, over this window. It gives way once, and asks again when it is next opened.
      if (hasFailed) {
        hasFailed = false;
        ui.close();
      } else if (!loaded.peek()) {
        void ui.watchLoad(part, load()).then((Shown) => (Shown ? (loaded.value = { Shown }) : (hasFailed = true)));
      }
    }, []);
    const { value } = loaded;
    return value && <value.Shown {...props} />;
  };
}
