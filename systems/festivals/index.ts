/** What others may use of `festivals`. */
export { FESTIVAL_COMMANDS, refuseEntry } from './commands.ts';
export { judgePotions } from './judge-potions.ts';
export { comingFestival, demandsOf, todaysFestival } from './poster-queries.ts';
export { type Prize, prizeFor, redeemPrizes } from './prizes.ts';
export { contestOf, festivalResults, festivalsWon, isContestAhead, judgeOf } from './queries.ts';
export { roundsOutOfReach } from './reach-queries.ts';
export { callJudge, dismissJudge, setStagePot } from './rounds.ts';
export { callOff, runContest } from './run-contest.ts';
export { FESTIVALS } from './tuning.ts';
export { validateContest } from './validate.ts';
