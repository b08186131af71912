/** A finished figure's grade: the greatest strength that it can give a charm. */
import { type Figure, PAR_BONUS } from '#components/desk/shapes.ts';
import { hasRedDot } from './board.ts';

interface Challenge {
  readonly figure: Figure;
  readonly difficulty: number;
  readonly par: number;
}

/** Without red dots every solution is at par, so only they can earn the bonus. */
export function gradeOf({ figure, difficulty, par }: Challenge, linesDrawn: number): number {
  return difficulty + (hasRedDot(figure) && linesDrawn <= par ? PAR_BONUS : 0);
}
