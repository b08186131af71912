/** The chain from each old save format to the next. It maps plain JSON to plain JSON and imports no game code. */

export type Migration = (state: unknown) => unknown;

/** As much of an entity of format 1 as its migration reads. The file is not checked yet, so nothing is sure. */
type EntityOfFormat1 = {
  Shop?: unknown;
  Stock?: { amounts?: object };
  Tuning?: { overrides?: object };
  Regular?: { changes?: unknown };
} | null;

function showsTuning(entity: EntityOfFormat1): boolean {
  const changes = entity?.Regular?.changes;
  const wasBondSet = Array.isArray(changes) && changes.some((change) => change?.reason === 'set');
  return wasBondSet || Object.keys(entity?.Tuning?.overrides ?? {}).length > 0;
}

/** Format 2 marks a tuned shop. Format 1 shows the panel's work only in a changed tunable or a bond that was set. */
function markTunedShop(state: unknown): unknown {
  const entities = (state as { entities?: EntityOfFormat1[] } | null)?.entities;
  if (!Array.isArray(entities) || !entities.some(showsTuning)) return state;
  const marked = entities.map((entity) =>
    entity?.Shop ? { ...entity, Tuned: { unlocked: [], stopped: [] } } : entity,
  );
  return { ...(state as object), entities: marked };
}

/** A shop holds only the resources that its stock lists. */
function addResource(state: unknown, resource: string): unknown {
  const entities = (state as { entities?: EntityOfFormat1[] } | null)?.entities;
  if (!Array.isArray(entities)) return state;
  const stocked = entities.map((entity) =>
    entity?.Shop && entity.Stock
      ? { ...entity, Stock: { amounts: { [resource]: 0, ...entity.Stock.amounts } } }
      : entity,
  );
  return { ...(state as object), entities: stocked };
}

/** Format 3 does not say who laid the hearth's threads, so they are taken to be the player's own work. */
function markLaidByHand(state: unknown): unknown {
  const entities = (state as { entities?: (Record<string, unknown> | null)[] } | null)?.entities;
  if (!Array.isArray(entities) || !entities.some((entity) => entity?.Link)) return state;
  const marked = entities.map((entity) =>
    entity?.Hearth && !entity.HearthOff ? { ...entity, LaidByHand: {} } : entity,
  );
  return { ...(state as object), entities: marked };
}

/** The first entry turns version 1 into version 2. Add one, and a frozen save to the tests, with each new format. */
const MIGRATIONS: readonly Migration[] = [
  (state) => addResource(markTunedShop(state), 'ink'),
  // The hearth and the cellar of format 3 begin by themselves, on their days.
  (state) => addResource(state, 'ore'),
  markLaidByHand,
];

export const CURRENT_VERSION = MIGRATIONS.length + 1;

export function migrate(state: unknown, fromVersion: number, chain = MIGRATIONS): unknown {
  return chain.slice(fromVersion - 1).reduce((current, migration) => migration(current), state);
}
