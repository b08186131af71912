/** What others may use of `core`. */
export { allow, type ArgumentsOf, command, type CommandRules, serial } from './command.ts';
export { CORE_COMMANDS } from './commands.ts';
export { diceOfTheDay, withDice } from './dice.ts';
export { freeDespawned } from './free-despawned.ts';
export { causeOfFailure, impossible } from './impossible.ts';
export { addNews, setNews } from './news.ts';
export { noteFestival } from './note-festival.ts';
export {
  dayOf,
  isNewDay,
  isOnStage,
  isMarket,
  isPuzzle,
  isSandbox,
  seasonOn,
  isTuned,
  newsOf,
  phaseOf,
  positionOf,
  shopOf,
  tickOf,
} from './queries.ts';
export { type Lookup, SAVED_COMPONENTS, type SavedEntity, type Snapshot, takeSnapshot } from './snapshot.ts';
export { tunable, type Tunable, tuned, tuningTable } from './tunables.ts';
export { hasOpened, isUnlockedEarly, stoppedSystems } from './unlock-queries.ts';
export { during, no, type PlainRefusalReason, type Refusal, unless, type Verdict, wholeNumberFrom } from './verdict.ts';
