/** Adding to a log within its bounds, and merging the logs of many exports. */
import { type Fact, factsOf, type Log, MILESTONES } from './facts.ts';

/** Each type has its own bound, so that many potions never push out the first visit or the funnel. */
export const MOST_KEPT: Readonly<Record<Fact['type'], number>> = {
  visit: 400,
  milestone: MILESTONES.length,
  stop: 200,
  order: 800,
  brew: 800,
  sale: 800,
  pick: 200,
  evening: 400,
};

const lastNumberOf = (log: Log) => log.entries.at(-1)?.number ?? 0;

/** A milestone is kept once, and a sitting keeps only its latest stop. Past a bound, the oldest of that type goes. */
export function withFact(log: Log, fact: Fact): Log {
  if (fact.type === 'milestone' && factsOf(log, 'milestone').some(({ milestone }) => milestone === fact.milestone))
    return log;
  const entries = withoutPassingStops([...log.entries, { number: lastNumberOf(log) + 1, fact }]);
  const ofType = entries.filter((entry) => entry.fact.type === fact.type);
  const dropped = new Set(ofType.slice(0, -MOST_KEPT[fact.type]));
  return { ...log, entries: entries.filter((entry) => !dropped.has(entry)) };
}

/** A stop that another follows within the same sitting was only a pause. */
function withoutPassingStops(entries: Log['entries']): Log['entries'] {
  const marks = entries.filter(({ fact }) => fact.type === 'visit' || fact.type === 'stop');
  const passing = new Set(
    marks.filter(({ fact }, index) => fact.type === 'stop' && marks.at(index + 1)?.fact.type === 'stop'),
  );
  return entries.filter((entry) => !passing.has(entry));
}

/** One log a device. What two exports from one device share is counted once. */
export function mergeLogs(logs: readonly Log[]): Log[] {
  const devices = new Map<string, Map<number, Log['entries'][number]>>();
  for (const { device, entries } of logs) {
    const byNumber = devices.get(device) ?? new Map();
    for (const entry of entries) byNumber.set(entry.number, entry);
    devices.set(device, byNumber);
  }
  return [...devices].map(([device, byNumber]) => ({
    device,
    entries: withoutPassingStops([...byNumber.values()].sort((first, second) => first.number - second.number)),
  }));
}
