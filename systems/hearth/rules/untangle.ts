/** Moves towers, and never threads, so that a layout is easy to read and close to how the player left it. */
import type { Socket } from '#components/hearth/shapes.ts';
import type { Layout, Morning } from './layout.ts';
import { isSameSocket, SOCKETS, socketsApart } from './mantel.ts';

/** What each kind of untidiness counts for. */
const PRICES = { threadOverTower: 6, crossing: 4, doublingBack: 4, towerMoved: 0.6, offTheUsualLength: 0.8 };
/** Long enough to see the energy run. */
const USUAL_LENGTH = 2;
/** A tower is in a thread's way if going by it makes the thread less than this much longer. */
const IN_THE_WAY = 0.25;
const MOST_ROUNDS = 4;

type Thread = readonly [from: Socket, to: Socket];

const sideOf = ([from, to]: Thread, { column, row }: Socket) =>
  Math.sign((to.column - from.column) * (row - from.row) - (to.row - from.row) * (column - from.column));

const separates = (thread: Thread, [first, second]: Thread) => sideOf(thread, first) * sideOf(thread, second) < 0;

/** Two threads that meet at a tower at less than about 40° would be taken for one. */
const NARROWEST_COSINE = 0.76;

function doublesBack(first: Thread, second: Thread): boolean {
  const knot = first.find((end) => second.includes(end));
  if (!knot) return false;
  const [one, other] = [first, second].map(([from, to]) => (from === knot ? to : from));
  const along =
    (one.column - knot.column) * (other.column - knot.column) + (one.row - knot.row) * (other.row - knot.row);
  return along > NARROWEST_COSINE * socketsApart(knot, one) * socketsApart(knot, other);
}

function untidiness(sockets: readonly Socket[], next: Layout['next'], reach: number, homes: readonly Socket[]): number {
  const threads = next.flatMap((to, from): Thread[] => (to === null ? [] : [[sockets[from], sockets[to]]]));
  if (threads.some((thread) => socketsApart(...thread) > reach)) return Infinity;
  let price = sockets.filter((socket, tower) => !isSameSocket(socket, homes[tower])).length * PRICES.towerMoved;
  for (const [index, thread] of threads.entries()) {
    const [from, to] = thread;
    const length = socketsApart(from, to);
    const isInTheWay = (socket: Socket) =>
      !thread.includes(socket) && socketsApart(from, socket) + socketsApart(socket, to) < length + IN_THE_WAY;
    const crossed = threads.slice(0, index).filter((other) => separates(thread, other) && separates(other, thread));
    price += threads.slice(0, index).filter((other) => doublesBack(thread, other)).length * PRICES.doublingBack;
    price += Math.abs(length - USUAL_LENGTH) * PRICES.offTheUsualLength;
    price += sockets.filter(isInTheWay).length * PRICES.threadOverTower + crossed.length * PRICES.crossing;
  }
  return price;
}

/** Whatever stands there takes the tower's old socket. null if that is an event's. */
function movedTo({ towers }: Morning, sockets: readonly Socket[], tower: number, goal: Socket): Socket[] | null {
  const other = sockets.findIndex((socket) => isSameSocket(socket, goal));
  if (other < 0) return sockets.with(tower, goal);
  return towers[other].isRooted ? null : sockets.with(tower, sockets[other]).with(other, sockets[tower]);
}

export function untangle(morning: Morning, layout: Layout, homes: readonly Socket[]): Layout {
  const priced = (sockets: readonly Socket[]) => ({
    sockets,
    price: untidiness(sockets, layout.next, morning.reach, homes),
  });
  const movable = [...morning.towers.keys()].filter((tower) => !morning.towers[tower].isRooted);
  let best = priced(layout.sockets);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = best;
    for (const tower of movable) {
      for (const goal of SOCKETS) {
        const sockets = movedTo(morning, best.sockets, tower, goal);
        const candidate = sockets && priced(sockets);
        if (candidate && candidate.price < best.price) best = candidate;
      }
    }
    if (best === before) break;
  }
  return { ...layout, sockets: best.sockets };
}
