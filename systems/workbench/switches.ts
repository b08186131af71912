/** Which systems the panel may switch off. */

const ESSENTIAL_SYSTEMS: ReadonlyMap<string, string> = new Map([
  ['resolveCommand', 'nothing could switch it on again'],
  ['rebuildEdited', 'an edit would leave stats and mixes out of date'],
  ['flowEnergy', 'new towers would have no flow to show'],
  ['advanceCalendar', 'recordings count its ticks'],
  ['freeDespawned', 'ids would run out'],
]);

/** Why this system must stay on, or null. */
export function reasonToKeepOn(system: string): string | null {
  if (system.startsWith('redeem')) return 'a token that is not redeemed cannot be saved';
  return ESSENTIAL_SYSTEMS.get(system) ?? null;
}
