/** Spreads the photographing of models over time, so that a page of new cards never freezes the game. */
import { signal } from '@preact/signals';
import { type Art, BLANK_PICTURE } from '#components/data/stage.ts';

/** No new picture is begun once this much of a task has gone on them. */
const MILLISECONDS_AT_ONCE = 40;

/** Art whose every picture goes through one function. `key` names the picture, and `take` gets it from other art. */
export function artFrom(pictureOf: (key: string, take: (art: Art) => string) => string): Art {
  return {
    ingredient: (id) => pictureOf(`ingredient ${id}`, (art) => art.ingredient(id)),
    portrait: (look) => pictureOf(`portrait ${look}`, (art) => art.portrait(look)),
    prop: (id) => pictureOf(`prop ${id}`, (art) => art.prop(id)),
    tower: (look, isLit) => pictureOf(`tower ${look} ${isLit}`, (art) => art.tower(look, isLit)),
    potion: (colour, bottle) => pictureOf(`potion ${colour} ${bottle}`, (art) => art.potion(colour, bottle)),
  };
}

/** A picture past the allowance comes back blank, and whatever asked for it is drawn again shortly. */
export function paced(art: Art): Art {
  const taken = new Set<string>();
  const round = signal(0);
  let begunAt: number | null = null;

  function renew(): void {
    begunAt = null;
    round.value++;
  }

  return artFrom((key, take) => {
    if (taken.has(key)) return take(art);
    if (begunAt === null) setTimeout(renew);
    begunAt ??= performance.now();
    // Reading the signal subscribes the component that is being drawn.
    if (performance.now() - begunAt > MILLISECONDS_AT_ONCE) return `${BLANK_PICTURE}#${round.value}`;
    taken.add(key);
    return take(art);
  });
}
