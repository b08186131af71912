/** Loads a contest's screens and builds its green from the festival's morning on, so that both are there when wanted. */
import { computed } from '@preact/signals';
import type { ShopRenderer } from '#render/renderer.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import type { Ui } from '#src/ui/state.ts';

export function loadStageWhenDue(ui: Ui, renderer: ShopRenderer, soundtrack: Soundtrack): void {
  const { parts, green } = ui.stage;
  const today = computed(() => {
    const { festival } = ui.view.value;
    return ui.screen.value !== 'title' && festival?.inDays === 0 ? festival.number : null;
  });
  let asked: number | null = null;

  async function load(number: number): Promise<true> {
    const { partsWith } = await import('./ui/Parts.tsx');
    parts.value ??= partsWith(soundtrack);
    const lens = await renderer.openFestival(number);
    if (asked === number) green.value = { number, lens };
    return true;
  }

  today.subscribe((number) => {
    if (number === null || number === asked) return;
    asked = number;
    green.value = null;
    void ui.watchLoad('festival', load(number)).then((isLoaded) => {
      // Without its green a contest is held in the shop.
      if (!isLoaded && asked === number) green.value = { number, lens: null };
    });
  });
}
