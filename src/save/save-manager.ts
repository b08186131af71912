/** The one place where a world becomes a save, and a save a world. */
import type { Content } from '#components/core/content.ts';
import type { World } from '#components/world.ts';
import { rebuildDerived } from '#schedule';
import { causeOfFailure, takeSnapshot } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { validateAgainstSheets, validateSave } from '#systems/validation/index.ts';
import { parseSnapshot } from './check-shape.ts';
import { unwrap, wrap } from './envelope.ts';
import { SaveError } from './errors.ts';
import { hashContent } from './fingerprint.ts';
import { fitToContent } from './fit-to-content.ts';
import { migrate } from './migrations.ts';
import { restoreSnapshot } from './snapshot.ts';

export interface LoadedGame {
  readonly world: World;
  /** What had to change because the sheets did, in words for the player. */
  readonly notes: readonly string[];
}

export function writeSave(world: World): string {
  return wrap('save', { content: hashContent(world.content), state: takeSnapshot(world) });
}

/** Builds a fresh world, so a failure, which is always a SaveError, leaves the running game alone. */
export function readSave(source: string | Uint8Array, content: Content): LoadedGame {
  const { version, body } = unwrap(source, 'save');
  return loadState(migrate(body.state, version), content, body.content === hashContent(content));
}

export function loadState(state: unknown, content: Content, isSameContent: boolean): LoadedGame {
  const snapshot = parseSnapshot(state);
  const cause = causeOfFailure(() => {
    validateSave(snapshot);
    if (isSameContent) validateAgainstSheets(snapshot, content);
  });
  if (cause !== null) throw new SaveError(t('file.impossibleShop', { cause }));
  const world = restoreSnapshot(snapshot, content);
  const notes = isSameContent ? [] : fitToContent(world);
  return { world: rebuildDerived(world), notes };
}

/** The same game with other sheets. It is saved and opened once more, to be sure that it can be. */
export function refit(save: string, content: Content): LoadedGame {
  const { world, notes } = readSave(save, content);
  return { world: readSave(writeSave(world), content).world, notes };
}
