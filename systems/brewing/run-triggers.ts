/** Answers a cauldron's BrewIntent: reads the mix, runs the pure step and its triggers, writes the mix back. */
import { CAULDRON } from '#components/core/layout.ts';
import type { Serial } from '#components/core/serial.ts';
import { toTicks } from '#components/core/time.ts';
import type { Mix, Move, Recipe, StepEdit } from '#components/effects/mix.ts';
import { attach, childrenOf, despawn, detach, each, serialOf, setOwner, takeAll } from '#components/entities.ts';
import { CORE_STATUSES } from '#components/statuses/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import { spawnCloud } from '#prefabs/places.ts';
import { isSandbox, shopOf, tuned } from '#systems/core/index.ts';
import { tasteOf } from '#systems/effects/rules/index.ts';
import { findIngredient } from '#systems/ingredients/index.ts';
import { broadcastSignal } from '#systems/statuses/index.ts';
import { changeBalance, noteInLedger } from '#systems/trade/index.ts';
import { charmsOver, mutedIn, potCharms } from './hung-charm-queries.ts';
import { historyOf, outcomeOf, pouredHere, recipeAfter, recipeIn, recipeToggling, withinReach } from './queries.ts';
import { placeToUndoTo } from './refusals.ts';
import { ingredientsOf, isSameRecipe } from './rules/recipe.ts';
import { BREWING } from './tuning.ts';

const STEPS_OF_UNDO = 60;

export function runTriggers(world: World): void {
  const { Cauldron, BrewIntent, Contents } = world.components;
  const isOneNew = each(world, Contents).length < each(world, Cauldron).length;
  if (isOneNew) rebuildContents(world);

  for (const [cauldron, { step }] of takeAll(world, BrewIntent)) {
    if (step.type === 'brew') bottle(world, cauldron);
    else if (step.type === 'undo') undo(world, cauldron);
    else if (step.type === 'redo') redo(world, cauldron);
    else if (step.type === 'pour') pour(world, cauldron, step.recipe);
    else if (step.type === 'mute') toggleMute(world, cauldron, step.charm);
    else if ('at' in step) edit(world, cauldron, step);
    else play(world, cauldron, step);
  }
}

/** Call it when the charms have changed. `runTriggers` then derives each pot anew. */
export function refreshPots(world: World): void {
  takeAll(world, world.components.Contents);
}

/** Derives each cauldron's mix and log from its recipe. Steps that other charms would boil over go back on the shelf. */
export function rebuildContents(world: World): void {
  const { Cauldron, Contents } = world.components;
  for (const cauldron of each(world, Cauldron)) {
    const recipe = recipeIn(world, cauldron);
    setRecipe(world, cauldron, recipe);
    const made = Contents.log[cauldron].length;
    if (made < recipe.moves.length) refill(world, cauldron, { ...recipe, moves: recipe.moves.slice(0, made) });
  }
}

/** Puts what it holds back on the shelf, with nothing left to undo or redo. */
export function emptyCauldron(world: World, cauldron: Entity, type: string): void {
  detach(world, cauldron, world.components.PotHistory);
  refill(world, cauldron, { type, moves: [] });
}

function setRecipe(world: World, cauldron: Entity, recipe: Recipe): void {
  const { Cauldron, Contents, Muted } = world.components;
  const muted = potCharms(world).flatMap(({ id }) => (recipe.muted?.includes(id) ? [id] : []));
  if (muted.length > 0) attach(world, cauldron, Muted, { charms: muted });
  else detach(world, cauldron, Muted);
  Cauldron.type[cauldron] = recipe.type;
  Cauldron.moves[cauldron] = recipe.moves;
  attach(world, cauldron, Contents, pouredHere(world, recipe));
}

function refill(world: World, cauldron: Entity, recipe: Recipe): void {
  returnIngredients(world, cauldron);
  for (const id of ingredientsOf(recipe.moves)) handOver(world, id, shopOf(world), cauldron);
  setRecipe(world, cauldron, recipe);
}

/** Makes a change that is one step of undo. */
function change(world: World, cauldron: Entity, recipe: Recipe): void {
  const before = recipeIn(world, cauldron);
  if (isSameRecipe(recipe, before)) return;
  const past = [...historyOf(world, cauldron).past, before].slice(-STEPS_OF_UNDO);
  attach(world, cauldron, world.components.PotHistory, { past, future: [] });
  refill(world, cauldron, recipe);
}

