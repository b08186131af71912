/** The commands of the cauldron and the rack. */
import { moveSchema, recipeSchema } from '#components/brewing/recipe.ts';
import type { BrewStep, Move, StepEdit } from '#components/effects/mix.ts';
import { attach, despawn, detach, find, get } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { command, isPuzzle, serial, unless, type Verdict } from '#systems/core/index.ts';
import { cauldronOf } from './queries.ts';
import {
  onRack,
  refuseBrew,
  refuseEdit,
  refuseMove,
  refuseMute,
  refusePour,
  refuseRedo,
  refuseUndo,
} from './refusals.ts';
import * as z from 'zod/mini';

const AT_THE_POT = { answeredBy: ['runTriggers'], alsoIn: ['sandbox', 'stage'] } as const;

function act(world: World, step: BrewStep): void {
  attach(world, cauldronOf(world), world.components.BrewIntent, { step });
}

const plainStep = (step: BrewStep, refuse: (world: World) => Verdict) =>
  command({ ...AT_THE_POT, schema: {}, refuse, apply: (world) => act(world, step) });

const plainMove = (move: Move) => plainStep(move, (world) => refuseMove(world, move));

const place = z.int();

/** What the commands that edit the recipe share. Each is the `StepEdit` of its name. */
const editing = <Fields>(editOf: (fields: Fields) => StepEdit) => ({
  ...AT_THE_POT,
  refuse: (world: World, fields: Fields) => refuseEdit(world, editOf(fields)),
  apply: (world: World, fields: Fields) => act(world, editOf(fields)),
});

export const BREWING_COMMANDS = {
  add: command({
    ...AT_THE_POT,
    schema: { ingredient: z.string() },
    refuse: (world, { ingredient }) => refuseMove(world, { type: 'add', ingredient }),
    apply: (world, { ingredient }) => act(world, { type: 'add', ingredient }),
  }),
  stir: plainMove({ type: 'stir' }),
  stirWell: plainMove({ type: 'stirWell' }),
  fire: plainMove({ type: 'fire' }),
  brew: plainStep({ type: 'brew' }, refuseBrew),
  undo: plainStep({ type: 'undo' }, refuseUndo),
  redo: plainStep({ type: 'redo' }, refuseRedo),

  insertStep: command({
    schema: { at: place, move: moveSchema },
    ...editing(({ at, move }: { at: number; move: Move }) => ({ type: 'insertStep', at, move })),
  }),
  replaceStep: command({
    schema: { at: place, move: moveSchema },
    ...editing(({ at, move }: { at: number; move: Move }) => ({ type: 'replaceStep', at, move })),
  }),
  removeStep: command({
    schema: { at: place },
    ...editing(({ at }: { at: number }) => ({ type: 'removeStep', at })),
  }),
  moveStep: command({
    schema: { at: place, to: place },
    ...editing(({ at, to }: { at: number; to: number }) => ({ type: 'moveStep', at, to })),
  }),

  /** Empties the pot back onto the shelf, then makes a recipe's moves. With the pot's own, it only picks the type. */
  pour: command({
    ...AT_THE_POT,
    schema: { recipe: recipeSchema },
    refuse: (world, { recipe }) => refusePour(world, recipe),
    apply: (world, { recipe }) => act(world, { type: 'pour', recipe }),
  }),

  /** Mutes the charm with this id for the brew in the pot, or lets it act again. */
  toggleMute: command({
    ...AT_THE_POT,
    schema: { charm: z.string() },
    refuse: (world, { charm }) => unless(!isPuzzle(world), 'set by the puzzle') ?? refuseMute(world, charm),
    apply: (world, { charm }) => act(world, { type: 'mute', charm }),
  }),

  useCauldron: command({
    schema: { cauldron: serial },
    refuse: (world, { cauldron }) => unless(find(world, cauldron, world.components.Cauldron) !== undefined, 'gone'),
    apply(world, { cauldron }) {
      detach(world, cauldronOf(world), world.components.InUse);
      attach(world, get(world, cauldron), world.components.InUse, {});
      world.events.push({ type: 'cauldronSwitched' });
    },
  }),

  pourAway: command({
    schema: { potion: serial },
    refuse: (world, { potion }) => onRack(world, potion),
    apply(world, { potion }) {
      despawn(world, get(world, potion));
      world.events.push({ type: 'pouredAway' });
    },
  }),
};
