/** Every charm for the cauldron, by build, and which of them the keeper has come across. */
import type { BuildDef } from '#components/charms/rows.ts';
import type { World } from '#components/world.ts';
import { collectionOf, ownsCharm } from '#systems/charms/index.ts';
import { charmView, type CharmView } from './card.ts';

export interface CollectedView extends CharmView {
  readonly state: 'unseen' | 'seen' | 'owned';
  readonly isFromCellar: boolean;
  /** The name of the regular who may give it, or empty. */
  readonly giver: string;
}

export interface BuildView {
  /** null for the charms that have none. */
  readonly build: BuildDef | null;
  readonly charms: readonly CollectedView[];
}

export function collectionView(world: World): BuildView[] {
  const { content } = world;
  const { seen, owned } = collectionOf(world);
  const charms = [...content.charms.values()].flatMap((def): CollectedView[] => {
    if (def.place !== 'cauldron') return [];
    const { id, isFromCellar } = def;
    const state = owned.includes(id) || ownsCharm(world, id) ? 'owned' : seen.includes(id) ? 'seen' : 'unseen';
    const outcome = [...content.outcomes.values()].find(({ charm }) => charm === id);
    const giver = content.customers.get(outcome?.customer ?? '')?.name ?? '';
    return [{ ...charmView(content, { id, strength: 1 }), state, isFromCellar, giver }];
  });
  return [...content.builds.values(), null]
    .map((build) => ({ build, charms: charms.filter((charm) => charm.build === build) }))
    .filter((group) => group.charms.length > 0);
}
