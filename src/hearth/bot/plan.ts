/** The expert's layout for a morning, and the commands that lead to it. */
import type { Serial } from '#components/core/serial.ts';
import { serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { firstLegal } from '#src/bots/shopping.ts';
import type { Command } from '#systems/commands.ts';
import { dayOf } from '#systems/core/index.ts';
import { diceFor, shuffled } from '#systems/core/rules/index.ts';
import { morningNow, type MorningNow, playedToday } from '#systems/hearth/index.ts';
import { arrange, freeSockets, isSameSocket, type Layout, type Morning } from '#systems/hearth/rules/index.ts';

const SEARCH_STEPS = 6000;

/** A bot is asked again after each command, and would search the same morning anew. */
const plans = new WeakMap<World, { key: string; plan: Layout }>();

/** From a bare mantel, so that it is the same however far the laying has come, and after a reload. */
function planFor(world: World, morning: Morning, { sockets }: Layout): Layout {
  const rooted = sockets.filter((_, tower) => morning.towers[tower].isRooted);
  const key = JSON.stringify([dayOf(world), morning, rooted]);
  const known = plans.get(world);
  if (known?.key === key) return known.plan;

  const dice = diceFor(key);
  const free = shuffled(dice, freeSockets(rooted));
  const bare = {
    sockets: sockets.map((socket, tower) => (morning.towers[tower].isRooted ? socket : (free.pop() ?? socket))),
    next: sockets.map(() => null),
    playedOn: morning.cards.map(() => null),
  };
  const plan = arrange(dice, morning, bare, SEARCH_STEPS);
  plans.set(world, { key, plan });
  return plan;
}

/** Playing a card moves it in the morning's lists. */
function withCardsInOrder({ morning, layout, towers, cardIds }: MorningNow): MorningNow {
  const sorted = cardIds.toSorted();
  const inOrder = <Item>(items: readonly Item[]) => sorted.map((id) => items[cardIds.indexOf(id)]);
  return {
    morning: { ...morning, cards: inOrder(morning.cards) },
    layout: { ...layout, playedOn: inOrder(layout.playedOn) },
    towers,
    cardIds: sorted,
  };
}

/** Whatever stands in the way steps aside first. */
function moving({ layout: { sockets } }: MorningNow, plan: Layout, serials: readonly Serial[]): Command[] {
  const tower = sockets.findIndex((socket, index) => !isSameSocket(socket, plan.sockets[index]));
  if (tower < 0) return [];
  const goal = plan.sockets[tower];
  const inTheWay = sockets.findIndex((socket) => isSameSocket(socket, goal));
  if (inTheWay < 0) return [{ type: 'moveTower', tower: serials[tower], ...goal }];
  return freeSockets(sockets).map((aside) => ({ type: 'moveTower', tower: serials[inTheWay], ...aside }));
}

/** It weighs each charge against the chores and stations that it would cost. null once the mantel is laid. */
export function layOutByHand(world: World): Command | null {
  const now = withCardsInOrder(morningNow(world, Infinity));
  const { next, playedOn } = now.layout;
  const plan = planFor(world, now.morning, now.layout);
  const serials = now.towers.map((tower) => serialOf(world, tower));
  const isAmiss = (card: number) => playedOn[card] !== plan.playedOn[card];
  return firstLegal(
    world,
    ...moving(now, plan, serials),
    ...serials.flatMap((from, tower): Command[] =>
      next[tower] === plan.next[tower] ? [] : [{ type: 'cutThread', from }],
    ),
    ...plan.next.flatMap((to, from): Command[] =>
      to === null || to === next[from] ? [] : [{ type: 'linkTowers', from: serials[from], to: serials[to] }],
    ),
    ...playedToday(world)
      .filter((remedy) => isAmiss(now.cardIds.indexOf(world.components.Remedy.id[remedy])))
      .map((remedy): Command => ({ type: 'liftRemedy', remedy: serialOf(world, remedy) })),
    ...plan.playedOn.flatMap((tower, card): Command[] =>
      tower !== null && isAmiss(card) ? [{ type: 'playRemedy', id: now.cardIds[card], tower: serials[tower] }] : [],
    ),
  );
}
