/** Lets the bot play whole runs, and prints how they went: `npm run bench:cellar -- [runs] [--bare] [--gentle]`. */
import { TICKS_PER_SECOND } from '#components/core/time.ts';
import { playRun, shopAtLift } from '#tests/fixtures/cellar.ts';

const count = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 40);
const options = { hasPotions: !process.argv.includes('--bare'), isGentle: process.argv.includes('--gentle') };

const started = process.cpuUsage();
const runs = Array.from({ length: count }, (_, index) => playRun(shopAtLift(`survey-${index}`, options), options));
const microseconds = process.cpuUsage(started).user;

const sum = (valueOf, among = runs) => among.reduce((total, run) => total + valueOf(run), 0);
const won = runs.filter(({ end }) => end && !end.hasFainted);
const mean = (valueOf) => Number((sum(valueOf, won) / won.length).toFixed(1));
const hauled = (run, isWanted) => sum((find) => find.count, run.end.haul.filter(isWanted));

console.log({
  runs: count,
  won: won.length,
  faintedAtDepth: runs.filter(({ end }) => end?.hasFainted).map(({ end }) => end.depth),
  stuck: runs.flatMap(({ end }, index) => (end ? [] : [`survey-${index}`])),
  microsecondsPerTick: Math.round(microseconds / sum(({ ticks }) => ticks)),
  meanOfThoseWon: {
    minutes: mean(({ ticks }) => ticks / TICKS_PER_SECOND / 60),
    commands: mean(({ counts }) => counts.accepted),
    creatures: mean(({ counts }) => counts.creatureDefeated),
    falls: mean(({ counts }) => counts.fell ?? 0),
    keepersFalls: mean(({ counts }) => counts.climbedBack ?? 0),
    pots: mean(({ counts }) => counts.potShattered),
    harmTaken: mean(({ harm }) => harm),
    ingredients: mean((run) => hauled(run, ({ id }) => id !== 'ore' && id !== 'timber')),
    ore: mean((run) => hauled(run, ({ id }) => id === 'ore')),
    timber: mean((run) => hauled(run, ({ id }) => id === 'timber')),
  },
});
