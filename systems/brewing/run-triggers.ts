/** Answers a cauldron's BrewIntent: reads the mix, runs the pure step and its triggers, writes the mix back. */
import { CAULDRON } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import { toTicks } from '#components/core/time.ts';
import type { Mix, Move, Recipe } from '#components/effects/mix.ts';
import { attach, childrenOf, despawn, detach, each, serialOf, setOwner, takeAll } from '#components/entities.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import { spawnCloud } from '#prefabs/places.ts';
import { isSandbox, shopOf, tuned } from '#systems/core/index.ts';
import { tasteOf } from '#systems/effects/rules/index.ts';
import { findIngredient } from '#systems/ingredients/index.ts';
import { broadcastSignal } from '#systems/statuses/index.ts';
import { changeBalance, noteInLedger } from '#systems/trade/index.ts';
import { potCharms } from './hung-charm-queries.ts';
import { brewsPouredOver, outcomeOf, pouredHere, recipeIn, withinReach } from './queries.ts';
import { brewToRestore } from './refusals.ts';
import { ingredientsOf, isSameRecipe } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

type Undone = RowOf<'Cauldron'>['undone'];

const POURS_REMEMBERED = 20;

export function runTriggers(world: World): void {
  const { Cauldron, BrewIntent, Contents } = world.components;
  const isOneNew = each(world, Contents).length < each(world, Cauldron).length;
  if (isOneNew) rebuildContents(world);

  for (const [cauldron, { step }] of takeAll(world, BrewIntent)) {
    if (step.type === 'brew') bottle(world, cauldron);
    else if (step.type === 'undo') undo(world, cauldron);
    else if (step.type === 'redo') redo(world, cauldron);
    else if (step.type === 'pour') pour(world, cauldron, step.recipe, []);
    else play(world, cauldron, step, []);
  }
}

/** Derives each cauldron's mix and log from its recipe. */
export function rebuildContents(world: World): void {
  const { Cauldron } = world.components;
  for (const cauldron of each(world, Cauldron)) {
    setMoves(world, cauldron, Cauldron.moves[cauldron], Cauldron.undone[cauldron]);
  }
}

function setMoves(world: World, cauldron: Entity, moves: readonly Move[], undone: Undone): void {
  const { Cauldron, Contents } = world.components;
  Cauldron.moves[cauldron] = moves;
  Cauldron.undone[cauldron] = undone;
  attach(world, cauldron, Contents, pouredHere(world, recipeIn(world, cauldron)));
}

function refill(world: World, cauldron: Entity, { type, moves }: Recipe, undone: Undone): void {
  returnIngredients(world, cauldron);
  for (const id of ingredientsOf(moves)) handOver(world, id, shopOf(world), cauldron);
  world.components.Cauldron.type[cauldron] = type;
  setMoves(world, cauldron, moves, undone);
}

/** A change of potion type alone is no step to undo, and keeps what could be redone. */
function pour(world: World, cauldron: Entity, recipe: Recipe, undone: Undone): void {
  const { Cauldron, Contents, PouredOver } = world.components;
  const before = recipeIn(world, cauldron);
  const keepsMoves = isSameRecipe(recipe, { ...before, type: recipe.type });
  if (!keepsMoves && before.moves.length > 0) {
    const brews = [...brewsPouredOver(world, cauldron), { recipe: before, movesPoured: recipe.moves.length }];
    attach(world, cauldron, PouredOver, { brews: brews.slice(-POURS_REMEMBERED) });
  }
  refill(world, cauldron, recipe, keepsMoves ? Cauldron.undone[cauldron] : undone);
  world.events.push({ type: 'poured', trace: Contents.log[cauldron].flatMap((entry) => entry.trace) });
}

function play(world: World, cauldron: Entity, move: Move, undone: Undone): void {
  const { Cauldron, Contents } = world.components;
  const outcome = outcomeOf(world, cauldron, move);
  if (outcome.refused) return;
  const { mix, trace } = outcome;

  if (move.type === 'add') {
    if (!handOver(world, move.ingredient, shopOf(world), cauldron)) return;
    world.events.push({ type: 'ingredientAdded', ingredient: move.ingredient, trace });
  } else if (move.type === 'fire') {
    world.events.push({ type: 'fired', trace });
  } else if (move.type !== 'steep') {
    world.events.push({ type: 'stirred', trace });
  }
  Cauldron.moves[cauldron] = [...Cauldron.moves[cauldron], move];
  Cauldron.undone[cauldron] = undone;
  attach(world, cauldron, Contents, { mix, log: [...Contents.log[cauldron], { move, trace }] });
}

