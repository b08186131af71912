/** Keeps the renderer's models, and the pictures on the cards, in step with the sheets. */
import { computed } from '@preact/signals';
import type { Art } from '#components/core/stage.ts';
import type { ShopRenderer } from '#render/renderer.ts';
import { LiveContent } from './live-content.ts';

export function followSheets(renderer: ShopRenderer, content: LiveContent): Art {
  const { art } = renderer;
  const ingredientArt = computed(() => {
    renderer.setContent(content.inPlay.value);
    return (id: string) => art.ingredient(id);
  });
  // The room needs the models even while no card is on show.
  ingredientArt.subscribe(() => {});
  // Reading the signal subscribes the card that is being drawn, whose view does not change when its colour does.
  return { ...art, ingredient: (id) => ingredientArt.value(id) };
}
