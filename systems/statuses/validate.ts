/** Refuses a saved status that no aura could be keeping. */
import { impossible, type Lookup, type SavedEntity } from '#systems/core/index.ts';

export function validateKeptStatus({ serial, Status, Owner }: SavedEntity, lookup: Lookup): void {
  const aura = Status?.keptBy && lookup.get(Status.keptBy);
  if (aura && (!aura.Status || aura.Owner?.owner !== Owner?.owner || aura.serial >= serial)) {
    impossible(`status ${serial} is not kept by an older status of the same holder`);
  }
}
