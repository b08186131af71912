/** What others may use of `hearth`. */
export { chargeHook } from './charge-hook.ts';
export { chooseSweetheart } from './choose-sweetheart.ts';
export { HEARTH_COMMANDS } from './commands.ts';
export { flowEnergy } from './flow-energy.ts';
export { layOutMantel } from './lay-out-mantel.ts';
export { learnSkills } from './learn-skills.ts';
export { morningNow, type MorningNow } from './morning-queries.ts';
export { noteCharges } from './note-charges.ts';
export { playRemedies } from './play-remedies.ts';
export { powerStations } from './power-stations.ts';
export {
  awarenessOf,
  habitRoomOf,
  habitsOf,
  isReviewDue,
  momentsLeft,
  momentsOf,
  playedToday,
  remedyDef,
  threadsOf,
  usesOf,
} from './practice-queries.ts';
export {
  eventDef,
  friendsOf,
  gloomAfter,
  gloomOf,
  hearthOf,
  isEventTower,
  isHearthAwake,
  isHearthOff,
  isPowered,
  permanentTowerDef,
  poweredStations,
  isFreeToCourt,
  rowForRegular,
  STATION_PARTS,
  towerOfRegular,
} from './queries.ts';
export { settleHearth } from './settle-hearth.ts';
export { cutOverstretchedThreads, rebuildAllEnergy, removeTower, syncPermanentTowers } from './towers.ts';
export { HEARTH } from './tuning.ts';
export { validateHearth } from './validate.ts';
export { wakeHearth } from './wake-hearth.ts';
export { chargesOf, chargingOf } from './charge-queries.ts';
