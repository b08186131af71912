/** Spreads the photographing of ingredients over time, so that a page of new cards never freezes the game. */
import { signal } from '@preact/signals';
import type { Art } from '#components/data/stage.ts';

const BLANK = 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/%3E';
const PICTURES_AT_ONCE = 6;

/** A picture past the allowance comes back blank, and whatever asked for it is drawn again shortly. */
export function paced(art: Art): Art {
  const taken = new Set<string>();
  const round = signal(0);
  let allowance = PICTURES_AT_ONCE;

  function renew(): void {
    allowance = PICTURES_AT_ONCE;
    round.value++;
  }

  function ingredient(id: string): string {
    if (!taken.has(id)) {
      // Reading the signal subscribes the component that is being drawn.
      if (allowance === 0) return `${BLANK}#${round.value}`;
      if (allowance === PICTURES_AT_ONCE) setTimeout(renew);
      allowance--;
      taken.add(id);
    }
    return art.ingredient(id);
  }

  return {
    ingredient,
    portrait: (look) => art.portrait(look),
    prop: (id) => art.prop(id),
    tower: (look, isLit) => art.tower(look, isLit),
    potion: (colour, bottle) => art.potion(colour, bottle),
  };
}
