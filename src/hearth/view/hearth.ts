/** The hearth: a summary for the shop's screen, the whole for its own, and the week's review. */
import { each, read } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { refusalOf } from '#systems/commands.ts';
import { phaseOf } from '#systems/core/index.ts';
import {
  eventDef,
  gloomAfter,
  hearthOf,
  isHearthAwake,
  isHearthOff,
  isPowered,
  isReviewDue,
  momentsLeft,
  momentsOf,
  playedToday,
  threadsOf,
} from '#systems/hearth/index.ts';
import { friendsAway, type FriendView, hookChoices, type HookChoiceView } from './choices.ts';
import { type RemedyView, remedyView } from './remedies.ts';
import { type TowerView, towerViews } from './towers.ts';

export interface HearthSummary {
  /** Events that are not powered, while there is still time to power them. */
  readonly waiting: number;
  readonly isTended: boolean;
  readonly gloom: number;
  readonly isReviewDue: boolean;
  readonly skillsToLearn: number;
}

const eventsLeft = (world: World) =>
  each(world, world.components.EventTower).filter((tower) => !isPowered(world, tower));

/** null until it wakes, and for a player who has switched it off. */
export function hearthSummary(world: World): HearthSummary | null {
  if (!isHearthAwake(world) || isHearthOff(world)) return null;
  const { isTended, gloom } = read(world.components.Hearth, hearthOf(world));
  const learnable = [...world.content.skills.keys()].filter((id) => !refusalOf(world, { type: 'learnSkill', id }));
  return {
    waiting: phaseOf(world) === 'morning' ? eventsLeft(world).length : 0,
    isTended,
    gloom,
    isReviewDue: isReviewDue(world),
    skillsToLearn: learnable.length,
  };
}

export interface HearthView {
  readonly towers: readonly TowerView[];
  readonly hand: readonly RemedyView[];
  readonly hooks: readonly HookChoiceView[];
  readonly friendsAway: readonly FriendView[];
  readonly threads: number;
  readonly moments: number;
  readonly momentsLeft: number;
  /** What opening the shop now would make of the gloom; null once it has opened. */
  readonly gloomOnOpening: number | null;
  readonly arrange: ActionView;
  readonly hasDiary: boolean;
}

export function hearthView(world: World): HearthView {
  const { Hearth, EventTower, Diary } = world.components;
  const hearth = hearthOf(world);
  const left = eventsLeft(world).map((tower) => eventDef(world, tower));
  const actsOfCare = each(world, EventTower).length - left.length + playedToday(world).length;
  return {
    towers: towerViews(world),
    hand: Hearth.hand[hearth].map((id) => remedyView(world, id)),
    hooks: hookChoices(world),
    friendsAway: friendsAway(world),
    threads: threadsOf(world),
    moments: momentsOf(world),
    momentsLeft: momentsLeft(world),
    gloomOnOpening: phaseOf(world) === 'morning' ? gloomAfter(world, left, actsOfCare) : null,
    arrange: actionView(world, { type: 'arrangeHearth' }),
    hasDiary: Diary.entries[hearth].length > 0,
  };
}

interface ReviewedDay {
  readonly day: number;
  readonly gloom: number;
  /** Names. */
  readonly tended: readonly string[];
  readonly left: readonly string[];
}

export interface ReviewView {
  readonly days: readonly ReviewedDay[];
  readonly heavyFaced: readonly string[];
  readonly favourites: Readonly<Record<'remedy' | 'station', { readonly name: string; readonly days: number } | null>>;
}

type Named = ReadonlyMap<string, { readonly name: string }>;

const namesIn = (sheet: Named, ids: readonly string[]) => ids.flatMap((id) => sheet.get(id)?.name ?? []);

function commonest(names: readonly string[]): ReviewView['favourites']['remedy'] {
  const tallies = names.map((name) => ({ name, days: names.filter((other) => other === name).length }));
  return tallies.sort((first, second) => second.days - first.days).at(0) ?? null;
}

export function reviewView(world: World): ReviewView {
  const { events, remedies, towers } = world.content;
  const entries = world.components.Diary.entries[hearthOf(world)];
  const all = (list: 'tended' | 'remedies' | 'stations') => entries.flatMap((entry) => entry[list]);
  const heavy = all('tended').filter((id) => events.get(id)?.size === 'heavy');
  return {
    days: entries.map(({ day, gloom, tended, left }) => ({
      day,
      gloom,
      tended: namesIn(events, tended),
      left: namesIn(events, left),
    })),
    heavyFaced: namesIn(events, heavy),
    favourites: {
      remedy: commonest(namesIn(remedies, all('remedies'))),
      station: commonest(namesIn(towers, all('stations'))),
    },
  };
}
