/** The commands that make charms at the desk. */
import * as z from 'zod/mini';
import { each } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { command, no, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import { boardOf, deskOf, onTablet } from '#systems/desk/index.ts';
import { balanceOf, strikeDeal } from '#systems/trade/index.ts';
import { CHARMS } from './tuning.ts';

function refuseSeal(world: World, tablet: RowOf<'Tablet'>, id: string): Verdict {
  const def = world.content.charms.get(id);
  if (!def) return no('gone');
  const lacking = tuned(world, CHARMS.inkPerCharm) - balanceOf(world, shopOf(world), 'ink');
  return (
    unless(def.difficulty <= tablet.difficulty, 'too simple') ??
    unless(boardOf(world).isSolved, 'not finished') ??
    unless(each(world, world.components.Charm).length < tuned(world, CHARMS.charmsKept), 'drawer full') ??
    (lacking > 0 ? { reason: 'cannot afford', missing: [{ resource: 'ink', amount: lacking }] } : null)
  );
}

export const SEAL_COMMANDS = {
  /** Turns the finished figure into the charm with this id, for ink. */
  sealCharm: command({
    schema: { id: z.string() },
    answeredBy: ['settleTransactions'],
    refuse: (world, { id }) => onTablet(world, (tablet) => refuseSeal(world, tablet, id)),
    apply(world, { id }) {
      const costs = [{ resource: 'ink', amount: tuned(world, CHARMS.inkPerCharm) } as const];
      strikeDeal(world, deskOf(world), shopOf(world), {
        id: 'seal:charm',
        grants: 'charm',
        item: id,
        amount: 1,
        costs,
      });
    },
  }),
};