/** This is no step to undo, so what can be undone and redone takes the new type too. */
function changeType(world: World, cauldron: Entity, type: string): void {
  const before = recipeIn(world, cauldron);
  const retyped = (recipe: Recipe) => (recipe.type === before.type ? { ...recipe, type } : recipe);
  const { past, future } = historyOf(world, cauldron);
  attach(world, cauldron, world.components.PotHistory, { past: past.map(retyped), future: future.map(retyped) });
  setRecipe(world, cauldron, retyped(before));
}

function pour(world: World, cauldron: Entity, recipe: Recipe): void {
  const keepsMoves = isSameRecipe(recipe, { ...recipeIn(world, cauldron), type: recipe.type });
  if (keepsMoves) changeType(world, cauldron, recipe.type);
  else change(world, cauldron, recipe);
  world.events.push({ type: 'poured', trace: world.components.Contents.log[cauldron].flatMap(({ trace }) => trace) });
}

function edit(world: World, cauldron: Entity, made: StepEdit): void {
  change(world, cauldron, recipeAfter(world, cauldron, made));
  world.events.push({ type: 'stepEdited', edit: made });
}

function toggleMute(world: World, cauldron: Entity, id: string): void {
  change(world, cauldron, recipeToggling(world, cauldron, id));
  world.events.push({ type: 'charmMuted', id, isMuted: mutedIn(world, cauldron).includes(id) });
}

/** Makes one more move, at the end. */
function play(world: World, cauldron: Entity, move: Move): void {
  const outcome = outcomeOf(world, cauldron, move);
  if (outcome.refused) return;
  if (move.type === 'add' && findIngredient(world, shopOf(world), move.ingredient) === undefined) return;
  const recipe = recipeIn(world, cauldron);
  change(world, cauldron, { ...recipe, moves: [...recipe.moves, move] });

  const { trace } = outcome;
  if (move.type === 'add') world.events.push({ type: 'ingredientAdded', ingredient: move.ingredient, trace });
  else if (move.type === 'fire') world.events.push({ type: 'fired', trace });
  else if (move.type !== 'steep') world.events.push({ type: 'stirred', trace });
}

function undo(world: World, cauldron: Entity): void {
  const { past, future } = historyOf(world, cauldron);
  const place = placeToUndoTo(world, cauldron);
  if (place < 0) return;
  const history = { past: past.slice(0, place), future: [...future, recipeIn(world, cauldron)] };
  attach(world, cauldron, world.components.PotHistory, history);
  refill(world, cauldron, past[place]);
  world.events.push({ type: 'undone' });
}

function redo(world: World, cauldron: Entity): void {
  const { past, future } = historyOf(world, cauldron);
  const next = future.at(-1);
  if (!next) return;
  const history = { past: [...past, recipeIn(world, cauldron)], future: future.slice(0, -1) };
  attach(world, cauldron, world.components.PotHistory, history);
  refill(world, cauldron, next);
  world.events.push({ type: 'redone' });
}

/** Only here does a brew touch anything outside its pot, so that undo covers all that a move does. */
function bottle(world: World, cauldron: Entity): void {
  const outcome = outcomeOf(world, cauldron, { type: 'brew' });
  if (outcome.refused) return;
  const { mix, trace } = outcome;
  const working = world.components.Contents.log[cauldron].filter(({ idle }) => !idle);
  const recipe = { ...recipeIn(world, cauldron), moves: working.map(({ move }) => move) };
  const potions = isSandbox(world) ? [] : fillBottles(world, cauldron, mix, recipe);

  returnIngredients(world, cauldron);
  setRecipe(world, cauldron, { type: recipe.type, moves: [] });
  detach(world, cauldron, world.components.PotHistory);
  if (recipe.moves.some((move) => move.type === 'fire')) releaseSmoke(world, cauldron);
  broadcastSignal(world, 'brewed');
  world.events.push({ type: 'bottled', potions, recipe, counts: mix.counts, coins: mix.coins, trace });
}

/** Uses the ingredients up. */
function fillBottles(world: World, cauldron: Entity, mix: Mix, recipe: Recipe): Serial[] {
  const { Batch } = world.components;
  const shop = shopOf(world);
  const potion = { ...tasteOf(mix), ...recipe, shelf: withinReach(world).map((def) => def.id) };
  for (const used of childrenOf(world, cauldron, world.components.Ingredient)) despawn(world, used);
  changeBalance(world, shop, 'coins', mix.coins);
  noteInLedger(world, 'found', mix.coins);
  noteInLedger(world, 'brewed', mix.bottles);
  const bottles = Array.from({ length: mix.bottles }, () => spawnPotion(world, shop, potion));
  const charms = charmsOver(world, cauldron);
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

function handOver(world: World, id: string, from: Entity, to: Entity): void {
  const ingredient = findIngredient(world, from, id);
  if (ingredient !== undefined) setOwner(world, ingredient, to);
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
