/** Judges an edit by hand as loading would judge the save that it leads to. */
import englishMessages from 'zod/v4/locales/en.js';
import type { Serial } from '#components/core/serial.ts';
import type { Fields } from '#components/define.ts';
import { DEFINITIONS, type World } from '#components/world.ts';
import { causeOfFailure, impossible, SAVED_COMPONENTS, takeSnapshot } from '#systems/core/index.ts';
import { validateAgainstSheets, validateSave } from '#systems/validation/index.ts';

export interface Edit {
  readonly entity: Serial;
  readonly component: string;
  readonly field: string;
  readonly value: unknown;
}

/** Fields that would load with another value, and still break something. */
export const FIXED_FIELDS: ReadonlyMap<string, string> = new Map([
  ['Calendar.tick', 'recordings count by it'],
  ['Tuned.stopped', 'the switches of the systems set it'],
  ['Building.id', 'its stock and offers were made for it; grant the other building instead'],
  ['Dice.streams', 'a generator can be left with no next roll'],
]);

function checkValue(fields: Fields, { component, field, value }: Edit): void {
  const place = `${component}.${field}`;
  if (!Object.hasOwn(fields, field)) impossible(`there is no field ${place}`);
  if (FIXED_FIELDS.has(place)) impossible(`${place} is fixed, because ${FIXED_FIELDS.get(place)}`);
  const { error } = fields[field].safeParse(value, { error: englishMessages().localeError });
  if (!error) return;
  const [{ path, message }] = error.issues;
  impossible(`${[place, ...path].join('.')} cannot hold that (${message})`);
}

/** Why the edit must not be made, or null. */
export function flawInEdit(world: World, edit: Edit): string | null {
  return causeOfFailure(() => {
    const name = SAVED_COMPONENTS.find((candidate) => candidate === edit.component);
    if (name === undefined) impossible(`${edit.component} is not a saved component`);
    checkValue(DEFINITIONS[name].fields, edit);

    // A snapshot's rows are copies, so the world is not touched.
    const snapshot = takeSnapshot(world);
    const row = snapshot.entities.find(({ serial }) => serial === edit.entity)?.[name];
    if (!row) impossible(`entity ${edit.entity} has no ${name}`);
    Object.assign(row, { [edit.field]: edit.value });
    validateSave(snapshot);
    validateAgainstSheets(snapshot, world.content);
  });
}
