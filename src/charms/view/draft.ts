/** The draft that awaits a choice. */
import type { World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { draftOf } from '#systems/charms/index.ts';
import { charmView, type CharmView } from './card.ts';

export interface DraftOfferView extends CharmView {
  readonly take: ActionView;
}

export function draftView(world: World): DraftOfferView[] | null {
  const draft = draftOf(world);
  return (
    draft &&
    draft.ids.map((id) => ({
      ...charmView(world.content, { id, strength: draft.strength }),
      take: actionView(world, { type: 'draftCharm', id }),
    }))
  );
}
