/** Refuses a snapshot that is well-formed but could never have come from play. */
import type { Serial } from '#components/core/serial.ts';
import type { CustomerState } from '#components/customers.ts';
import { field } from '#components/define.ts';
import { type ComponentName, DEFINITIONS } from '#components/world.ts';
import { ingredientsOf } from '#systems/brewing/rules/recipe.ts';
import { CELLAR_COMES_WITH, CELLAR_KINDS, CELLAR_OWNED_BY, checkCellar } from '#systems/cellar/validate.ts';
import { impossible } from '#systems/core/impossible.ts';
import { SAVED_COMPONENTS, type SavedEntity, type Snapshot } from '#systems/core/snapshot.ts';
import { checkDesk } from '#systems/desk/validate.ts';
import { checkHearth } from '#systems/hearth/validate.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';

type Table = Partial<Record<ComponentName, readonly ComponentName[]>>;
type Lookup = ReadonlyMap<Serial, SavedEntity>;

const ONE_OF_EACH: readonly ComponentName[] = ['Shop', 'InUse', 'Supplier'];

/** What an entity is. It is exactly one of these, or else a bare zone. */
export const KINDS: readonly ComponentName[] = [
  'Shop',
  'Cauldron',
  'Supplier',
  'Building',
  'Delivery',
  'Customer',
  'Regular',
  'Offer',
  'Cost',
  'Ingredient',
  'Potion',
  'Status',
  'Charm',
  'Tower',
  'Remedy',
  ...CELLAR_KINDS,
];

const COMES_WITH: Table = {
  Shop: ['Calendar', 'Dice', 'Tuning', 'Ledger', 'Arrivals', 'Stock', 'BaseStats', 'Book', 'Campaign'],
  Tuned: ['Shop'],
  Tablet: ['Shop'],
  Desk: ['Shop'],
  Hearth: ['Shop', 'Practice', 'Diary'],
  HearthOff: ['Shop'],
  LaidByHand: ['Hearth'],
  News: ['Shop'],
  Practice: ['Hearth'],
  Diary: ['Hearth'],
  PermanentTower: ['Tower'],
  EventTower: ['Tower'],
  Link: ['Tower'],
  Charmed: ['Potion'],
  CharmOrder: ['Regular'],
  InUse: ['Cauldron'],
  PouredOver: ['Cauldron'],
  Customer: ['BaseStats', 'Vitality', 'Stock'],
  Order: ['Customer'],
  Quote: ['Order'],
  Bill: ['Order'],
  Route: ['Customer', 'Position'],
  Zone: ['Position'],
  Transaction: ['Offer'],
  ...CELLAR_COMES_WITH,
};

/** Who may own what. Smoke, gas and a second cauldron aside, nothing else has an owner, so there can be no ring. */
const OWNED_BY: Table = {
  Ingredient: ['Shop', 'Cauldron', 'Delivery'],
  Potion: ['Shop', 'Customer'],
  Offer: ['Supplier', 'Building', 'Customer', 'Potion'],
  Cost: ['Offer'],
  Charm: ['Shop'],
  Remedy: ['Tower'],
  Status: ['Shop', 'Customer', 'Keeper', 'Creature'],
  ...CELLAR_OWNED_BY,
};

const STATES_WITH_AN_ORDER: readonly CustomerState[] = ['ordering', 'waiting', 'collecting', 'away'];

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
  for (const name of ONE_OF_EACH) {
    const count = entities.filter((entity) => entity[name]).length;
    if (count !== 1) impossible(`it has ${count} entities with ${name} instead of one`);
  }
  checkCellar(entities);

  for (const entity of entities) {
    if (entity.serial >= nextSerial) impossible(`entity ${entity.serial} has a serial number not yet given out`);
    checkReferences(entity, lookup);
    validatePlacement(entity, lookup);
    checkCustomer(entity, entities);
    checkPurchase(entity, lookup);
    checkKeptStatus(entity, lookup);
    checkCauldron(entity, entities);
    checkTuning(entity);
    checkDesk(entity);
  }
  checkHearth(entities);
}

