/** How far the keeper has come at the desk, the hearth and the cellar. The ending tells of it. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { recordOf } from '#systems/cellar/index.ts';
import { solvedLevels } from '#systems/desk/index.ts';
import { awarenessOf, hearthOf, isHearthAwake } from '#systems/hearth/index.ts';

export interface PastimesView {
  readonly figures: number;
  readonly figuresInAll: number;
  /** 0 without a hearth. */
  readonly awareness: number;
  readonly sweetheart: string | null;
  readonly deepest: number;
  readonly depths: number;
  /** The name of a guardian whose reward stands in the shop. */
  readonly guardianBeaten: string | null;
}

export function pastimesView(world: World): PastimesView {
  const { Building, Hearth } = world.components;
  const { talismans, customers, creatures, depths } = world.content;
  const hasHearth = isHearthAwake(world);
  const built = each(world, Building).map((building) => Building.id[building]);
  return {
    figures: solvedLevels(world).length,
    figuresInAll: talismans.size,
    awareness: hasHearth ? awarenessOf(world) : 0,
    sweetheart: (hasHearth && customers.get(Hearth.sweetheart[hearthOf(world)])?.name) || null,
    deepest: recordOf(world).deepest,
    depths: depths.size,
    guardianBeaten: [...creatures.values()].find(({ reward }) => built.includes(reward))?.name ?? null,
  };
}
