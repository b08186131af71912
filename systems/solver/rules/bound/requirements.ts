/** What an effect's condition asks, where the bound can tell when that is not to be had. Each errs toward asking less. */
import { type Condition, SOURCES } from '#components/effects/language.ts';
import { leastNeededBy, mostAllowedBy } from '#systems/solver/rules/compile-condition.ts';
import { unionOf } from '#systems/solver/rules/reads.ts';

/** As a number of different flavors: this many or more. */
export const SEVERAL = 2;
export const NO_SOURCES = 0;

/** The most different flavors with which it can hold. */
export function mostUniqueFor(condition: Condition | null): number {
  return Math.min(SEVERAL, mostAllowedBy(condition, 'unique'), mostAllowedBy(condition, 'flavors'));
}

/** The fewest different flavors with which it holds, in a pot that has any. */
export function fewestUniqueFor(condition: Condition | null): number {
  return Math.max(1, leastNeededBy(condition, 'unique'));
}

export function needsUnfired(condition: Condition | null): boolean {
  if (condition?.kind === 'and') return condition.parts.some(needsUnfired);
  return condition?.kind === 'not' && condition.part.kind === 'fired';
}

/** A bit for each source, if it holds just when the latest ingredient is from one of them. */
export function sourcesFor(condition: Condition | null): number {
  if (condition?.kind === 'lastIs') return 1 << SOURCES.indexOf(condition.source);
  if (condition?.kind !== 'or') return NO_SOURCES;
  const parts = condition.parts.map(sourcesFor);
  return parts.includes(NO_SOURCES) ? NO_SOURCES : unionOf(parts, (sources) => sources);
}
