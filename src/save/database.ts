/**
 * The one way into IndexedDB. Each transaction has a connection of its own, so none can go stale, and it ends within a
 * time limit and before the page is left.
 */
import { type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { whenLate } from '#src/loading/time-limit.ts';
import { t } from '#systems/core/rules/index.ts';
import { messageOf } from './errors.ts';

export const STORAGE_PATIENCE_SECONDS = 6;

/** The browser allows this page no storage at all, so there is nothing stored to lose. */
export class StorageDenied extends Error {}

export type Transaction<Schema, Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

const running = new Set<AbortController>();
let isPageAway = false;

const noAnswer = () => new Error(t('storage.silent'));

/** A page that is kept for the Back button is frozen, and in WebKit its open transaction then blocks every other tab. */
export function releaseStorage(): void {
  isPageAway = true;
  for (const transaction of running) transaction.abort(noAnswer());
}

export function resumeStorage(): void {
  isPageAway = false;
}

function abort(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It is over already, or has begun to commit.
  }
}

export class Database<Schema> {
  constructor(
    private readonly name: string,
    private readonly createStores: (fresh: IDBPDatabase<Schema>) => void,
  ) {}

  /** Runs the work over all the stores. It lands whole or not at all. */
  async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Schema, Mode>) => Promise<Result>,
  ): Promise<Result> {
    if (isPageAway) throw noAnswer();
    const stopper = new AbortController();
    const { signal } = stopper;
    const stopped = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
    const callOff = whenLate(STORAGE_PATIENCE_SECONDS, () => stopper.abort(noAnswer()));
    running.add(stopper);
    try {
      return await Promise.race([stopped, this.run(mode, work, signal)]);
    } finally {
      callOff();
      running.delete(stopper);
    }
  }

  private async run<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Schema, Mode>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const database = await this.connect();
    try {
      signal.throwIfAborted();
      const transaction = database.transaction<StoreNames<Schema>[], Mode>([...database.objectStoreNames], mode);
      signal.addEventListener('abort', () => abort(transaction));
      const worked = work(transaction).catch((error: unknown) => {
        // A request that throws before it starts would otherwise let the earlier ones commit.
        abort(transaction);
        throw error;
      });
      const [outcome, commit] = await Promise.allSettled([worked, transaction.done]);
      if (outcome.status === 'rejected') throw transaction.error ?? outcome.reason;
      if (commit.status === 'rejected') throw commit.reason;
      return outcome.value;
    } finally {
      database.close();
    }
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    try {
      return openDB<Schema>(this.name, 1, { upgrade: this.createStores });
    } catch (error) {
      throw new StorageDenied(messageOf(error));
    }
  }
}
