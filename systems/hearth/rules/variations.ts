/** The small, legal changes by which a layout is improved. Each gives null if its roll of the dice led nowhere. */
import { between, type Dice, pickIfAny, pickOne } from '#systems/core/rules/index.ts';
import { wouldCloseRing } from './energy.ts';
import { countChosen, type Layout, momentsSpent, type Morning } from './layout.ts';
import { freeSockets, nearestTo, socketsApart } from './mantel.ts';

type Variation = (dice: Dice, morning: Morning, layout: Layout) => Layout | null;

const anyTower = (dice: Dice, { towers }: Morning) => between(dice, 0, towers.length - 1);

const chosenIn = (choices: readonly (number | null)[]) => [...choices.keys()].filter((at) => choices[at] !== null);

/** Moves a tower as little as it can, so that all of its threads reach. */
function drawnNear({ towers, reach }: Morning, layout: Layout, tower: number): Layout | null {
  if (towers[tower].isRooted) return null;
  const { sockets, next } = layout;
  const partners = sockets.filter((_, other) => next[other] === tower || next[tower] === other);
  const inReach = freeSockets(sockets).filter((free) => partners.every((at) => socketsApart(at, free) <= reach));
  const socket = nearestTo(sockets[tower], inReach);
  return socket ? { ...layout, sockets: sockets.with(tower, socket) } : null;
}

function linked(morning: Morning, layout: Layout, from: number, to: number): Layout | null {
  if (wouldCloseRing(from, to, (tower) => layout.next[tower])) return null;
  const tied = { ...layout, next: layout.next.with(from, to) };
  if (socketsApart(tied.sockets[from], tied.sockets[to]) <= morning.reach) return tied;
  return drawnNear(morning, tied, from) ?? drawnNear(morning, tied, to);
}

const cut: Variation = (dice, _morning, layout) => {
  const from = pickIfAny(dice, chosenIn(layout.next));
  return from === undefined ? null : { ...layout, next: layout.next.with(from, null) };
};

function withinThreads(dice: Dice, morning: Morning, layout: Layout | null): Layout | null {
  return layout && countChosen(layout.next) > morning.threads ? cut(dice, morning, layout) : layout;
}

const tie: Variation = (dice, morning, layout) => {
  const to = pickIfAny(
    dice,
    [...morning.towers.keys()].filter((tower) => morning.towers[tower].cost > 0),
  );
  return to === undefined ? null : withinThreads(dice, morning, linked(morning, layout, anyTower(dice, morning), to));
};

/** Puts a tower into the middle of a thread. */
const splice: Variation = (dice, morning, layout) => {
  const from = pickIfAny(dice, chosenIn(layout.next));
  const to = from === undefined ? null : layout.next[from];
  if (from === undefined || to === null) return null;
  const middle = anyTower(dice, morning);
  const half = linked(morning, layout, from, middle);
  return withinThreads(dice, morning, half && linked(morning, half, middle, to));
};

const play: Variation = (dice, morning, layout) => {
  const card = pickIfAny(dice, [...morning.cards.keys()]);
  const tower = anyTower(dice, morning);
  if (card === undefined || (morning.cards[card].type === 'ease' && morning.towers[tower].cost === 0)) return null;
  let played = { ...layout, playedOn: layout.playedOn.with(card, tower) };
  while (momentsSpent(morning, played) > morning.moments) {
    const returned = pickIfAny(dice, chosenIn(played.playedOn));
    if (returned === undefined) return null;
    played = { ...played, playedOn: played.playedOn.with(returned, null) };
  }
  return played;
};

/** Every layout that one thread, tied anew or elsewhere, can lead to. */
export function oneThreadAway(morning: Morning, layout: Layout): Layout[] {
  const towers = [...morning.towers.keys()];
  const needy = towers.filter((tower) => morning.towers[tower].cost > 0);
  const tied = towers.flatMap((from) => needy.flatMap((to) => linked(morning, layout, from, to) ?? []));
  return tied.filter(({ next }) => countChosen(next) <= morning.threads);
}

/** Listed as often as each is worth trying. */
const VARIATIONS: readonly Variation[] = [tie, tie, tie, tie, splice, splice, play, play, cut];

export function vary(dice: Dice, morning: Morning, layout: Layout): Layout | null {
  return pickOne(dice, VARIATIONS)(dice, morning, layout);
}