function checkReferences(entity: SavedEntity, lookup: Lookup): void {
  for (const { place, schema, value } of fieldsOf(entity)) {
    const isReference = schema === field.entity || (schema === field.optionalEntity && value !== null);
    if (isReference && !lookup.has(value as Serial)) {
      impossible(`${place} points to entity ${String(value)}, which does not exist`);
    }
  }
}

function ownersOf(
  { Cauldron, Underground }: SavedEntity,
  kind: ComponentName | undefined,
): readonly ComponentName[] | undefined {
  if (kind === undefined) return [Underground ? 'Floor' : 'Cauldron'];
  return Cauldron?.steeps ? ['Building'] : OWNED_BY[kind];
}

function validatePlacement(entity: SavedEntity, lookup: Lookup): void {
  for (const name of SAVED_COMPONENTS.filter((candidate) => entity[candidate])) {
    const lacking = COMES_WITH[name]?.find((needed) => !entity[needed]);
    if (lacking) impossible(`entity ${entity.serial} has ${name} but no ${lacking}`);
  }

  const kinds = KINDS.filter((name) => entity[name]);
  if (kinds.length > 1) impossible(`entity ${entity.serial} has both ${kinds[0]} and ${kinds[1]}`);
  if (kinds.length === 0 && !entity.Zone) impossible(`entity ${entity.serial} is nothing that the game knows`);

  const owner = entity.Owner && lookup.get(entity.Owner.owner);
  const owners = ownersOf(entity, kinds[0]);
  if (!owners && owner) impossible(`${kinds[0]} ${entity.serial} has an owner`);
  if (owners && !owners.some((name) => owner?.[name])) {
    impossible(`${kinds[0] ?? 'Zone'} ${entity.serial} is not owned by a ${owners.join(' or ')}`);
  }
}

function checkCustomer({ serial, Customer, Order, Position, Bill }: SavedEntity, all: readonly SavedEntity[]): void {
  if (!Customer) return;
  const { state, outcome } = Customer;
  const needsOrder = STATES_WITH_AN_ORDER.includes(state) || outcome === 'returning';
  if (needsOrder && !Order) impossible(`customer ${serial} is ${state} with no order`);
  if ((state === 'away') === Boolean(Position))
    impossible(`customer ${serial} is ${state}, but not in the right place`);
  if (Bill && !all.some((entity) => entity.Transaction?.payer === serial)) {
    impossible(`customer ${serial} has a bill for nothing`);
  }
}

/** Only a customer's payment spans the end of a tick. */
function checkPurchase({ serial, Offer, Transaction }: SavedEntity, lookup: Lookup): void {
  if (!Offer || (Offer.grants !== 'potion' && !Transaction)) return;
  const bill = Transaction && lookup.get(Transaction.payer)?.Bill;
  if (Offer.grants !== 'potion' || bill?.total !== Offer.amount) impossible(`purchase ${serial} matches no bill`);
}

function checkKeptStatus({ serial, Status, Owner }: SavedEntity, lookup: Lookup): void {
  const aura = Status?.keptBy && lookup.get(Status.keptBy);
  if (aura && (!aura.Status || aura.Owner?.owner !== Owner?.owner || aura.serial >= serial)) {
    impossible(`status ${serial} is not kept by an older status of the same holder`);
  }
}

function checkCauldron({ serial, Cauldron }: SavedEntity, all: readonly SavedEntity[]): void {
  if (!Cauldron) return;
  const added = ingredientsOf(Cauldron.moves);
  const inPot = all.flatMap(({ Owner, Ingredient }) => (Ingredient && Owner?.owner === serial ? [Ingredient.id] : []));
  if (added.sort().join() !== inPot.sort().join()) impossible('what is in the cauldron is not what was put in');
}

function checkTuning({ Tuning }: SavedEntity): void {
  for (const key of TUNING_KEYS) {
    const value = Tuning?.overrides[key];
    if (value !== undefined && value > TUNING[key].max) impossible(`${key} is tuned to ${value}, past its limit`);
  }
}
