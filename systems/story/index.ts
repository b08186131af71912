/** What others may use of `story`. */
export { callScenes, lineUpScenes } from './call-scenes.ts';
export { STORY_COMMANDS } from './commands.ts';
export { endScenes } from './end-scenes.ts';
export { decideByPotion, wayOf } from './facts.ts';
export {
  epiloguesOf,
  factsOf,
  isDecided,
  isTold,
  knows,
  outcomeFor,
  outcomesOf,
  outcomesShown,
  piecesOf,
  scenesDue,
} from './queries.ts';
export { STORY } from './tuning.ts';
