/** The talisman desk: the tablet, the keeper's progress, charms, and orders for them. */
import * as z from 'zod/mini';
import { type Board, EASIEST, figureSchema, HARDEST, MOST_STROKES, STRONGEST } from '#components/desk/shapes.ts';
import { derived, field, saved, unchecked } from './define.ts';

const dots = z.readonly(z.array(field.count).check(z.maxLength(MOST_STROKES)));
const strength = z.int().check(z.gte(1), z.lte(STRONGEST));

/** On the shop, from the first figure chosen. */
export const Tablet = saved({
  figure: figureSchema,
  /** Empty for a generated or shared figure. */
  level: field.text,
  difficulty: z.int().check(z.gte(EASIEST), z.lte(HARDEST)),
  par: field.count,
  /** The dot at which the pen was put down, then the end of each stroke. The board follows from them. */
  strokes: dots,
  /** The next to redo last. */
  undone: dots,
});

export const Drawing = derived({ board: unchecked<Board>() });

export type PenStep =
  { readonly type: 'stroke'; readonly dot: number } | { readonly type: 'undoStroke' | 'redoStroke' | 'restartFigure' };

/** Put on the shop to move the pen; `drawStrokes` takes it off. */
export const PenIntent = derived({ step: unchecked<PenStep>() });

/** On the shop: the fewest lines in which each solved level was drawn. */
export const Desk = saved({ solved: z.array(z.object({ level: field.text, best: field.count })) });

/** Owned by the shop. Its row says where it hangs. */
export const Charm = saved({ id: field.charmId, strength, figure: figureSchema, isHung: field.flag });

/** On a potion that was brewed under charms, so that it is rated under the same ones. */
export const Charmed = saved({ charms: z.readonly(z.array(z.object({ id: field.text, strength }))) });

/** On a regular who would like a charm of at least this strength. It lapses, at no cost, after its last day. */
export const CharmOrder = saved({ id: field.charmId, strength, pay: field.count, lastDay: field.count });
