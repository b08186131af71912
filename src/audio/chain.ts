/** The note for each line of a chain of effects. */
import type { LogLine } from '#src/brewing/view/log.ts';
import type { SoundName } from './sounds.ts';

/** A chain of effects climbs a pentatonic scale. */
export const CHAIN_RATES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3];
/** A longer one starts lower and ends higher. */
const LONG_CHAIN_RATES = [1 / 2, 9 / 16, 5 / 8, 3 / 4, 5 / 6, ...CHAIN_RATES, 10 / 3, 4];

/** One with more lines than there are notes lingers on each, so that it is still rising at its end. */
function rateOf(position: number, length: number): number {
  if (length <= CHAIN_RATES.length) return CHAIN_RATES[position];
  const rates = LONG_CHAIN_RATES.slice(-length);
  return rates[Math.floor((position * rates.length) / length)];
}

export function noteOf(line: LogLine, position: number, length: number): [sound: SoundName, rate: number] {
  if (line.outcome === 'base') return ['plop', 1];
  if (!line.hasRun) return [line.hook === undefined ? 'fizzle' : 'clink', 1];
  if (line.hook === undefined) return ['chime', rateOf(position, length)];
  return [(line.change.potency ?? 0) < 0 ? 'toll' : 'charm', rateOf(position, length)];
}
