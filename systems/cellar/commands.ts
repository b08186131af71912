/** The cellar's commands. They need none of a run's systems, which may not be loaded yet. */
import * as z from 'zod/mini';
import { ACTS, FULL_TILT, SPELL_SLOTS } from '#components/cellar/controls.ts';
import { rowOf } from '#components/core/content.ts';
import type { Point } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import { toTicks } from '#components/core/time.ts';
import { attach, each, find, only, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { rackOf } from '#systems/brewing/index.ts';
import {
  type ArgumentsOf,
  command,
  dayOf,
  during,
  no,
  serial,
  shopOf,
  tuned,
  unless,
  type Verdict,
  wholeNumberFrom,
} from '#systems/core/index.ts';
import { sellGoods } from '#systems/trade/index.ts';
import { heldFor, openErrands } from './errand-queries.ts';
import { isAtLift, isCellarOpen, isDelving, recordOf } from './queries.ts';
import { FIGHTING } from './tuning.ts';

const CONTROLS = {
  moveX: z.number(),
  moveZ: z.number(),
  aimX: z.number(),
  aimZ: z.number(),
  act: z.enum(ACTS),
  slot: z.number(),
};

const below = (world: World) => unless(isDelving(world), 'not in the cellar');

function refuseDescent(world: World, potions: readonly Serial[]): Verdict {
  const carried = rackOf(world).filter((potion) => potions.some((taken) => find(world, taken) === potion));
  return (
    unless(isCellarOpen(world), 'locked') ??
    during(world, 'evening') ??
    unless(recordOf(world).lastRunDay < dayOf(world), 'been down today') ??
    unless(potions.length <= SPELL_SLOTS, 'too many potions') ??
    unless(carried.length === potions.length, 'gone')
  );
}

function refuseControl(world: World, { moveX, moveZ, aimX, aimZ, slot }: ArgumentsOf<typeof CONTROLS>): Verdict {
  const isTilt = (value: number) => Number.isInteger(value) && Math.abs(value) <= FULL_TILT;
  return (
    below(world) ??
    unless([moveX, moveZ, aimX, aimZ].every(isTilt), 'out of range') ??
    wholeNumberFrom(0, SPELL_SLOTS, slot)
  );
}

function isKeeperDown(world: World): boolean {
  const { Keeper, Fainting, Falling } = world.components;
  return [Fainting, Falling].some((state) => each(world, Keeper, state).length > 0);
}

/** A stick pushed into a corner is no faster than one pushed straight. */
function tiltOf(x: number, z: number): Point {
  const full = Math.max(FULL_TILT, Math.sqrt(x * x + z * z));
  return { x: x / full, z: z / full };
}

function ride(world: World, to: number): void {
  attach(world, only(world, world.components.Run), world.components.RideIntent, { to });
}

export const CELLAR_COMMANDS = {
  /** The potions stay on the rack; each is a spell for the whole run. */
  descend: command({
    schema: { potions: z.array(serial), isGentle: z.boolean() },
    answeredBy: ['beginRun'],
    refuse: (world, { potions }) => refuseDescent(world, potions),
    apply: (world, { potions, isGentle }) =>
      attach(world, shopOf(world), world.components.Descent, { potions, isGentle, depth: 1 }),
  }),

  /**
   * The whole state of the controls, sent only when it changes. The move holds until the next one. The act is one
   * press, toward the aim; an aim of 0, 0 leaves that to the aim assist. With no act, an earlier press goes on waiting.
   */
  control: command({
    schema: CONTROLS,
    alsoIn: ['cellar'],
    losesNothing: true,
    refuse: refuseControl,
    apply(world, { moveX, moveZ, aimX, aimZ, act, slot }) {
      const { Keeper, Intent } = world.components;
      const keeper = only(world, Keeper);
      const move = tiltOf(moveX, moveZ);
      const bufferTicks = toTicks(tuned(world, FIGHTING.inputBuffer));
      if (act === 'none') Intent.move[keeper] = move;
      else attach(world, keeper, Intent, { move, aim: tiltOf(aimX, aimZ), act, slot, bufferTicks });
    },
  }),

  leaveCellar: command({
    schema: {},
    answeredBy: ['startRides'],
    alsoIn: ['cellar'],
    refuse: (world) => below(world) ?? unless(isAtLift(world) && !isKeeperDown(world), 'no lift here'),
    apply: (world) => ride(world, 0),
  }),

  finishErrand: command({
    schema: { id: z.string() },
    answeredBy: ['settleTransactions'],
    refuse(world, { id }) {
      const errand = openErrands(world).find((open) => open.id === id);
      return errand ? unless(heldFor(world, errand).length >= errand.count, 'not on the shelf') : no('gone');
    },
    apply(world, { id }) {
      const errand = rowOf(world.content.errands, id);
      sellGoods(world, heldFor(world, errand).slice(0, errand.count), 'errand', id, errand.pay);
    },
  }),

  /** From the shop, it takes the first potions on the rack along. */
  jumpToDepth: command({
    schema: { depth: z.number() },
    answeredBy: ['beginRun', 'startRides'],
    alsoIn: ['cellar'],
    marksTuned: true,
    refuse: (world, { depth }) =>
      during(world, 'evening') ??
      wholeNumberFrom(1, world.content.depths.size, depth) ??
      unless(!isKeeperDown(world), 'no lift here'),
    apply(world, { depth }) {
      const potions = rackOf(world)
        .slice(0, SPELL_SLOTS)
        .map((potion) => serialOf(world, potion));
      if (isDelving(world)) ride(world, depth);
      else attach(world, shopOf(world), world.components.Descent, { potions, isGentle: false, depth });
    },
  }),
};
