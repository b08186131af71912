/** Changes to one step of a recipe. The preview, the command and a bot that tinkers all come through here. */
import type { Move, StepEdit } from '#components/effects/mix.ts';
import { steepedPartOf } from './recipe.ts';

const ACTIONS: readonly Move[] = [{ type: 'stir' }, { type: 'stirWell' }, { type: 'fire' }];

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

/** Every edit of these moves that brings in at most one of these ingredients. Whether the pot has room is not asked. */
export function editsOf(moves: readonly Move[], ingredients: readonly string[]): StepEdit[] {
  const cards = [...new Set(ingredients)].map((ingredient): Move => ({ type: 'add', ingredient }));
  const places = [...moves.keys(), moves.length];
  const edits = places.flatMap((at): StepEdit[] => [
    ...[...cards, ...ACTIONS].map((move): StepEdit => ({ type: 'insertStep', at, move })),
    ...(moves.at(at)?.type === 'add' ? cards : []).map((move): StepEdit => ({ type: 'replaceStep', at, move })),
    { type: 'removeStep', at },
    ...places.map((to): StepEdit => ({ type: 'moveStep', at, to })),
  ]);
  return edits.filter((edit) => faultOfEdit(moves, edit) === null);
}
