/** Finds unknown facts and rewards, and scenes that can never be played. The game plays on without them. */
import { ENTRANTS, FESTIVALS_IN_CAMPAIGN } from '#components/festivals/shapes.ts';
import type { SceneDef } from '#components/story/rows.ts';
import { factOfCourting, factOfMeeting, factOfPlace } from '#components/story/shapes.ts';
import type { Fault, Place } from '#src/content/faults.ts';
import { type AnySheet, checkReference, checkUnlessRemoved, placeOf, removedFrom } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';
import { oneTo } from '#systems/core/rules/index.ts';
import { closestWord, didYouMean } from '#systems/effects/rules/index.ts';

/** A pack may remove a row without minding the story: what waits for it is just never played. */
export const idsEverIn = (sheet: AnySheet): string[] => [...sheet.rowNumbers.keys(), ...removedFrom(sheet)];

/** Those that play can bring about whatever scenes there are. */
function factsOfPlay({ customers }: Sheets): string[] {
  const weeks = oneTo(FESTIVALS_IN_CAMPAIGN);
  return [
    ...idsEverIn(customers).flatMap((id) => [factOfMeeting(id), factOfCourting(id)]),
    ...weeks.flatMap((week) => ENTRANTS.map((_, index) => factOfPlace(week, index + 1))),
  ];
}

export const everyFact = (sheets: Sheets): string[] => [
  ...factsOfPlay(sheets),
  ...[sheets.scenes, sheets.outcomes, sheets.stories].flatMap(idsEverIn),
];

export const unknownFact = (fact: string, facts: readonly string[]): string =>
  `No fact is called "${fact}".${didYouMean(closestWord(fact, facts))}`;

export function* checkStory(sheets: Sheets): Iterable<Fault> {
  const { scenes, outcomes, stories, towers, customers, charms, wishes } = sheets;
  if (![scenes, outcomes, stories, customers].every(({ isWhole }) => isWhole)) return;
  const facts = everyFact(sheets);
  function* checkFact(place: Place, fact: string): Iterable<Fault> {
    if (fact !== '' && !facts.includes(fact)) yield { ...place, message: unknownFact(fact, facts) };
  }
  for (const { id, thread, needs } of scenes.rows.values()) {
    yield* checkUnlessRemoved(placeOf(scenes, id, 'thread'), thread, customers);
    for (const { fact } of needs) yield* checkFact(placeOf(scenes, id, 'needs'), fact);
  }
  for (const sheet of [scenes, outcomes]) {
    for (const id of sheet.rows.keys()) {
      const others = [scenes, outcomes, stories].filter((other) => other !== sheet && other.rowNumbers.has(id));
      for (const { file } of others)
        yield {
          ...placeOf(sheet, id, 'id'),
          message: `${file} has this id too, and both would be one fact. Rename it.`,
        };
    }
  }
  for (const { id, of, after, customer, charm, wish } of outcomes.rows.values()) {
    const at = (column: string) => placeOf(outcomes, id, column);
    yield* checkReference(at('of'), of, scenes, [...removedFrom(scenes), ...idsEverIn(stories)]);
    yield* checkUnlessRemoved(at('after'), after, scenes);
    yield* checkUnlessRemoved(at('customer'), customer, customers);
    yield* checkUnlessRemoved(at('charm'), charm, charms);
    yield* checkUnlessRemoved(at('wish'), wish, wishes);
  }
  for (const { id, after } of stories.rows.values())
    yield* checkUnlessRemoved(placeOf(stories, id, 'after'), after, scenes);
  for (const { id, after } of towers.rows.values()) yield* checkFact(placeOf(towers, id, 'after'), after);
  yield* findUnplayable(sheets, facts);
}

/** The first day on which each fact could be known. One that is missing never can. */
function firstDays(sheets: Sheets, facts: readonly string[]): Map<string, number> {
  const { scenes, outcomes, stories } = sheets;
  const given = [...factsOfPlay(sheets), ...[scenes, outcomes, stories].flatMap(removedFrom)];
  const days = new Map(given.map((fact) => [fact, 1]));
  // An unknown fact has been reported already.
  const dayAfter = (needed: readonly string[]) =>
    Math.max(1, ...needed.filter((fact) => facts.includes(fact)).map((fact) => days.get(fact) ?? Infinity));
  const parts = [...stories.rows.values()];
  for (let known = -1; known < days.size; ) {
    known = days.size;
    const note = (id: string, day: number, lastDay = Infinity) => day < Infinity && day <= lastDay && days.set(id, day);
    for (const scene of scenes.rows.values()) {
      const needed = scene.needs.filter(({ isKnown }) => isKnown).map(({ fact }) => fact);
      if (!contradictsItself(scene, sheets))
        note(scene.id, Math.max(scene.day, dayAfter(needed)), scene.lastDay ?? Infinity);
    }
    for (const { id, of } of outcomes.rows.values()) note(id, dayAfter([of]));
    for (const { id, customer, part, after } of parts) {
      const earlier = parts.filter((other) => other.customer === customer && other.part < part);
      note(id, dayAfter([after, ...earlier.map((other) => other.id)]));
    }
  }
  return days;
}

/** It needs a fact and its opposite, or two sides of one choice. */
function contradictsItself({ needs }: SceneDef, { outcomes }: Sheets): boolean {
  const needed = new Set(needs.filter(({ isKnown }) => isKnown).map(({ fact }) => fact));
  const choices = [...needed].flatMap((fact) => outcomes.rows.get(fact)?.of ?? []);
  return new Set(choices).size < choices.length || needs.some(({ fact, isKnown }) => !isKnown && needed.has(fact));
}

function* findUnplayable(sheets: Sheets, facts: readonly string[]): Iterable<Fault> {
  const days = firstDays(sheets, facts);
  for (const id of sheets.scenes.rows.keys()) {
    if (days.has(id)) continue;
    const message = 'This scene can never be played: its needs cannot all be met by its last day.';
    yield { ...placeOf(sheets.scenes, id, 'needs'), message };
  }
}
