/** Refuses a snapshot that is well-formed but could never have come from play. */
import type { Serial } from '#components/core/serial.ts';
import { field } from '#components/define.ts';
import { DEFINITIONS } from '#components/world.ts';
import { validateCauldron, validateCauldronInUse } from '#systems/brewing/index.ts';
import { validateCellar } from '#systems/cellar/index.ts';
import { impossible, type Lookup, SAVED_COMPONENTS, type SavedEntity, type Snapshot } from '#systems/core/index.ts';
import { validateCustomer, validatePurchase } from '#systems/customers/index.ts';
import { validateDesk } from '#systems/desk/index.ts';
import { validateContest } from '#systems/festivals/index.ts';
import { validateHearth } from '#systems/hearth/index.ts';
import { validateKeptStatus } from '#systems/statuses/index.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';
import { checkCounts, checkPlacement } from './placement.ts';

/** Every field of a saved entity, with the schema that declares it. */
export function* fieldsOf(entity: SavedEntity) {
  for (const name of SAVED_COMPONENTS) {
    const row: Record<string, unknown> | undefined = entity[name];
    if (!row) continue;
    for (const [key, schema] of Object.entries(DEFINITIONS[name].fields)) {
      yield { place: `${name}.${key} of entity ${entity.serial}`, schema, value: row[key] };
    }
  }
}

export function validateSave({ entities, nextSerial }: Snapshot): void {
  const lookup: Lookup = new Map(entities.map((entity) => [entity.serial, entity]));
  if (lookup.size < entities.length) impossible('two entities have the same serial number');
  checkCounts(entities);
  validateCellar(entities);
  validateContest(entities);
  validateCauldronInUse(entities);

  for (const entity of entities) {
    if (entity.serial >= nextSerial) impossible(`entity ${entity.serial} has a serial number not yet given out`);
    checkReferences(entity, lookup);
    checkPlacement(entity, lookup);
    validateCustomer(entity, entities);
    validatePurchase(entity, lookup);
    validateKeptStatus(entity, lookup);
    validateCauldron(entity, entities);
    checkTuning(entity);
    validateDesk(entity);
  }
  validateHearth(entities);
}

function checkReferences(entity: SavedEntity, lookup: Lookup): void {
  for (const { place, schema, value } of fieldsOf(entity)) {
    const isReference = schema === field.entity || (schema === field.optionalEntity && value !== null);
    if (isReference && !lookup.has(value as Serial)) {
      impossible(`${place} points to entity ${String(value)}, which does not exist`);
    }
  }
}

function checkTuning({ Tuning }: SavedEntity): void {
  for (const [name, value] of Object.entries(Tuning?.overrides ?? {})) {
    const key = TUNING_KEYS.find((known) => known === name);
    if (key === undefined) impossible(`no tunable is called ${name}`);
    if (value > TUNING[key].max) impossible(`${key} is tuned to ${value}, past its limit`);
  }
}
