/** Whether an order leaves room for a flavor. */
import { type Condition, type Counts, type Flavor, FLAVORS } from '#components/effects/language.ts';
import { EMPTY_MIX, isOfFlavors, meets, partsOf, subjectsOf, tasteOf } from '#systems/effects/rules/index.ts';

/** Enough steps for one flavor to outdo another that a wish wants several of. */
const COUNTS_TRIED = [0, 1, 2, 5, 9];

function readsOnlyFlavors(condition: Condition): boolean {
  return subjectsOf(condition).every((subject) => subject !== 'history' && isOfFlavors(subject));
}

/** True if some blend of flavors with this one in it meets all that the condition says about flavors. */
export function hasRoomFor(flavor: Flavor, condition: Condition | null): boolean {
  const parts = partsOf(condition).filter(readsOnlyFlavors);
  function canBlend(counts: Counts, [next, ...rest]: readonly Flavor[]): boolean {
    if (!next) return parts.every((part) => meets({ ...tasteOf(EMPTY_MIX), counts }, part));
    const tried = next === flavor ? COUNTS_TRIED.slice(1) : COUNTS_TRIED;
    return tried.some((count) => canBlend({ ...counts, [next]: count }, rest));
  }
  return canBlend(EMPTY_MIX.counts, FLAVORS);
}
