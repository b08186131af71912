/** "Arrange for me": a local search from the present layout, which takes worse steps at first and none at the end. */
import type { Dice } from '#systems/core/rules/index.ts';
import { countChosen, flowsIn, type Layout, momentsSpent, type Morning, worthAt } from './layout.ts';
import { untangle } from './untangle.ts';
import { oneThreadAway, vary } from './variations.ts';

/** The most worth that one step may lose, at the start of the search. */
const FIRST_TOLERANCE = 2.5;
/** Most towers need two threads or more, so the search is led on by this share of the worth of one that is partly paid. */
const PART_PAID_CREDIT = 0.4;
/** Between layouts that power the same: practise remedies, and use fewer threads. */
const MOMENT_WORTH = 0.05;
const THREAD_PRICE = 0.01;

function appraise(morning: Morning, layout: Layout): { worth: number; promise: number } {
  let worth = momentsSpent(morning, layout) * MOMENT_WORTH - countChosen(layout.next) * THREAD_PRICE;
  let partPaid = 0;
  for (const [index, { short }] of flowsIn(morning, layout).entries()) {
    const tower = morning.towers[index];
    const earned = worthAt(tower, short);
    worth += earned;
    if (short > 0) partPaid += Math.max(0, tower.worth * (1 - short / tower.cost) - earned);
  }
  return { worth, promise: worth + partPaid * PART_PAID_CREDIT };
}

function withoutIdleThreads(morning: Morning, layout: Layout): Layout {
  let tidy = layout;
  for (const from of layout.next.keys()) {
    const without = { ...tidy, next: tidy.next.with(from, null) };
    if (appraise(morning, without).worth > appraise(morning, tidy).worth) tidy = without;
  }
  return tidy === layout ? layout : withoutIdleThreads(morning, tidy);
}

/** The search can pass by a gain that a player would see at a glance, so those are taken at the end. */
function withEasyGains(morning: Morning, layout: Layout): Layout {
  const tidy = withoutIdleThreads(morning, layout);
  const { worth } = appraise(morning, tidy);
  const better = oneThreadAway(morning, tidy).find((other) => appraise(morning, other).worth > worth);
  return better ? withEasyGains(morning, better) : tidy;
}

/** Never worse than `start`. `tries` is a budget of steps, so the same dice give the same layout everywhere. */
export function arrange(dice: Dice, morning: Morning, start: Layout, tries: number): Layout {
  if (morning.towers.length === 0) return start;
  let current = { layout: start, ...appraise(morning, start) };
  let best = current;
  for (let tried = 0; tried < tries; tried++) {
    const layout = vary(dice, morning, current.layout);
    if (!layout) continue;
    const candidate = { layout, ...appraise(morning, layout) };
    if (candidate.promise >= current.promise - FIRST_TOLERANCE * (1 - tried / tries)) current = candidate;
    if (candidate.worth > best.worth) best = candidate;
  }
  return untangle(morning, withEasyGains(morning, best.layout), start.sockets);
}
