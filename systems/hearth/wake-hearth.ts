/** Each morning yesterday's towers and remedies are cleared away, and the day's cards are drawn. */
import { despawn, each } from '#components/entities.ts';
import type { EventDef } from '#components/hearth/shapes.ts';
import type { World } from '#components/world.ts';
import { spawnEventTower, spawnHearth } from '#prefabs/hearth.ts';
import { diceOfTheDay } from '#systems/core/dice.ts';
import { dayOf, phaseOf, shopOf, tuned } from '#systems/core/queries.ts';
import { between, type Dice, shuffled } from '#systems/core/rules/random.ts';
import { standingOf } from '#systems/regulars/queries.ts';
import { arrangeHearth } from './arranging.ts';
import { grantOwedStatuses } from './owed-statuses.ts';
import { awarenessOf, habitsOf, perkOf, playedToday, usesOf } from './practice.ts';
import { isHearthAwake, isHearthDue, isHearthOff } from './queries.ts';
import { drawCards } from './rules/cards.ts';
import { emptySockets, rebuildAllEnergy, removeTower, syncPermanentTowers } from './towers.ts';

export function wakeHearth(world: World): void {
  if (phaseOf(world) !== 'morning') return;
  const { Hearth } = world.components;
  const shop = shopOf(world);
  const isFirstMorning = !isHearthAwake(world);
  if (isFirstMorning ? !isHearthDue(world) : Hearth.day[shop] === dayOf(world)) return;

  if (isFirstMorning) spawnHearth(world, shop, dayOf(world));
  else passTheNight(world);
  syncPermanentTowers(world);
  const dice = diceOfTheDay(world, 'hearth');
  placeEvents(world, dice, isFirstMorning ? firstEvents(world, dice) : drawEvents(world, dice));
  Hearth.hand[shop] = dealRemedies(world, dice);
  rebuildAllEnergy(world);
  if (isHearthOff(world)) arrangeHearth(world);
}

function passTheNight(world: World): void {
  const { Hearth, EventTower } = world.components;
  const shop = shopOf(world);
  // Yesterday's statuses end, even if no energy flows anew.
  grantOwedStatuses(world, shop);
  for (const remedy of playedToday(world)) despawn(world, remedy);
  for (const tower of each(world, EventTower)) removeTower(world, tower);
  Hearth.day[shop] = dayOf(world);
  Hearth.isTended[shop] = false;
  Hearth.gloom[shop] = Math.max(0, Hearth.gloom[shop] - tuned(world, 'gloomLiftedBySleep') - perkOf(world, 'comfort'));
  if (standingOf(world, Hearth.sweetheart[shop]) !== 'friend') Hearth.sweetheart[shop] = '';
}

/** Nothing comes twice in a week, and nothing at all once the sheets have no towers that could see to it. */
function eventDeck(world: World): EventDef[] {
  if (world.content.towers.size === 0) return [];
  const recent = world.components.Diary.entries[shopOf(world)].flatMap(({ tended, left }) => [...tended, ...left]);
  return [...world.content.events.values()].filter(({ id, day }) => day <= dayOf(world) && !recent.includes(id));
}

function firstEvents(world: World, dice: Dice): EventDef[] {
  const chores = eventDeck(world).filter(({ size }) => size === 'small');
  return drawCards(dice, chores, tuned(world, 'fewestEvents'));
}

/** One heavy thing is enough for any day. */
function drawEvents(world: World, dice: Dice): EventDef[] {
  const fewest = tuned(world, 'fewestEvents');
  const drawn = drawCards(dice, eventDeck(world), between(dice, fewest, Math.max(fewest, tuned(world, 'mostEvents'))));
  const heaviest = drawn.find(({ size }) => size === 'heavy');
  return drawn.filter((event) => event.size !== 'heavy' || event === heaviest);
}

function placeEvents(world: World, dice: Dice, events: readonly EventDef[]): void {
  const sockets = shuffled(dice, emptySockets(world));
  for (const [index, { id }] of events.slice(0, sockets.length).entries()) spawnEventTower(world, sockets[index], id);
}

/** What has helped before comes to mind more readily, up to the practice that a habit takes. */
function dealRemedies(world: World, dice: Dice): string[] {
  const habits = habitsOf(world).map((habit) => world.components.Remedy.id[habit]);
  const familiarity = (id: string) => 1 + Math.min(usesOf(world, id), tuned(world, 'usesForHabit'));
  const deck = [...world.content.remedies.values()]
    .filter(({ id, awareness }) => awareness <= awarenessOf(world) && !habits.includes(id))
    .map(({ id, weight }) => ({ id, weight: weight * familiarity(id) }));
  return drawCards(dice, deck, tuned(world, 'remediesDealt') + perkOf(world, 'cards')).map(({ id }) => id);
}