function undo(world: World, cauldron: Entity): void {
  const { Cauldron, PouredOver } = world.components;
  const recipe = recipeIn(world, cauldron);
  const undone = Cauldron.undone[cauldron];
  const earlier = brewToRestore(world, cauldron);
  const last = recipe.moves.at(-1);
  const brews = brewsPouredOver(world, cauldron);
  // Also when its ingredients have been used since, so that undo goes on into the poured moves.
  if (brews.at(-1)?.movesPoured === recipe.moves.length) PouredOver.brews[cauldron] = brews.slice(0, -1);

  if (earlier) {
    refill(world, cauldron, earlier, [...undone, { type: 'pour', recipe }]);
  } else if (last) {
    if (last.type === 'add') handOver(world, last.ingredient, cauldron, shopOf(world));
    setMoves(world, cauldron, recipe.moves.slice(0, -1), [...undone, last]);
  }
  world.events.push({ type: 'undone' });
}

function redo(world: World, cauldron: Entity): void {
  const undone = world.components.Cauldron.undone[cauldron];
  const next = undone.at(-1);
  if (next?.type === 'pour') pour(world, cauldron, next.recipe, undone.slice(0, -1));
  else if (next) play(world, cauldron, next, undone.slice(0, -1));
}

/** Only here does a brew touch anything outside its pot, so that undo covers all that a move does. */
function bottle(world: World, cauldron: Entity): void {
  const outcome = outcomeOf(world, cauldron, { type: 'brew' });
  if (outcome.refused) return;
  const { mix, trace } = outcome;
  const recipe = recipeIn(world, cauldron);
  const potions = isSandbox(world) ? [] : fillBottles(world, cauldron, mix);

  returnIngredients(world, cauldron);
  setMoves(world, cauldron, [], []);
  detach(world, cauldron, world.components.PouredOver);
  if (recipe.moves.some((move) => move.type === 'fire')) releaseSmoke(world, cauldron);
  broadcastSignal(world, 'brewed');
  world.events.push({ type: 'bottled', potions, recipe, counts: mix.counts, coins: mix.coins, trace });
}

/** Uses the ingredients up. */
function fillBottles(world: World, cauldron: Entity, mix: Mix): Serial[] {
  const { Batch } = world.components;
  const shop = shopOf(world);
  const potion = { ...tasteOf(mix), ...recipeIn(world, cauldron), shelf: withinReach(world).map((def) => def.id) };
  for (const used of childrenOf(world, cauldron, world.components.Ingredient)) despawn(world, used);
  changeBalance(world, shop, 'coins', mix.coins);
  noteInLedger(world, 'found', mix.coins);
  noteInLedger(world, 'brewed', mix.bottles);
  const bottles = Array.from({ length: mix.bottles }, () => spawnPotion(world, shop, potion));
  const charms = potCharms(world);
  for (const filled of bottles) {
    attach(world, filled, world.components.JustBottled, {});
    if (bottles.length > 1) attach(world, filled, Batch, { number: serialOf(world, bottles[0]), isRenowned: false });
    if (charms.length > 0) attach(world, filled, world.components.Charmed, { charms });
  }
  return bottles.map((filled) => serialOf(world, filled));
}

function returnIngredients(world: World, cauldron: Entity): void {
  for (const item of childrenOf(world, cauldron, world.components.Ingredient)) setOwner(world, item, shopOf(world));
}

function handOver(world: World, id: string, from: Entity, to: Entity): boolean {
  const ingredient = findIngredient(world, from, id);
  if (ingredient !== undefined) setOwner(world, ingredient, to);
  return ingredient !== undefined;
}

function releaseSmoke(world: World, cauldron: Entity): void {
  broadcastSignal(world, 'fired');
  for (const smoke of childrenOf(world, cauldron, world.components.Zone)) despawn(world, smoke);
  spawnCloud(world, cauldron, CAULDRON, {
    status: CORE_STATUSES.smoke,
    radius: tuned(world, BREWING.smokeRadius),
    ticksLeft: toTicks(tuned(world, BREWING.smokeSeconds)),
  });
}
