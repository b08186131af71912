/** The files that statistics come from: a tester's export, or a recording of a bot's run. */
import type { Content } from '#components/core/content.ts';
import { checkShape } from '#src/save/check-shape.ts';
import { unwrap, wrap } from '#src/save/envelope.ts';
import { Replay } from '#src/save/recording.ts';
import { hashState } from '#src/save/snapshot.ts';
import { type Fact, type Log, logSchema } from './facts.ts';
import { Observer } from './observer.ts';

export const writeLog = (log: Log): string => wrap('statistics', log);

export const readLog = (source: string | Uint8Array): Log => checkShape(logSchema, unwrap(source, 'statistics').body);

/** Plays the recording through. It is known by the state that it ends in, so one run given twice counts once. */
export function logOfRecording(source: string | Uint8Array, content: Content): Log {
  const replay = new Replay(source, content);
  const observer = new Observer(replay.world);
  const facts: Fact[] = observer.opening();
  while (!replay.isOver) {
    replay.tick();
    facts.push(...observer.observe(replay.world.events));
  }
  return { device: hashState(replay.world), entries: facts.map((fact, number) => ({ number, fact })) };
}
