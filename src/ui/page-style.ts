/** Keeps the page's root element, which the style sheets read, in step with the options, the window and the device. */
import { computed, effect } from '@preact/signals';
import { layoutFor, pixelsPerRem } from './layout.ts';
import { followSystemMotion, isMotionReduced } from './options.ts';
import type { Ui } from './state.ts';

export function stylePage(ui: Ui): void {
  const root = document.documentElement;

  function chooseLayout(): void {
    const layout = layoutFor(innerWidth / pixelsPerRem(), innerHeight / pixelsPerRem());
    root.dataset.layout = layout;
    ui.layout.value = layout;
  }

  const isInFight = computed(() => ui.view.value.cellar.isDelving && ui.dialogs.value.length === 0);
  followSystemMotion();
  addEventListener('resize', chooseLayout);
  effect(() => {
    const options = ui.options.value;
    root.style.setProperty('--text-size', String(options.textSize));
    root.style.setProperty('--pace', String(options.animationSpeed));
    root.classList.toggle('reduced-motion', isMotionReduced(options));
    root.toggleAttribute('data-fighting', isInFight.value);
    chooseLayout();
  });
  effect(() => {
    root.dataset.device = ui.device.value;
  });
}
