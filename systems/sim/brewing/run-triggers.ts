/** Answers a cauldron's BrewIntent: reads the mix, runs the pure step and its triggers, writes the mix back. */
import { broadcastSignal } from '#actions/status.ts';
import { changeBalance, noteInLedger } from '#actions/stock.ts';
import { CORE_STATUSES } from '#components/data/content.ts';
import { CAULDRON } from '#components/data/layout.ts';
import type { Move } from '#components/data/mix.ts';
import { toTicks } from '#components/data/time.ts';
import { attach, childrenOf, despawn, detach, each, serialOf, setOwner } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import { spawnZone } from '#prefabs/places.ts';
import { findIngredient, outcomeOf } from '#queries/brewing.ts';
import { shopOf, tuned } from '#queries/shop.ts';
import { tasteOf } from '#rules/brew/taste.ts';
import { pourRecipe } from '#rules/recipe.ts';

export function runTriggers(world: World): void {
  const { Cauldron, BrewIntent } = world.components;
  for (const cauldron of each(world, Cauldron, BrewIntent)) {
    const step = BrewIntent.step[cauldron];
    const undone = Cauldron.undone[cauldron];
    detach(world, cauldron, BrewIntent);

    if (step.type === 'brew') bottle(world, cauldron);
    else if (step.type === 'undo') undo(world, cauldron);
    else if (step.type === 'redo') play(world, cauldron, undone.at(-1), undone.slice(0, -1));
    else play(world, cauldron, step, []);
  }
}

/** Derives each cauldron's mix and log from its moves. */
export function rebuildContents(world: World): void {
  const { Cauldron } = world.components;
  for (const cauldron of each(world, Cauldron)) {
    setRecipe(world, cauldron, Cauldron.moves[cauldron], Cauldron.undone[cauldron]);
  }
}

function setRecipe(world: World, cauldron: Entity, moves: Move[], undone: Move[]): void {
  const { Cauldron, Contents } = world.components;
  attach(world, cauldron, Cauldron, { moves, undone });
  attach(world, cauldron, Contents, pourRecipe(moves, world.content));
}

function play(world: World, cauldron: Entity, move: Move | undefined, undone: Move[]): void {
  if (!move) return;
  const { Cauldron, Contents } = world.components;
  const outcome = outcomeOf(world, cauldron, move);
  if (outcome.refused) return;
  const { mix, trace } = outcome;

  if (move.type === 'add') {
    if (!handOver(world, move.ingredient, shopOf(world), cauldron)) return;
    world.events.push({ type: 'ingredientAdded', ingredient: move.ingredient, trace });
  } else if (move.type === 'fire') {
    raiseSmoke(world, cauldron);
    broadcastSignal(world, 'fired');
    world.events.push({ type: 'fired', trace });
  } else {
    world.events.push({ type: 'stirred', trace });
  }
  attach(world, cauldron, Cauldron, { moves: [...Cauldron.moves[cauldron], move], undone });
  attach(world, cauldron, Contents, { mix, log: [...Contents.log[cauldron], { move, trace }] });
}

function undo(world: World, cauldron: Entity): void {
  const { Cauldron } = world.components;
  const moves = Cauldron.moves[cauldron];
  const last = moves.at(-1);
  if (!last) return;

  if (last.type === 'add') handOver(world, last.ingredient, cauldron, shopOf(world));
  if (last.type === 'fire') clearSmoke(world, cauldron);
  setRecipe(world, cauldron, moves.slice(0, -1), [...Cauldron.undone[cauldron], last]);
  world.events.push({ type: 'undone' });
}

function bottle(world: World, cauldron: Entity): void {
  const outcome = outcomeOf(world, cauldron, { type: 'brew' });
  if (outcome.refused) return;
  const { mix, trace } = outcome;
  const shop = shopOf(world);

  for (const used of childrenOf(world, cauldron, world.components.Ingredient)) despawn(world, used);
  setRecipe(world, cauldron, [], []);
  const potions = Array.from({ length: mix.bottles }, () => serialOf(world, spawnPotion(world, shop, tasteOf(mix))));
  changeBalance(world, shop, 'coins', mix.coins);
  noteInLedger(world, 'found', mix.coins);
  noteInLedger(world, 'brewed', mix.bottles);
  broadcastSignal(world, 'brewed');
  world.events.push({ type: 'bottled', potions, counts: mix.counts, coins: mix.coins, trace });
}

function handOver(world: World, id: string, from: Entity, to: Entity): boolean {
  const ingredient = findIngredient(world, from, id);
  if (ingredient !== undefined) setOwner(world, ingredient, to);
  return ingredient !== undefined;
}

function clearSmoke(world: World, cauldron: Entity): void {
  for (const smoke of childrenOf(world, cauldron, world.components.Zone)) despawn(world, smoke);
}

function raiseSmoke(world: World, cauldron: Entity): void {
  clearSmoke(world, cauldron);
  spawnZone(world, cauldron, CAULDRON, {
    status: CORE_STATUSES.smoke,
    radius: tuned(world, 'smokeRadius'),
    ticksLeft: toTicks(tuned(world, 'smokeSeconds')),
  });
}
