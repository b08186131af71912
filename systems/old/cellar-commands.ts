/** The cellar's commands. They need none of its systems, which may not be loaded yet. */
import { FULL_TILT, SPELL_SLOTS } from '#components/cellar/controls.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, childrenOf, despawn, holderOf, only, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/queries.ts';
import { heldFor } from '#systems/cellar/errands.ts';
import { isDelving, recordOf } from '#systems/cellar/queries.ts';
import { noteInRecord } from '#systems/cellar/record.ts';
import { startRide } from '#systems/cellar/ride.ts';
import type { CellarCommand, CommandOf } from '#systems/commands.ts';
import { addNews } from '#systems/core/news.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { changeBond } from '#systems/regulars/bonds.ts';
import { changeBalance, noteInLedger } from '#systems/trade/stock.ts';
import type { Handlers } from './handlers.ts';

/** A stick pushed into a corner is no faster than one pushed straight. */
function tiltOf(x: number, z: number): Point {
  const full = Math.max(FULL_TILT, Math.sqrt(x * x + z * z));
  return { x: x / full, z: z / full };
}

/** A command with no act leaves an earlier press waiting for its chance. */
function control(world: World, { moveX, moveZ, aimX, aimZ, act, slot }: CommandOf<'control'>): void {
  const { Keeper, Intent } = world.components;
  const keeper = only(world, Keeper);
  const move = tiltOf(moveX, moveZ);
  const bufferTicks = toTicks(tuned(world, 'inputBuffer'));
  if (act === 'none') Intent.move[keeper] = move;
  else attach(world, keeper, Intent, { move, aim: tiltOf(aimX, aimZ), act, slot, bufferTicks });
}

function finishErrand(world: World, { id }: CommandOf<'finishErrand'>): void {
  const errand = rowOf(world.content.errands, id);
  for (const item of heldFor(world, errand).slice(0, errand.count)) {
    const holder = holderOf(world, item);
    despawn(world, item);
    // An emptied crate would still ask to be unpacked.
    if (holder !== shopOf(world) && childrenOf(world, holder).length === 0) despawn(world, holder);
  }
  changeBalance(world, shopOf(world), 'coins', errand.pay);
  noteInLedger(world, 'sales', errand.pay);
  changeBond(world, errand.customer, tuned(world, 'bondForErrand'), 'errand');
  noteInRecord(world, { errandsDone: [...recordOf(world).errandsDone, id] });
  addNews(world, { kind: 'errand', id });
  world.events.push({ type: 'errandDone', errand: id });
}

/** From the shop, it takes the first potions on the rack along. */
function jumpToDepth(world: World, { depth }: CommandOf<'jumpToDepth'>): void {
  const potions = rackOf(world)
    .slice(0, SPELL_SLOTS)
    .map((potion) => serialOf(world, potion));
  if (isDelving(world)) startRide(world, depth);
  else attach(world, shopOf(world), world.components.Descent, { potions, isGentle: false, depth });
}

export const CELLAR_HANDLERS: Handlers<CellarCommand> = {
  descend(world, { potions, isGentle }) {
    attach(world, shopOf(world), world.components.Descent, { potions, isGentle, depth: 1 });
  },
  control,
  leaveCellar: (world) => startRide(world, 0),
  finishErrand,
  jumpToDepth,
};
