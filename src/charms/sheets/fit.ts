/** Fits a draft that was saved with other sheets to today's. */
import { each } from '#components/entities.ts';
import type { World } from '#components/world.ts';

/** A draft that offered a charm which has gone is dealt afresh. */
export function fitDrafts(world: World): void {
  const { CharmDraft } = world.components;
  for (const draft of each(world, CharmDraft)) {
    if (!CharmDraft.ids[draft].every((id) => world.content.charms.has(id))) CharmDraft.ids[draft] = [];
  }
}
