/** What a row of charms is worth, as a good player would judge it: by trying it on the sort of cards that are coming. */
import type { CharmPower } from '#components/charms/rows.ts';
import { DAYS_PER_WEEK, weekOf } from '#components/core/time.ts';
import type { World } from '#components/world.ts';
import { bareCapacityOf } from '#systems/brewing/index.ts';
import { cauldronCharm, essencesOf, extraCapacityOf, ownEffectsOf } from '#systems/brewing/rules/index.ts';
import { dayOf, shopOf } from '#systems/core/index.ts';
import { diceFor, pickIfAny } from '#systems/core/rules/index.ts';
import { mixAwaiting } from '#systems/effects/rules/index.ts';
import { suppliersRange } from '#systems/ingredients/index.ts';
import { drawCrate } from '#systems/ingredients/rules/index.ts';
import { type Puzzle, solve } from '#systems/solver/rules/index.ts';

type Row = readonly CharmPower[];

const HANDS = 4;
const HAND = { size: 22, kinds: 12, oddityChance: 25, leanings: [] };
const TRIALS = 700;
/** A wish that is eased by more leaves a build little to do. */
const MOST_EASE = 30;
/** It counts on a growing charm to grow so many times more. */
const GROWTH_AHEAD = 5;
/** And on each charm that has another of its build beside it to gain so much, as the build is completed. */
const PROMISE_OF_MATCH = 0.05;

interface Trials {
  readonly key: string;
  readonly puzzles: readonly Puzzle[];
  readonly worths: Map<string, number>;
}

/** The same all week, so that it does not swap two charms to and fro. */
const trialsOfWorld = new WeakMap<World, Trials>();

function trialsOf(world: World): Trials {
  const day = dayOf(world);
  const capacity = bareCapacityOf(world);
  const range = suppliersRange(world, weekOf(day) * DAYS_PER_WEEK);
  const key = `charms ${world.components.Dice.seed[shopOf(world)]} ${weekOf(day)} ${capacity} ${range.length}`;
  const known = trialsOfWorld.get(world);
  if (known?.key === key) return known;
  const dice = diceFor(key);
  const wishes = [...world.content.wishes.values()].filter((wish) => wish.ease < MOST_EASE);
  const puzzles = Array.from({ length: HANDS }, () => ({
    hand: drawCrate(dice, { ...HAND, range }),
    order: pickIfAny(dice, wishes)?.condition ?? null,
    capacity,
  }));
  const trials = { key, puzzles, worths: new Map<string, number>() };
  trialsOfWorld.set(world, trials);
  return trials;
}

/** Square roots keep one lucky hand from outweighing the rest. */
export function worthOfRow(world: World, row: Row): number {
  const { content } = world;
  const { puzzles, worths } = trialsOf(world);
  const key = JSON.stringify(row);
  const known = worths.get(key);
  if (known !== undefined) return known;
  const ahead = row.map((power) => ({ ...power, grown: (power.grown ?? 0) + GROWTH_AHEAD }));
  const start = mixAwaiting(essencesOf(ahead, content));
  const roots = puzzles.reduce((sum, puzzle) => {
    const capacity = puzzle.capacity + extraCapacityOf(row, content);
    return sum + Math.sqrt(solve({ ...puzzle, start, capacity, trials: TRIALS, budget: 0 }).best?.potency ?? 0);
  }, 0);
  const builds = row.map(({ id }) => cauldronCharm(content, id)?.build);
  const matches = builds.length - new Set(builds).size;
  const worth = roots * roots * (1 + matches * PROMISE_OF_MATCH);
  worths.set(key, worth);
  return worth;
}

export const bestOf = <Item>(items: readonly Item[], worthOf: (item: Item) => number): Item =>
  items.reduce((best, item) => (worthOf(item) > worthOf(best) ? item : best));

/** What adds comes before what multiplies, and each charm that copies goes where it does most. */
export function arranged(world: World, charms: Row): Row {
  const defOf = ({ id }: CharmPower) => cauldronCharm(world.content, id);
  function multiplies(power: CharmPower): number {
    const def = defOf(power);
    const results = def ? ownEffectsOf(def, power).flatMap((effect) => effect.results) : [];
    return Number(results.some((result) => 'percent' in result && result.stuff === 'potency'));
  }
  const byId = charms.toSorted((first, second) => (first.id < second.id ? -1 : 1));
  const plain = byId
    .filter((power) => !defOf(power)?.copies)
    .sort((first, second) => multiplies(first) - multiplies(second));
  return byId
    .filter((power) => defOf(power)?.copies)
    .reduce<Row>((row, copier) => {
      const rows = Array.from({ length: row.length + 1 }, (_, hook) => row.toSpliced(hook, 0, copier));
      return bestOf(rows, (tried) => worthOfRow(world, tried));
    }, plain);
}
