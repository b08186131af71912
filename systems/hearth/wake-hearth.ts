/** Each morning yesterday's towers and remedies are cleared away, and the day's cards are drawn. */
import { despawn, each } from '#components/entities.ts';
import type { EventDef } from '#components/hearth/shapes.ts';
import type { World } from '#components/world.ts';
import { spawnEventTower, spawnHearth } from '#prefabs/hearth.ts';
import { dayOf, diceOfTheDay, phaseOf, tuned } from '#systems/core/index.ts';
import { between, type Dice, shuffled } from '#systems/core/rules/index.ts';
import { standingOf } from '#systems/regulars/index.ts';
import { arrangeHearth } from './arranging.ts';
import { grantOwedStatuses } from './owed-statuses.ts';
import { awarenessOf, habitsOf, perkOf, playedToday, usesOf } from './practice-queries.ts';
import { hearthOf, isHearthAwake, isHearthDue, isHearthOff } from './queries.ts';
import { drawCards } from './rules/cards.ts';
import { emptySockets, rebuildAllEnergy, removeTower, syncPermanentTowers } from './towers.ts';
import { HEARTH } from './tuning.ts';

export function wakeHearth(world: World): void {
  if (phaseOf(world) !== 'morning') return;
  const { Hearth } = world.components;
  const isFirstMorning = !isHearthAwake(world);
  if (isFirstMorning ? !isHearthDue(world) : Hearth.day[hearthOf(world)] === dayOf(world)) return;

  if (isFirstMorning) spawnHearth(world, dayOf(world));
  else passTheNight(world);
  syncPermanentTowers(world);
  const dice = diceOfTheDay(world, 'hearth');
  placeEvents(world, dice, isFirstMorning ? firstEvents(world, dice) : drawEvents(world, dice));
  Hearth.hand[hearthOf(world)] = dealRemedies(world, dice);
  rebuildAllEnergy(world);
  if (isHearthOff(world)) arrangeHearth(world);
}

function passTheNight(world: World): void {
  const { Hearth, EventTower } = world.components;
  const hearth = hearthOf(world);
  // Yesterday's statuses end, even if no energy flows anew.
  grantOwedStatuses(world, hearth);
  for (const remedy of playedToday(world)) despawn(world, remedy);
  for (const tower of each(world, EventTower)) removeTower(world, tower);
  Hearth.day[hearth] = dayOf(world);
  Hearth.isTended[hearth] = false;
  Hearth.gloom[hearth] = Math.max(
    0,
    Hearth.gloom[hearth] - tuned(world, HEARTH.gloomLiftedBySleep) - perkOf(world, 'comfort'),
  );
  if (standingOf(world, Hearth.sweetheart[hearth]) !== 'friend') Hearth.sweetheart[hearth] = '';
}

/** Nothing comes twice in a week, and nothing at all once the sheets have no towers that could see to it. */
function eventDeck(world: World): EventDef[] {
  if (world.content.towers.size === 0) return [];
  const recent = world.components.Diary.entries[hearthOf(world)].flatMap(({ tended, left }) => [...tended, ...left]);
  return [...world.content.events.values()].filter(({ id, day }) => day <= dayOf(world) && !recent.includes(id));
}

function firstEvents(world: World, dice: Dice): EventDef[] {
  const chores = eventDeck(world).filter(({ size }) => size === 'small');
  return drawCards(dice, chores, tuned(world, HEARTH.fewestEvents));
}

/** One heavy thing is enough for any day. */
function drawEvents(world: World, dice: Dice): EventDef[] {
  const fewest = tuned(world, HEARTH.fewestEvents);
  const drawn = drawCards(
    dice,
    eventDeck(world),
    between(dice, fewest, Math.max(fewest, tuned(world, HEARTH.mostEvents))),
  );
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
  const familiarity = (id: string) => 1 + Math.min(usesOf(world, id), tuned(world, HEARTH.usesForHabit));
  const deck = [...world.content.remedies.values()]
    .filter(({ id, awareness }) => awareness <= awarenessOf(world) && !habits.includes(id))
    .map(({ id, weight }) => ({ id, weight: weight * familiarity(id) }));
  return drawCards(dice, deck, tuned(world, HEARTH.remediesDealt) + perkOf(world, 'cards')).map(({ id }) => id);
}
