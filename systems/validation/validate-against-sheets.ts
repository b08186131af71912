/** Refuses a snapshot that names what its sheets do not have. */
import type { CharmPower } from '#components/charms/rows.ts';
import type { Content } from '#components/core/content.ts';
import { SHEET_OF_FIELD } from '#components/define.ts';
import type { RowOf } from '#components/world.ts';
import { cauldronCharm, pourRecipe } from '#systems/brewing/rules/index.ts';
import { validateRunAgainstSheets } from '#systems/cellar/index.ts';
import { impossible, type Snapshot } from '#systems/core/index.ts';
import { fieldsOf } from './validate-save.ts';

/** With unchanged sheets, anything that they do not know is damage, not history. */
export function validateAgainstSheets({ entities }: Snapshot, content: Content): void {
  for (const entity of entities) {
    for (const { place, schema, value } of fieldsOf(entity)) {
      const sheet = SHEET_OF_FIELD.get(schema);
      if (sheet && !content[sheet].has(value as string)) {
        impossible(`${place} is “${String(value)}”, which is not among the ${sheet}`);
      }
    }
    validateRunAgainstSheets(entity, content);
    const { Offer, Packed, Order, Hearth, serial } = entity;
    if (Packed?.ingredients.some((id) => !content.ingredients.has(id)))
      impossible(`crate ${serial} holds something that no sheet has`);
    if (Hearth?.hand.some((id) => !content.remedies.has(id))) impossible('the hand holds a remedy that no sheet has');
    if (entity.CharmDraft?.ids.some((id) => !content.charms.has(id)))
      impossible('a draft offers a charm that no sheet has');
    if (Offer && !isOnSale(Offer, content)) impossible(`offer ${serial} is not one of the game’s offers`);
    if (Order && !isKnownOrder(Order, content)) impossible(`order ${serial} asks for something that no sheet has`);
  }
  const hung = charmsOnHooks(entities, content);
  const twist = entities.find(({ StagePot }) => StagePot)?.StagePot?.twist;
  for (const { Cauldron, InUse, Muted } of entities) {
    if (
      Cauldron &&
      pourRecipe({ ...Cauldron, muted: Muted?.charms }, content, hung, InUse && twist).log.length <
        Cauldron.moves.length
    ) {
      impossible('the recipe in the cauldron breaks the rules');
    }
  }
}

function charmsOnHooks(entities: Snapshot['entities'], content: Content): CharmPower[] {
  const overcharge = entities.find(({ Overcharge }) => Overcharge)?.Overcharge;
  return entities
    .flatMap(({ Charm, Hung }) => (Charm && Hung && cauldronCharm(content, Charm.id) ? [{ ...Charm, ...Hung }] : []))
    .sort((first, second) => first.order - second.order)
    .map((charm, hook) => ({ ...charm, charge: overcharge?.hook === hook ? overcharge.charge : 0 }));
}

function isOnSale({ id, grants, item, amount }: RowOf<'Offer'>, content: Content): boolean {
  const def = content.offers.get(id);
  if (def) return def.grants === grants && def.item === item && def.amount === amount;
  if (grants === 'ingredient') return amount === 1 && content.ingredients.has(item);
  if (grants === 'boughtCharm') return content.charms.has(item);
  return grants === 'potion' || (grants === 'refund' && content.customers.has(item));
}

export function isKnownOrder({ type, wishes, story, recipe }: RowOf<'Order'>, content: Content): boolean {
  const areWishesKnown = wishes.every((id) => content.wishes.has(id)) && (story === '' || content.stories.has(story));
  return content.potions.has(type) && areWishesKnown && recipe.every((id) => content.ingredients.has(id));
}
