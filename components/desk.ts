/** The talisman desk: the keeper's progress, and the figure on the tablet. */
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';
import { type Board, EASIEST, type Figure, figureSchema, HARDEST, MOST_STROKES } from '#components/desk/shapes.ts';
import { derived, field, saved, unchecked } from './define.ts';

const dots = z.readonly(z.array(field.count).check(z.maxLength(MOST_STROKES)));
/** There from the first figure chosen. It keeps the fewest lines in which each solved level was drawn. */
export const Desk = saved(
  { kind: 'one or none', ownedBy: ['nobody'] },
  { solved: z.array(z.object({ level: field.text, best: field.count })) },
);

/** The figure that is being drawn. */
export const Tablet = saved(
  { on: ['Desk'] },
  {
    figure: figureSchema,
    /** Empty for a generated or shared figure. */
    level: field.text,
    difficulty: z.int().check(z.gte(EASIEST), z.lte(HARDEST)),
    par: field.count,
    /** The dot at which the pen was put down, then the end of each stroke. The board follows from them. */
    strokes: dots,
    /** The next to redo last. */
    undone: dots,
  },
);

const figureKeys = z.readonly(z.array(field.text));

/** The figures that have been sealed, and those on which a hint was taken, each by its `keyOfFigure`. */
export const FigureRecord = saved({ on: ['Desk'] }, { spent: figureKeys, hinted: figureKeys });

/** The sticks of sealing wax that were left when one was last used. More have come since. */
export const Wax = saved({ on: ['Desk'] }, { left: field.count, day: field.count });

export type Seal =
  | { readonly makes: 'charm'; readonly id: string }
  | { readonly makes: 'step'; readonly charm: Serial }
  | { readonly makes: 'order' };

/** On the desk while the ink for a seal is being paid; `redeemCharms` takes it off. */
export const SealIntent = derived({ seal: unchecked<Seal>() });

export const Drawing = derived({ board: unchecked<Board>() });

export type PenStep =
  { readonly type: 'stroke'; readonly dot: number } | { readonly type: 'undoStroke' | 'redoStroke' | 'restartFigure' };

/** Put on the desk to move the pen; `drawStrokes` takes it off. */
export const PenIntent = derived({ step: unchecked<PenStep>() });

export type FigureChoice =
  { readonly level: string } | { readonly difficulty: number; readonly seed: string } | { readonly figure: Figure };

/** Put on the shop to lay a figure on the tablet; `layOutFigures` takes it off. */
export const FigureIntent = derived({ choice: unchecked<FigureChoice>() });
