/** The commands that spend a finished figure and ink: on a new charm, a stronger one, or a regular's order. */
import * as z from 'zod/mini';
import type { Serial } from '#components/core/serial.ts';
import type { Seal } from '#components/desk.ts';
import { attach, each, find } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { charmDef } from '#systems/brewing/index.ts';
import { command, no, serial, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import {
  boardOf,
  deskOf,
  gradeFor,
  isSpent,
  linesInTheEnd,
  onTablet,
  unaidedGradeOf,
  waxOf,
} from '#systems/desk/index.ts';
import { balanceOf, sellGoods, strikeDeal } from '#systems/trade/index.ts';
import { charmOrderOf, ownsCharm } from './queries.ts';
import { canBeScribed, nextStrength } from './rules/sealing.ts';
import { CHARMS } from './tuning.ts';

function refuseGrade(world: World, tablet: RowOf<'Tablet'>, needed: number): Verdict {
  const lines = linesInTheEnd(world);
  return (
    unless(!isSpent(world, tablet.figure), 'figure spent') ??
    unless(unaidedGradeOf(world, tablet, lines) >= needed, 'too simple') ??
    unless(gradeFor(world, tablet, lines) >= needed, 'hinted') ??
    unless(boardOf(world).isSolved, 'not finished')
  );
}

function refuseInk(world: World): Verdict {
  const lacking = tuned(world, CHARMS.inkPerCharm) - balanceOf(world, shopOf(world), 'ink');
  return lacking > 0 ? { reason: 'cannot afford', missing: [{ resource: 'ink', amount: lacking }] } : null;
}

/** For a charm that the keeper keeps. */
function refuseSeal(world: World, tablet: RowOf<'Tablet'>, needed: number): Verdict {
  return refuseGrade(world, tablet, needed) ?? unless(waxOf(world) > 0, 'no wax') ?? refuseInk(world);
}

function refuseScribing(world: World, tablet: RowOf<'Tablet'>, id: string): Verdict {
  const def = world.content.charms.get(id);
  if (!def) return no('gone');
  return (
    unless(canBeScribed(def), 'not scribed') ??
    unless(!ownsCharm(world, id), 'owned already') ??
    unless(each(world, world.components.Charm).length < tuned(world, CHARMS.charmsKept), 'drawer full') ??
    refuseSeal(world, tablet, def.difficulty)
  );
}

function refuseStep(world: World, tablet: RowOf<'Tablet'>, wanted: Serial): Verdict {
  const { Charm } = world.components;
  const charm = find(world, wanted, Charm);
  if (charm === undefined) return no('gone');
  const next = nextStrength(charmDef(world, charm), Charm.strength[charm]);
  return next === null ? no('strongest already') : refuseSeal(world, tablet, next);
}

function refuseOrder(world: World, tablet: RowOf<'Tablet'>, regular: string): Verdict {
  const order = charmOrderOf(world, regular);
  return order ? (refuseGrade(world, tablet, order.strength) ?? refuseInk(world)) : no('gone');
}

function payInk(world: World, seal: Seal): void {
  const costs = [{ resource: 'ink', amount: tuned(world, CHARMS.inkPerCharm) } as const];
  attach(world, deskOf(world), world.components.SealIntent, { seal });
  strikeDeal(world, deskOf(world), shopOf(world), { id: 'seal:charm', grants: 'charm', item: '', amount: 1, costs });
}

const SEALING = { answeredBy: ['settleTransactions', 'redeemCharms'] } as const;

export const SEAL_COMMANDS = {
  /** Scribes a charm that the keeper lacks, at strength 1. */
  sealCharm: command({
    ...SEALING,
    schema: { id: z.string() },
    refuse: (world, { id }) => onTablet(world, (tablet) => refuseScribing(world, tablet, id)),
    apply: (world, { id }) => payInk(world, { makes: 'charm', id }),
  }),

  strengthenCharm: command({
    ...SEALING,
    schema: { charm: serial },
    refuse: (world, { charm }) => onTablet(world, (tablet) => refuseStep(world, tablet, charm)),
    apply: (world, { charm }) => payInk(world, { makes: 'step', charm }),
  }),

  /** The regular brings the wax and takes the charm at once, so an order is no way to a charm of one's own. */
  scribeOrder: command({
    ...SEALING,
    schema: { regular: z.string() },
    refuse: (world, { regular }) => onTablet(world, (tablet) => refuseOrder(world, tablet, regular)),
    apply(world, { regular }) {
      payInk(world, { makes: 'order' });
      sellGoods(world, [], 'charmSale', regular, charmOrderOf(world, regular)?.pay ?? 0);
    },
  }),
};
