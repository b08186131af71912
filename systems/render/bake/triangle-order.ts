/**
 * Orders triangles for software WebGL. On meeting a vertex that it has not shaded lately, SwiftShader shades the next
 * four corners at once, new or not. Along a strip only one of those is new, so most of that work is wasted.
 */

/** How many neighbouring vertices it remembers, and how many triangles it draws before it forgets them all. */
const REMEMBERED_VERTICES = 64;
const TRIANGLES_A_BATCH = 128;

/** The same triangles, with those that bring the most new vertices first in each stretch. */
export function inShadingOrder(indices: Uint32Array): Uint32Array {
  const ordered = new Uint32Array(indices.length);
  const hasPlace = new Uint8Array(indices.length);
  const seen = new Set<number>();
  let written = 0;

  while (written < indices.length) {
    const start = written;
    const end = endOfStretch(indices, start);
    seen.clear();
    for (let wanted = 3; wanted >= 0; wanted--) {
      for (let corner = start; corner < end; corner += 3) {
        if (hasPlace[corner] || countUnseen(indices, corner, seen) < wanted) continue;
        hasPlace[corner] = 1;
        for (const vertex of indices.subarray(corner, corner + 3)) {
          seen.add(vertex);
          ordered[written++] = vertex;
        }
      }
    }
  }
  return ordered;
}

function countUnseen(indices: Uint32Array, first: number, seen: ReadonlySet<number>): number {
  let unseen = 0;
  for (let corner = first; corner < first + 3; corner++) if (!seen.has(indices[corner])) unseen++;
  return unseen;
}

/** A stretch has at least one triangle, and goes on while all of its vertices can be remembered together. */
function endOfStretch(indices: Uint32Array, start: number): number {
  const remembered = new Map<number, number>();
  for (let corner = start; corner < indices.length; corner++) {
    const vertex = indices[corner];
    const slot = vertex % REMEMBERED_VERTICES;
    const isOver = corner % (TRIANGLES_A_BATCH * 3) === 0 || (remembered.get(slot) ?? vertex) !== vertex;
    if (isOver && corner >= start + 3) return corner - (corner % 3);
    remembered.set(slot, vertex);
  }
  return indices.length;
}
