/** A save notes what its ingredients and skills are worth, so that one whose row has gone can be paid for in full. */
import { field } from '#components/define.ts';
import { each } from '#components/entities.ts';
import { PATHS } from '#components/hearth/shapes.ts';
import type { World } from '#components/world.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { priceOfIngredient, PRICES } from '#systems/ingredients/index.ts';
import { changeBalance } from '#systems/trade/index.ts';
import { checkShape } from './check-shape.ts';
import * as z from 'zod/mini';

const worthSchema = z.object({
  ingredients: z.record(z.string(), field.count),
  skills: z.record(z.string(), z.object({ path: z.enum(PATHS), cost: field.count })),
});
export type Worth = z.infer<typeof worthSchema>;

export function worthOf(world: World): Worth {
  const { Ingredient, Run, Practice } = world.components;
  const { ingredients, skills } = world.content;
  const held = each(world, Ingredient).map((item) => Ingredient.id[item]);
  const found = each(world, Run).flatMap((run) => Run.haul[run].map(({ id }) => id));
  const learned = each(world, Practice).flatMap((hearth) => Practice.skills[hearth]);
  const defs = [...held, ...found].flatMap((id) => ingredients.get(id) ?? []);
  return {
    ingredients: Object.fromEntries(defs.map((def) => [def.id, Math.ceil(priceOfIngredient(world, def))])),
    skills: Object.fromEntries(
      learned.flatMap((id) => skills.get(id) ?? []).map(({ id, path, cost }) => [id, { path, cost }]),
    ),
  };
}

/** Saves before format 4 note nothing. */
export const worthIn = (body: Record<string, unknown>): Worth =>
  checkShape(z.object({ worth: z.optional(worthSchema) }), body).worth ?? { ingredients: {}, skills: {} };

/** Its name went with its row, so the id has to do. */
export const readable = (id: string): string => id.replaceAll('-', ' ');

/** At the dearest price if the save noted none. Returns the note for the player. */
export function refundIngredient(world: World, worth: Worth, id: string, count: number): string {
  const price = Object.hasOwn(worth.ingredients, id) ? worth.ingredients[id] : tuned(world, PRICES.rarePrice);
  changeBalance(world, shopOf(world), 'coins', count * price);
  return t('lost.ingredient', { lost: readable(id), refund: count * price, count });
}
