/** The one place where a world becomes a save, and a save a world. */
import * as z from 'zod/mini';
import type { Content } from '#components/core/content.ts';
import type { World } from '#components/world.ts';
import { rebuildDerived } from '#schedule';
import { type Fault, placeText } from '#src/content/faults.ts';
import { packsOf } from '#src/content/load.ts';
import { contentCarrying } from '#src/packs/carried.ts';
import { type Pack, packsSchema, withoutFolders } from '#src/packs/pack.ts';
import { causeOfFailure, type Snapshot, takeSnapshot } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { validateAgainstSheets, validateSave } from '#systems/validation/index.ts';
import { checkShape, parseSnapshot } from './check-shape.ts';
import { unwrap, wrap } from './envelope.ts';
import { SaveError } from './errors.ts';
import { hashContent } from './fingerprint.ts';
import { fitToContent } from './fit-to-content.ts';
import { migrate } from './migrations.ts';
import { restoreSnapshot } from './snapshot.ts';
import { type Worth, worthIn, worthOf } from './worth.ts';

export interface LoadedGame {
  readonly world: World;
  /** What had to change because the sheets did, in words for the player. */
  readonly notes: readonly string[];
}

export function writeSave(world: World): string {
  return wrap('save', { ...contentPartOf(world.content), worth: worthOf(world), state: takeSnapshot(world) });
}

/** What a save or a recording says of its content. */
export const contentPartOf = (content: Content) => ({
  content: hashContent(content),
  packs: packsOf(content).map(withoutFolders),
});

export const packsIn = (body: Record<string, unknown>): Pack[] =>
  checkShape(z.object({ packs: z.optional(packsSchema) }), body).packs ?? [];

const FIRST_FORMAT_WITH_PACKS = 4;

/**
 * Builds a fresh world, with the save's own packs over the shipped content, so a failure, which is always a SaveError,
 * leaves the running game alone. A game from before packs that was played with own sheets is marked as tuned, and gets
 * the `ownPacks` that those became.
 */
export function readSave(source: string | Uint8Array, shipped: Content, ownPacks: readonly Pack[] = []): LoadedGame {
  const { version, body } = unwrap(source, 'save');
  const snapshot = parseSnapshot(migrate(body.state, version));
  const hadOwnSheets = version < FIRST_FORMAT_WITH_PACKS && snapshot.entities.some(({ Tuned }) => Tuned);
  const { content, faults } = contentCarrying(shipped, hadOwnSheets ? ownPacks : packsIn(body));
  const isSameContent = body.content === hashContent(content);
  const { world, notes } = loadState(snapshot, content, isSameContent ? null : worthIn(body));
  return { world, notes: [...(isSameContent ? [] : leftOutNotes(faults)), ...notes] };
}

const MOST_FAULTS_TOLD = 5;

export const leftOutNotes = (faults: readonly Fault[]): string[] =>
  faults
    .slice(0, MOST_FAULTS_TOLD)
    .map((fault) => t('lost.packRow', { fault: `${placeText(fault)}: ${fault.message}` }));

/** `worth` is null if the content is the one that the game was saved with. */
export function loadState(snapshot: Snapshot, content: Content, worth: Worth | null): LoadedGame {
  const cause = causeOfFailure(() => {
    validateSave(snapshot);
    if (!worth) validateAgainstSheets(snapshot, content);
  });
  if (cause !== null) throw new SaveError(t('file.impossibleShop', { cause }));
  const world = restoreSnapshot(snapshot, content);
  const notes = worth ? fitToContent(world, worth) : [];
  return { world: rebuildDerived(world), notes };
}

/** The same game with other content, in place of its own packs. It is opened once more, to be sure that it can be. */
export function refit(save: string, content: Content): LoadedGame {
  const { version, body } = unwrap(save, 'save');
  const { world, notes } = loadState(parseSnapshot(migrate(body.state, version)), content, worthIn(body));
  return { world: loadState(parseSnapshot(takeSnapshot(world)), content, null).world, notes };
}
