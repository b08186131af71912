/** Refuses a saved cauldron that does not hold what was put in, or stands in the wrong place. */
import { impossible, type SavedEntity } from '#systems/core/index.ts';
import { ingredientsOf } from './rules/recipe.ts';

export function validateCauldron({ serial, Cauldron, Owner: owned }: SavedEntity, all: readonly SavedEntity[]): void {
  if (!Cauldron) return;
  if (Cauldron.steeps !== Boolean(owned)) impossible(`cauldron ${serial} steeps only if a building owns it`);
  const added = ingredientsOf(Cauldron.moves);
  const inPot = all.flatMap(({ Owner, Ingredient }) => (Ingredient && Owner?.owner === serial ? [Ingredient.id] : []));
  if (added.sort().join() !== inPot.sort().join()) impossible('what is in the cauldron is not what was put in');
}

export function validateCauldronInUse(entities: readonly SavedEntity[]): void {
  const count = entities.filter(({ InUse }) => InUse).length;
  if (count !== 1) impossible(`it has ${count} entities with InUse instead of one`);
}
