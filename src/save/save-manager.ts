/** The one place where a world becomes a save, and a save a world. */
import type { Content } from '#components/data/content.ts';
import { SHEET_OF_FIELD } from '#components/define.ts';
import type { RowOf, World } from '#components/world.ts';
import { pourRecipe } from '#rules/recipe.ts';
import { rebuildDerived } from '#schedule';
import { checkSense, fieldsOf, impossible } from './check-sense.ts';
import { parseSnapshot } from './check-shape.ts';
import { unwrap, wrap } from './envelope.ts';
import { hashContent } from './fingerprint.ts';
import { fitToContent, isKnownOrder } from './fit-to-content.ts';
import { migrate } from './migrations.ts';
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts';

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
  checkSense(snapshot);
  if (isSameContent) checkAgainstSheets(snapshot, content);
  const world = restoreSnapshot(snapshot, content);
  const notes = isSameContent ? [] : fitToContent(world);
  return { world: rebuildDerived(world), notes };
}

/** With unchanged sheets, anything that they do not know is damage, not history. */
function checkAgainstSheets({ entities }: Snapshot, content: Content): void {
  for (const entity of entities) {
    for (const { place, schema, value } of fieldsOf(entity)) {
      const sheet = SHEET_OF_FIELD.get(schema);
      if (sheet && !content[sheet].has(value as string)) {
        impossible(`${place} is “${String(value)}”, which is not among the ${sheet}`);
      }
    }
    const { Offer, Order, serial } = entity;
    if (Offer && !isOnSale(Offer, content)) impossible(`offer ${serial} is not one of the game’s offers`);
    if (Order && !isKnownOrder(Order, content)) impossible(`order ${serial} asks for something that no sheet has`);
  }
  for (const { Cauldron } of entities) {
    if (Cauldron && pourRecipe(Cauldron, content).log.length < Cauldron.moves.length) {
      impossible('the recipe in the cauldron breaks the rules');
    }
  }
}

function isOnSale({ id, grants, item, amount }: RowOf<'Offer'>, content: Content): boolean {
  const def = content.offers.get(id);
  if (def) return def.grants === grants && def.item === item && def.amount === amount;
  if (grants === 'ingredient') return amount === 1 && content.ingredients.has(item);
  return grants === 'potion' || (grants === 'refund' && content.customers.has(item));
}
