/** The little that the shop's interface knows of the cellar. The rest of its views load with it. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { heldFor, isCellarOpen, isDelving, openErrands } from '#systems/cellar/index.ts';
import { isSandbox, shopOf } from '#systems/core/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

export interface CellarSummary {
  readonly isOpen: boolean;
  readonly isDelving: boolean;
  readonly isFacingGuardian: boolean;
  readonly errandsReady: number;
  readonly ore: number;
}

export function cellarSummary(world: World): CellarSummary {
  const { Creature, Guardian } = world.components;
  return {
    isOpen: isCellarOpen(world) && !isSandbox(world),
    isDelving: isDelving(world),
    isFacingGuardian: each(world, Guardian).some((guardian) => Creature.isAlert[guardian]),
    errandsReady: openErrands(world).filter((errand) => heldFor(world, errand).length >= errand.count).length,
    ore: balanceOf(world, shopOf(world), 'ore'),
  };
}
