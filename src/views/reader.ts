/** Views that are built only when asked for. */
import type { Command } from '#components/data/commands.ts';
import { rowOf } from '#components/data/content.ts';
import type { Move, Recipe } from '#components/data/mix.ts';
import type { Serial } from '#components/data/serial.ts';
import { find } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { refusalOf } from '#queries/refusals.ts';
import { bookView } from './book.ts';
import { deskView } from './desk.ts';
import { forecastOf } from './forecast.ts';
import { hearthView, reviewView } from './hearth.ts';
import { ingredientView } from './ingredient.ts';
import { lossesFrom } from './losses.ts';
import { recipeFits, recipeView, stepView } from './recipes.ts';
import { skillsView } from './remedies.ts';
import { hearthPreview } from './towers.ts';

export function createReader(currentWorld: () => World) {
  const content = () => currentWorld().content;
  return {
    content,
    book: () => bookView(currentWorld()),
    desk: () => deskView(currentWorld()),
    hearth: () => hearthView(currentWorld()),
    hearthPreview: (command: Command) => hearthPreview(currentWorld(), command),
    skills: () => skillsView(currentWorld()),
    review: () => reviewView(currentWorld()),
    forecast: () => forecastOf(currentWorld()),
    losses: (command: Command) => lossesFrom(currentWorld(), command),
    refusal: (command: Command) => refusalOf(currentWorld(), command),
    ingredient: (id: string) => ingredientView(rowOf(content().ingredients, id)),
    customer: (id: string) => rowOf(content().customers, id),
    story: (id: string) => rowOf(content().stories, id),
    errand: (id: string) => rowOf(content().errands, id),
    recipe: (recipe: Recipe) => recipeView(currentWorld(), recipe),
    step: (move: Move) => stepView(content(), move),
    fits(serial: Serial, recipe: Recipe): boolean {
      const world = currentWorld();
      const customer = find(world, serial, world.components.Order);
      return customer !== undefined && recipeFits(world, customer, recipe);
    },
  };
}

export type Reader = ReturnType<typeof createReader>;
