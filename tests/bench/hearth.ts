/**
 * `npm run bench:hearth [seeds]`: a layout by hand against "Arrange for me". Only the mornings are played, with no
 * customers, and both keepers learn skills, keep habits and court alike. See docs/developers/balance.md.
 */
import { spawnBuilding } from '#prefabs/trade.ts';
import { printTable, showProgress } from '#src/cli/output.ts';
import { loadContentFromDisk } from '#src/content/from-disk.ts';
import { haveHearthArranged, tendHearth } from '#src/hearth/bot.ts';
import { dayOf } from '#systems/core/queries.ts';
import { chargesOf } from '#systems/hearth/charge-queries.ts';
import { morningNow } from '#systems/hearth/morning-queries.ts';
import { isEventTower, isPowered, towerDef } from '#systems/hearth/queries.ts';
import { worthOf } from '#systems/hearth/rules/layout.ts';
import { TUNING } from '#systems/tuning.ts';
import { passDay } from '#tests/fixtures/hearth.ts';
import { play, shopWith, wait } from '#tests/fixtures/world.ts';
import { howMany, percent, sum } from './figures.ts';

const DEFAULT_SEEDS = 10;
const [FIRST_DAY, LAST_DAY] = [TUNING.hearthDay.value, 28];
/** About when a campaign gains its stations. A friend is made every second day. */
const BUILT_ON = { [FIRST_DAY]: 'planter', 10: 'incense-burner', 14: 'cold-box', 18: 'second-cauldron' };

const content = loadContentFromDisk();
const regulars = [...content.customers.values()].filter(({ regular }) => regular);

function outcomeOf(world) {
  const { morning, layout, towers } = morningNow(world, Infinity);
  const dark = towers.filter((tower) => !isPowered(world, tower));
  return {
    worth: worthOf(morning, layout),
    charges: chargesOf(world),
    chores: dark.filter((tower) => isEventTower(world, tower)).length,
    stations: dark.filter((tower) => towerDef(world, tower).kind === 'station').length,
  };
}

function playMornings(seed, layOut) {
  const world = shopWith({ content, seed, day: FIRST_DAY - 1, phase: 'evening' });
  const mornings = [];
  play(world, { type: 'sleep' });
  while (dayOf(world) <= LAST_DAY) {
    const day = dayOf(world);
    const friend = regulars[(day - FIRST_DAY) / 2];
    if (BUILT_ON[day]) spawnBuilding(world, content.buildings.get(BUILT_ON[day]));
    if (friend) play(world, { type: 'setBond', regular: friend.id, bond: day < 17 ? 80 : 100 });
    wait(world, 0.1);
    for (let next = tendHearth(world, layOut); next; next = tendHearth(world, layOut)) play(world, next);
    mornings.push(outcomeOf(world));
    passDay(world);
    if (dayOf(world) === day) throw new Error(`Day ${day} did not pass.`);
  }
  return mornings;
}

const seeds = Array.from({ length: Number(process.argv[2] ?? DEFAULT_SEEDS) }, (_, index) => `survey-${index + 1}`);
const [byHand, arranged] = [undefined, haveHearthArranged].map((layOut) =>
  seeds.flatMap((seed) => {
    showProgress(`${seed}…`);
    return playMornings(seed, layOut);
  }),
);
showProgress('');

const total = (mornings, field) => sum(mornings.map((morning) => morning[field]));
const mean = (field) => [byHand, arranged].map((mornings) => (total(mornings, field) / mornings.length).toFixed(2));
printTable(
  [`Mean of ${byHand.length} mornings`, 'By hand', 'Arrange for me'],
  [
    ['Charges on the hook', ...mean('charges')],
    ['Events left short', ...mean('chores')],
    ['Stations left short', ...mean('stations')],
    ['Worth, as the sheets count it', ...mean('worth')],
  ],
);
const wins = howMany(byHand, (morning, index) => morning.worth > arranged[index].worth);
console.log(`\nArranging gets ${percent(total(arranged, 'worth') / total(byHand, 'worth'))} of the worth.`);
console.log(`The layout by hand is better on ${wins} mornings.`);
