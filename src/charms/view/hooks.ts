/** The cauldron's hooks, with what each charm does for the brew in the pot. */
import { serialOf } from '#components/entities.ts';
import type { Serial } from '#components/core/serial.ts';
import type { World } from '#components/world.ts';
import { type Focus, mutingView, type MoveView } from '#src/brewing/view/moves.ts';
import { cauldronOf, charmsOver, hungCharms, mixOf, pouredHere, recipeToggling } from '#systems/brewing/index.ts';
import { bottledTaste, cauldronCharm, copiedHook } from '#systems/brewing/rules/index.ts';
import { hooksAt } from '#systems/charms/index.ts';
import { charmView, type CharmView } from './card.ts';

export interface HookedView extends CharmView {
  readonly serial: Serial;
  readonly isMuted: boolean;
  /** The bottled potency with it, less that without it. */
  readonly worth: number;
  /** For one that copies: the name of its original, or empty if there is none. */
  readonly original: string | null;
  readonly mute: MoveView;
}

export interface HooksView {
  readonly open: number;
  /** From left to right. */
  readonly charms: readonly HookedView[];
}

export function hooksView(world: World, focus: Focus): HooksView {
  const { content } = world;
  const cauldron = cauldronOf(world);
  const powers = charmsOver(world, cauldron);
  const now = bottledTaste(mixOf(world, cauldron)).counts.potency;
  const charms = hungCharms(world, 'cauldron').map((charm, hook): HookedView => {
    const { id, muted = false } = powers[hook];
    const toggled = bottledTaste(pouredHere(world, recipeToggling(world, cauldron, id)).mix).counts.potency;
    const def = cauldronCharm(content, id);
    const copied = def ? copiedHook(def, hook) : null;
    const original = copied === null || copied === hook ? undefined : powers[copied];
    return {
      ...charmView(content, powers[hook]),
      serial: serialOf(world, charm),
      isMuted: muted,
      worth: muted ? toggled - now : now - toggled,
      original: copied === null ? null : (original && content.charms.get(original.id)?.name) || '',
      mute: mutingView(world, focus, id),
    };
  });
  return { open: hooksAt(world, 'cauldron'), charms };
}
