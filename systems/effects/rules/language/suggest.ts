/** Finds the word that a misspelling most likely meant. */

const LETTERS_PER_EDIT = 3;
const MAX_EDITS = 2;

/** Edits (insert, delete, replace, swap two neighbours) that turn one word into the other. */
function editDistance(typed: string, meant: string): number {
  const table = [Array.from({ length: meant.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= typed.length; row++) {
    table.push([row]);
    for (let column = 1; column <= meant.length; column++) {
      const replaced = table[row - 1][column - 1] + (typed[row - 1] === meant[column - 1] ? 0 : 1);
      const isSwap =
        row > 1 && column > 1 && typed[row - 1] === meant[column - 2] && typed[row - 2] === meant[column - 1];
      const swapped = isSwap ? table[row - 2][column - 2] + 1 : Infinity;
      table[row][column] = Math.min(replaced, swapped, table[row - 1][column] + 1, table[row][column - 1] + 1);
    }
  }
  return table[typed.length][meant.length];
}

/** The nearest candidate in any letter case, or null when none is near. */
export function closestWord(typed: string, candidates: Iterable<string>): string | null {
  let closest: string | null = null;
  let allowed = Math.min(MAX_EDITS, Math.floor(typed.length / LETTERS_PER_EDIT));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    const edits = editDistance(typed.toLowerCase(), candidate.toLowerCase());
    if (edits > allowed) continue;
    closest = candidate;
    allowed = edits - 1;
  }
  return closest;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(suggestion: string | null): string {
  return suggestion === null ? '' : ` Did you mean "${suggestion}"?`;
}

/** "a, b or c" */
export function listChoices(choices: readonly string[]): string {
  if (choices.length <= 1) return choices.join('');
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

const MAX_QUOTED_LENGTH = 40;

/** Somebody's text in quotation marks, cut short enough for a message. */
export function quoted(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `"${text.slice(0, MAX_QUOTED_LENGTH)}…"` : `"${text}"`;
}
