/** Views that are built only when asked for. */
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Move, Recipe, StepEdit } from '#components/effects/mix.ts';
import { find } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { bookView } from '#src/book/view/book.ts';
import { editView, type MoveView } from '#src/brewing/view/moves.ts';
import { recipeFits, recipeView, stepView } from '#src/brewing/view/recipes.ts';
import { stripSteps } from '#src/brewing/view/strip.ts';
import { boardView } from '#src/calendar/view/board.ts';
import { endingView } from '#src/calendar/view/ending.ts';
import { forecastOf } from '#src/calendar/view/forecast.ts';
import { charmView } from '#src/charms/view/card.ts';
import { collectionView } from '#src/charms/view/collection.ts';
import { drawerView } from '#src/charms/view/drawer.ts';
import { deskView } from '#src/desk/view/desk.ts';
import { sealsView } from '#src/desk/view/seals.ts';
import { resultViews } from '#src/festivals/view/festival.ts';
import { hearthView, reviewView } from '#src/hearth/view/hearth.ts';
import { skillsView } from '#src/hearth/view/remedies.ts';
import { hearthPreview } from '#src/hearth/view/towers.ts';
import { ingredientView } from '#src/ingredients/view/ingredient.ts';
import { pantryView } from '#src/pantry/view/pantry.ts';
import { ranksView } from '#src/renown/view/ranks.ts';
import { storyView } from '#src/story/view/story.ts';
import { pouredHere } from '#systems/brewing/index.ts';
import { type Command, refusalOf } from '#systems/commands.ts';
import { lossesFrom } from './losses.ts';

export function createReader(currentWorld: () => World) {
  const content = () => currentWorld().content;
  return {
    content,
    book: () => bookView(currentWorld()),
    ranks: () => ranksView(currentWorld()),
    board: (extra: readonly string[]) => boardView(currentWorld(), extra),
    ending: () => endingView(currentWorld()),
    storySoFar: () => storyView(currentWorld()),
    pantry: () => pantryView(currentWorld()),
    festivals: () => resultViews(currentWorld()),
    desk: () => deskView(currentWorld()),
    seals: () => sealsView(currentWorld()),
    drawer: () => drawerView(currentWorld()),
    collection: () => collectionView(currentWorld()),
    charm: (id: string) => charmView(content(), { id, strength: 1 }),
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
    steps: (recipe: Recipe) => stripSteps(content(), pouredHere(currentWorld(), recipe).log),
    step: (move: Move) => stepView(content(), move),
    edit(edit: StepEdit, orderOf: Serial | undefined): MoveView {
      const world = currentWorld();
      const customer = orderOf === undefined ? undefined : find(world, orderOf, world.components.Order);
      return editView(world, { customer, picked: null }, 'dragged', edit);
    },
    fits(serial: Serial, recipe: Recipe): boolean {
      const world = currentWorld();
      const customer = find(world, serial, world.components.Order);
      return customer !== undefined && recipeFits(world, customer, recipe);
    },
  };
}

export type Reader = ReturnType<typeof createReader>;
