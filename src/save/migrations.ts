/** The chain from each old save format to the next. It maps plain JSON to plain JSON and imports no game code. */

export type Migration = (state: unknown) => unknown;

/** The first entry turns version 1 into version 2. Add one, and a frozen save to the tests, with each new format. */
const MIGRATIONS: readonly Migration[] = [];

export const CURRENT_VERSION = MIGRATIONS.length + 1;

export function migrate(state: unknown, fromVersion: number, chain = MIGRATIONS): unknown {
  return chain.slice(fromVersion - 1).reduce((current, migration) => migration(current), state);
}
