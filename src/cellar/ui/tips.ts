/** One short tip for each thing in the cellar, the first time that it matters. All can be reread in the book. */
import type { DelveView } from '#src/cellar/view/delve.ts';
import type { Nearby } from '#src/cellar/view/surroundings.ts';

const isNear = (kind: Nearby) => (view: DelveView) => view.nearby.includes(kind);
const NOTICEABLE_SLOWING = 0.12;
const LOW_VITALITY = 0.35;

/** When each tip applies; the first that does is shown. Its words are `cellar.tip.<id>` in the catalogue. */
const OCCASIONS = {
  move: () => true,
  strike: isNear('creature'),
  roll: isNear('warning'),
  trap: isNear('trap'),
  pit: isNear('pit'),
  pot: isNear('pot'),
  spell: (view) => isNear('creature')(view) && view.skills[0] !== null,
  faint: ({ vitality }) => vitality.value < vitality.most * LOW_VITALITY,
  casket: ({ chart }) => chart?.places.some(({ kind }) => kind === 'casket') ?? false,
  weight: ({ slowing }) => slowing >= NOTICEABLE_SLOWING,
  map: ({ haul }) => haul.length > 0,
} satisfies Record<string, (view: DelveView) => boolean>;

export type CellarTip = keyof typeof OCCASIONS;
export const CELLAR_TIPS = Object.keys(OCCASIONS) as CellarTip[];

/** Its name among the tips that have been seen. */
export const seenName = (tip: CellarTip): string => `cellar-${tip}`;

/** The tip on show stays when its occasion passes, and gives way only to a more urgent one. */
export function dueCellarTip(view: DelveView, seen: readonly string[], shown?: CellarTip): CellarTip | undefined {
  if (view.ride || view.isFainting) return undefined;
  return CELLAR_TIPS.find((tip) => !seen.includes(seenName(tip)) && (tip === shown || OCCASIONS[tip](view)));
}
