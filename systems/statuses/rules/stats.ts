/** How buffs combine. */
import type { BuffDef } from '#components/statuses/rows.ts';
import { DEFAULT_STATS, FULL_PERCENT, type Stat, STATS, type StatValues } from '#components/statuses/stats.ts';

interface LiveBuff {
  readonly def: BuffDef;
  readonly stacks: number;
}

/** Flat amounts are added first, then the sum of the percents is applied. No stat goes below 0. */
export function combineStats(base: Partial<StatValues>, buffs: readonly LiveBuff[]): StatValues {
  const values: Record<Stat, number> = { ...DEFAULT_STATS, ...base };
  for (const stat of STATS) {
    let flat = 0;
    let percent = FULL_PERCENT;
    for (const { def, stacks } of buffs) {
      if (def.stat !== stat) continue;
      if (def.percent) percent += def.amount * stacks;
      else flat += def.amount * stacks;
    }
    values[stat] = (Math.max(0, values[stat] + flat) * Math.max(0, percent)) / FULL_PERCENT;
  }
  return values;
}

/** Resistance softens harm, and the healing stat scales healing, which is negative harm. */
export function harmTaken(harm: number, resistance: number, healing: number): number {
  return harm * (harm > 0 ? Math.max(0, 1 - resistance / FULL_PERCENT) : healing / FULL_PERCENT);
}
