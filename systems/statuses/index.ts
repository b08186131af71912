/** What others may use of `statuses`. */
export { applyStatus, broadcastSignal, removeStatus, sendSignal } from './lifecycle.ts';
export { findStatus, shareOf, statOf, statusDef, statusesOn, ticksLeftOf, vitalityShare } from './queries.ts';
export { rebuildAllStats, rebuildStats } from './rebuild-stats.ts';
export { refreshZones } from './refresh-zones.ts';
export { tickStatuses } from './tick-statuses.ts';
export { validateKeptStatus } from './validate.ts';
