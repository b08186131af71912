/** Changes to one step of a recipe. The preview and the command both come through here. */
import type { Move, StepEdit } from '#components/effects/mix.ts';
import { steepedPartOf } from './recipe.ts';

export function editedMoves(moves: readonly Move[], edit: StepEdit): Move[] {
  switch (edit.type) {
    case 'insertStep':
      return moves.toSpliced(edit.at, 0, edit.move);
    case 'replaceStep':
      return moves.with(edit.at, edit.move);
    case 'removeStep':
      return moves.toSpliced(edit.at, 1);
    case 'moveStep':
      return moves.toSpliced(edit.at, 1).toSpliced(edit.to, 0, moves[edit.at]);
  }
}

/** Why an edit does not apply to these moves, whatever the shop holds. A night's steeping and all before it are fixed. */
export function faultOfEdit(
  moves: readonly Move[],
  edit: StepEdit,
): 'out of range' | 'no step there' | 'steeped' | null {
  if ('move' in edit && edit.move.type === 'steep') return 'out of range';
  const places = edit.type === 'moveStep' ? [edit.at, edit.to] : [edit.at];
  const last = edit.type === 'insertStep' ? moves.length : moves.length - 1;
  if (!places.every((place) => Number.isInteger(place) && place >= 0 && place <= last)) return 'no step there';
  if (edit.type === 'moveStep' && edit.at === edit.to) return 'no step there';
  return Math.min(...places) < steepedPartOf(moves).length ? 'steeped' : null;
}
