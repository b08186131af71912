/** Spreads the photographing of models over time, so that a page of new cards never freezes the game. */
import { signal } from '@preact/signals';
import { type Art, BLANK_PICTURE } from '#components/core/stage.ts';

/** No new picture is begun once this much of a task has gone on them. */
const MILLISECONDS_AT_ONCE = 40;

/** Art whose every picture goes through one function. `key` names the picture, and `take` gets it from other art. */
export function artFrom(pictureOf: (key: string, take: (art: Art) => string) => string): Art {
  return {
    ingredient: (id) => pictureOf(`ingredient ${id}`, (art) => art.ingredient(id)),
    charm: (id) => pictureOf(`charm ${id}`, (art) => art.charm(id)),
    figure: (look) => pictureOf(`figure ${look}`, (art) => art.figure(look)),
    portrait: (look) => pictureOf(`portrait ${look}`, (art) => art.portrait(look)),
    prop: (id) => pictureOf(`prop ${id}`, (art) => art.prop(id)),
    tower: (look, isLit) => pictureOf(`tower ${look} ${isLit}`, (art) => art.tower(look, isLit)),
    potion: (colour, bottle) => pictureOf(`potion ${colour} ${bottle}`, (art) => art.potion(colour, bottle)),
  };
}

/** A new picture comes back blank. It is taken in a later task, and whatever asked for it is then drawn again. */
export function paced(art: Art): Art {
  const taken = new Set<string>();
  const waiting = new Map<string, (art: Art) => string>();
  const round = signal(0);

  function takeSome(): void {
    const begunAt = performance.now();
    try {
      for (const [key, take] of waiting) {
        taken.add(key);
        take(art);
        if (performance.now() - begunAt > MILLISECONDS_AT_ONCE) break;
      }
    } finally {
      // What is still on show asks again, so a page that was turned meanwhile costs nothing more.
      waiting.clear();
      round.value++;
    }
  }

  return artFrom((key, take) => {
    if (taken.has(key)) return take(art);
    if (waiting.size === 0) setTimeout(takeSome);
    waiting.set(key, take);
    // Reading the signal subscribes the component that is being drawn.
    return `${BLANK_PICTURE}#${round.value}`;
  });
}
