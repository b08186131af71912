/** Refuses a saved figure that is none, and strokes that the rules would not have allowed. */
import { MOST_STROKES } from '#components/desk/shapes.ts';
import { impossible, type SavedEntity } from '#systems/core/index.ts';
import { boardsOf } from './rules/board.ts';
import { flawInFigure } from './rules/figure.ts';

export function validateDesk({ serial, Tablet, Charm }: SavedEntity): void {
  const figure = (Tablet ?? Charm)?.figure;
  if (figure && flawInFigure(figure) !== null) impossible(`the figure of entity ${serial} does not fit the tablet`);
  if (!Tablet) return;

  const strokes = [...Tablet.strokes, ...Tablet.undone.toReversed()];
  const isLegal = strokes.length <= MOST_STROKES && boardsOf({ ...Tablet, strokes }).length > strokes.length;
  if (!isLegal) impossible('the strokes on the tablet break the rules');
}
