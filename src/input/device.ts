/** Notes what the player last used, which decides whether keys, gamepad buttons or neither are shown. */
import type { Ui } from '#src/ui/state.ts';

export function followDevice(ui: Ui): void {
  const early = { capture: true };
  if (matchMedia('(pointer: coarse)').matches) ui.device.value = 'touch';
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (ui.device.value = pointerType === 'touch' ? 'touch' : 'mouse'),
    early,
  );
  addEventListener(
    'keydown',
    ({ target }) => {
      // A phone's own keyboard sends keys too.
      const isTyping = target instanceof HTMLInputElement && ui.device.value === 'touch';
      if (!isTyping) ui.device.value = 'keys';
    },
    early,
  );
}
