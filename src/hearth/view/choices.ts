/** What is chosen beside the mantel: the hook to charge, and the friends who stand on it. */
import { rowOf } from '#components/core/content.ts';
import type { EnergyAmounts } from '#components/hearth/shapes.ts';
import type { World } from '#components/world.ts';
import type { CharmView } from '#src/charms/view/card.ts';
import { changeView } from '#src/charms/view/change.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { hungCharms, powerOf } from '#systems/brewing/index.ts';
import { tuned } from '#systems/core/index.ts';
import { chargesOf, chargingOf, friendsOf, HEARTH, rowForRegular, towerOfRegular } from '#systems/hearth/index.ts';

export interface HookChoiceView {
  /** It shows what the charges that are lit would change. */
  readonly charm: CharmView;
  readonly isChosen: boolean;
  readonly choose: ActionView;
}

export interface FriendView {
  readonly regular: string;
  readonly name: string;
  readonly face: string;
  readonly own: EnergyAmounts;
}

/** One for each charm that hangs on the cauldron. */
export function hookChoices(world: World): HookChoiceView[] {
  const charge = chargesOf(world) * tuned(world, HEARTH.strengthPerCharge);
  return hungCharms(world, 'cauldron').map((charm, hook) => ({
    charm: changeView(world.content, powerOf(world, charm), { ...powerOf(world, charm), charge }),
    isChosen: hook === chargingOf(world).hook,
    choose: actionView(world, { type: 'chooseHook', hook }),
  }));
}

export function friendsAway(world: World): FriendView[] {
  return friendsOf(world).flatMap((regular) => {
    const def = rowForRegular(world, 'friend', regular);
    if (!def || towerOfRegular(world, regular) !== undefined) return [];
    const { name, look } = rowOf(world.content.customers, regular);
    return [{ regular, name, face: look, own: def.own }];
  });
}
