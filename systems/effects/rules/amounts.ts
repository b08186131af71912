/** The arithmetic of gain, lose and turn. Each returns new counts. */
import { type Amount, type Counts, type Flavor, MAX_COUNT, type Stuff } from '#components/effects/language.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { dominantFlavor, fullestFlavor, totalFlavor } from './taste.ts';

export function gain(counts: Counts, amounts: readonly Amount[], times = 1, dominant = dominantFlavor(counts)): Counts {
  const next = { ...counts };
  for (const { count, stuff } of amounts) {
    const target = stuff === 'dominant' ? dominant : stuff;
    if (target !== null && target !== 'any') next[target] = Math.min(MAX_COUNT, next[target] + count * times);
  }
  return next;
}

export function lose(counts: Counts, amounts: readonly Amount[], times: number): Counts {
  return take(counts, amounts, times, dominantFlavor(counts)).left;
}

/** Changes one count by a share of itself. The change is rounded toward 0. */
export function scale(counts: Counts, stuff: Stuff | 'dominant', percent: number): Counts {
  const target = stuff === 'dominant' ? dominantFlavor(counts) : stuff;
  return target === null ? counts : { ...counts, [target]: scaled(counts[target], percent) };
}

export const scaled = (count: number, percent: number): number =>
  Math.max(0, Math.min(MAX_COUNT, count + Math.trunc((count * percent) / FULL_PERCENT)));

export function turn(counts: Counts, from: readonly Amount[], into: readonly Amount[], all: boolean): Counts {
  const dominant = dominantFlavor(counts);
  if (dominant === null && [...from, ...into].some(({ stuff }) => stuff === 'dominant')) return counts;
  // Paying in growing batches keeps a runaway loop quick. It is the same as paying one by one, unless `any` can
  // use up what a named amount needs next time.
  const anyCount = from.filter(({ stuff }) => stuff === 'any').length;
  const growth = anyCount === 0 || anyCount === from.length ? 2 : 1;
  let remaining = counts;
  let payments = 0;
  let batch = 1;
  do {
    const { left, inFull } = take(remaining, from, batch, dominant);
    if (inFull) {
      remaining = left;
      payments += batch;
    }
    batch = inFull ? batch * growth : Math.floor(batch / 2);
  } while (all && batch > 0);
  return gain(remaining, into, payments, dominant);
}

/** Takes what is there: the named amounts first, then `any` a unit at a time from the fullest flavor. */
function take(
  counts: Counts,
  amounts: readonly Amount[],
  times: number,
  dominant: Flavor | null,
): { left: Counts; inFull: boolean } {
  const left = { ...counts };
  let inFull = true;
  let anyWanted = 0;
  for (const { count, stuff } of amounts) {
    const target = stuff === 'dominant' ? dominant : stuff;
    const wanted = count * times;
    if (target === 'any') anyWanted += wanted;
    else if (target !== null) {
      inFull &&= left[target] >= wanted;
      left[target] = Math.max(0, left[target] - wanted);
    }
  }
  const anyTaken = Math.min(anyWanted, totalFlavor(left));
  for (let unit = 0; unit < anyTaken; unit++) left[fullestFlavor(left)]--;
  return { left, inFull: inFull && anyTaken === anyWanted };
}
