/** The commands of a contest. A potion is presented by brewing it. */
import { attach } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { cauldronOf, mixOf, recipeIn } from '#systems/brewing/index.ts';
import { bottledTaste } from '#systems/brewing/rules/index.ts';
import { command, isOnStage, no, shopOf, unless, type Verdict } from '#systems/core/index.ts';
import { fitsOrder } from '#systems/orders/index.ts';
import { contestOf, isContestAhead, isShopClear, judgeOf } from './queries.ts';

const contestCommand = (wish: RowOf<'ContestIntent'>['wish'], refuse: (world: World) => Verdict) =>
  command({
    schema: {},
    answeredBy: ['runContest', 'settleTransactions', 'runTriggers'],
    alsoIn: ['stage'],
    refuse,
    apply: (world) => attach(world, shopOf(world), world.components.ContestIntent, { wish }),
  });

/** On stage, only a potion that meets the brief can be bottled, so that a slip never costs a round. */
export function refuseEntry(world: World): Verdict {
  if (!isOnStage(world)) return null;
  const judge = judgeOf(world);
  if (judge === undefined) return no('no round');
  const cauldron = cauldronOf(world);
  const potion = { ...bottledTaste(mixOf(world, cauldron)), type: recipeIn(world, cauldron).type };
  if (fitsOrder(world, judge, potion)) return null;
  return no(potion.counts.potency < 1 ? 'nothing to judge' : 'misses the brief');
}

export const FESTIVAL_COMMANDS = {
  enterContest: {
    ...contestCommand(
      'enter',
      (world) => unless(isContestAhead(world), 'no contest') ?? unless(isShopClear(world), 'customers first'),
    ),
    losesNothing: true,
  },

  /** From the welcome or a tasting to what comes next, and from the podium home. */
  continueContest: contestCommand(
    'continue',
    (world) => unless(isOnStage(world), 'no contest') ?? unless(contestOf(world)?.step !== 'brewing', 'round open'),
  ),

  passRound: contestCommand('pass', (world) => unless(judgeOf(world) !== undefined, 'no round')),
};
