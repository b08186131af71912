/** The mantel's sockets, and how far a thread goes between them. */
import { MANTEL, type Socket } from '#components/hearth/shapes.ts';

export const SOCKETS: readonly Socket[] = Array.from({ length: MANTEL.columns * MANTEL.rows }, (_, index) => ({
  column: index % MANTEL.columns,
  row: Math.floor(index / MANTEL.columns),
}));

export const isSameSocket = (first: Socket, second: Socket): boolean =>
  first.column === second.column && first.row === second.row;

export function socketsApart(first: Socket, second: Socket): number {
  const across = first.column - second.column;
  const down = first.row - second.row;
  return Math.sqrt(across * across + down * down);
}

export const freeSockets = (taken: readonly Socket[]): Socket[] =>
  SOCKETS.filter((socket) => !taken.some((other) => isSameSocket(socket, other)));

export const nearestTo = (goal: Socket, sockets: readonly Socket[]): Socket | undefined =>
  sockets.toSorted((first, second) => socketsApart(first, goal) - socketsApart(second, goal)).at(0);
