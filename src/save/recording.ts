/** A recording: a starting snapshot, the content's hash and packs, and every command with its tick. */
import * as z from 'zod/mini';
import type { Content } from '#components/core/content.ts';
import { toTicks } from '#components/core/time.ts';
import { field } from '#components/define.ts';
import type { World } from '#components/world.ts';
import { runTick } from '#schedule';
import { contentCarrying } from '#src/packs/carried.ts';
import { type Command, commandSchema } from '#systems/commands.ts';
import { type Snapshot, takeSnapshot, tickOf } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { checkShape, parseSnapshot } from './check-shape.ts';
import { unwrap, wrap } from './envelope.ts';
import { SaveError } from './errors.ts';
import { hashContent } from './fingerprint.ts';
import { migrate } from './migrations.ts';
import { contentPartOf, loadState, packsIn } from './save-manager.ts';
import { hashState } from './snapshot.ts';

const MAX_HOURS = 48;
const SECONDS_PER_HOUR = 3600;
export const TICKS_PER_HOUR = toTicks(SECONDS_PER_HOUR);

const bodySchema = z.object({
  content: z.string(),
  start: z.unknown(),
  commands: z.array(z.object({ tick: field.count, command: commandSchema })),
  endTick: field.count,
  /** The state's hash at the end; null when the last tick threw. */
  hash: z.nullable(z.string()),
  error: z.nullable(z.string()),
});
type Body = z.infer<typeof bodySchema>;

/** Runs a world's ticks, and notes each command as it is taken. */
export class Recorder {
  readonly world: World;
  private start: Snapshot;
  private startTick: number;
  private commands: { tick: number; command: Command }[] = [];
  private endTick: number;

  constructor(world: World) {
    this.world = world;
    this.start = takeSnapshot(world);
    this.startTick = tickOf(world);
    this.endTick = this.startTick;
  }

  get length(): number {
    return this.endTick - this.startTick;
  }

  get commandCount(): number {
    return this.commands.length;
  }

  /** Forgets the past, so that a long sitting's recording stays quick to replay. */
  restart(): void {
    this.start = takeSnapshot(this.world);
    this.startTick = this.endTick;
    this.commands = [];
  }

  tick(): void {
    const [command] = this.world.commands;
    // JSON cannot hold NaN or Infinity. A command with one is refused, so a replay does without it.
    if (command && z.safeParse(commandSchema, command).success) this.commands.push({ tick: this.endTick, command });
    // Counted first, so that a tick that throws is part of the recording.
    this.endTick++;
    runTick(this.world);
  }

  /** `error` describes what the last tick threw, if it did. */
  write(error: string | null = null): string {
    const { world, start, commands, endTick } = this;
    const hash = error === null ? hashState(world) : null;
    return wrap('recording', {
      ...contentPartOf(world.content),
      start,
      commands,
      endTick,
      hash,
      error,
    } satisfies Body);
  }
}

/** Plays a recording back, a tick at a time. */
export class Replay {
  readonly world: World;
  private readonly body: Body;
  private nextCommand = 0;

  constructor(source: string | Uint8Array, shipped: Content) {
    const { version, body } = unwrap(source, 'recording');
    this.body = checkShape(bodySchema, body);
    const { content } = contentCarrying(shipped, packsIn(body));
    if (this.body.content !== hashContent(content)) {
      throw new SaveError(t('file.otherSheets', { recorded: this.body.content, own: hashContent(content) }));
    }
    this.world = loadState(parseSnapshot(migrate(this.body.start, version)), content, null).world;
    this.checkTicks();
  }

  private checkTicks(): void {
    const { commands, endTick } = this.body;
    const startTick = tickOf(this.world);
    if (endTick - startTick > MAX_HOURS * TICKS_PER_HOUR) {
      throw new SaveError(t('file.tooLong', { hours: MAX_HOURS }));
    }
    const ticks = [startTick - 1, ...commands.map(({ tick }) => tick), endTick];
    if (ticks.some((tick, index) => index > 0 && tick <= ticks[index - 1])) {
      throw new SaveError(t('file.outOfOrder'));
    }
  }

  get isOver(): boolean {
    return tickOf(this.world) >= this.body.endTick;
  }

  get recordedHash(): string | null {
    return this.body.hash;
  }

  get recordedError(): string | null {
    return this.body.error;
  }

  tick(): void {
    const due = this.body.commands.at(this.nextCommand);
    if (due?.tick === tickOf(this.world)) {
      this.world.commands.push(due.command);
      this.nextCommand++;
    }
    runTick(this.world);
  }
}
