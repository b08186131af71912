/** Finds names of models and icons that do not exist. The game would draw a stand-in. */
import { ICON_SOURCES } from '#components/core/icons.ts';
import { BOTTLES, LOOKS } from '#components/core/looks.ts';
import { KEEPSAKES } from '#components/story/shapes.ts';
import { closestWord, didYouMean, listChoices, quoted } from '#systems/effects/rules/index.ts';
import type { Fault } from './faults.ts';
import type { Sheet } from './read-sheet.ts';
import { placeOf } from './references.ts';
import type { Sheets } from './sheet-list.ts';

function* checkNames<Column extends string>(
  sheet: Sheet<Record<Column, string>>,
  column: Column,
  known: readonly string[],
): Iterable<Fault> {
  for (const [id, { [column]: name }] of sheet.rows) {
    if (name === '' || known.includes(name)) continue;
    const advice = didYouMean(closestWord(name, known)) || ` Use ${listChoices(known)}.`;
    yield { ...placeOf(sheet, id, column), message: `No ${column} is called ${quoted(name)}.${advice}` };
  }
}

export function findMissingArt({ customers, statuses, potions, events, remedies, outcomes }: Sheets): Fault[] {
  return [
    ...checkNames(customers, 'look', LOOKS),
    ...checkNames(statuses, 'icon', Object.keys(ICON_SOURCES)),
    ...[events, remedies].flatMap((cards) => [...checkNames(cards, 'icon', Object.keys(ICON_SOURCES))]),
    ...checkNames(outcomes, 'keepsake', KEEPSAKES),
    ...checkNames(potions, 'bottle', BOTTLES),
  ];
}
