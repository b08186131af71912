/** The log on this device. It is reread for every change, so that two tabs add to it and neither overwrites the other. */
import * as z from 'zod/mini';
import { type Effort, type Fact, type Log, logSchema } from './facts.ts';
import { withFact } from './log.ts';

/** Where the journal is kept. Writing null erases it. */
interface JournalStore {
  read(): unknown;
  write(value: unknown): void;
}

const MILLISECONDS_PER_DAY = 86_400_000;
/** A longer break than this starts a new sitting. */
const BREAK_MILLISECONDS = 30 * 60_000;

const EFFORTS_KEPT = 50;

/** Only the log ever leaves the device. */
const storedSchema = z.object({
  log: logSchema,
  firstDate: z.int(),
  lastSeen: z.number(),
  /** Of the latest orders, so that a reload in the middle of one loses no count. */
  efforts: z.optional(z.array(z.object({ order: z.string(), undos: z.int(), hints: z.int() }))),
});
type Stored = z.infer<typeof storedSchema>;

const localDateOf = (now: Date) => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLISECONDS_PER_DAY;

export class Journal {
  private readonly store: JournalStore;
  private readonly newDevice: () => string;

  constructor(store: JournalStore, newDevice: () => string) {
    this.store = store;
    this.newDevice = newDevice;
  }

  /** null when nothing has been kept. */
  read(): Log | null {
    return this.stored()?.log ?? null;
  }

  /** Also notes a visit, if this is the first sign of play after a break. A stop is no such sign. */
  add(facts: readonly Fact[], now: Date): void {
    const stored = this.stored() ?? {
      log: { device: this.newDevice(), entries: [] },
      firstDate: localDateOf(now),
      lastSeen: 0,
    };
    const isLeaving = facts.length > 0 && facts.every(({ type }) => type === 'stop');
    const isNewSitting = !isLeaving && now.getTime() - stored.lastSeen > BREAK_MILLISECONDS;
    const visit: Fact = { type: 'visit', sinceFirst: Math.max(0, localDateOf(now) - stored.firstDate) };
    const log = [...(isNewSitting ? [visit] : []), ...facts].reduce(withFact, stored.log);
    const lastSeen = isLeaving ? stored.lastSeen : now.getTime();
    this.store.write({ ...stored, log, lastSeen } satisfies Stored);
  }

  effortOn(order: string): Effort | undefined {
    return this.stored()?.efforts?.find((effort) => effort.order === order);
  }

  noteEffort(order: string, { undos, hints }: Effort): void {
    const stored = this.stored();
    if (!stored) return;
    const others = stored.efforts?.filter((effort) => effort.order !== order) ?? [];
    this.store.write({
      ...stored,
      efforts: [...others, { order, undos, hints }].slice(-EFFORTS_KEPT),
    } satisfies Stored);
  }

  erase(): void {
    this.store.write(null);
  }

  /** Statistics are never worth a fault, so a damaged journal is begun again. */
  private stored(): Stored | null {
    return storedSchema.safeParse(this.store.read()).data ?? null;
  }
}
