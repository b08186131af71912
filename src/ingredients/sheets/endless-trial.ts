/** Stirs and fires one small group again and again, and watches whether it yields without end. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import { type Counts, FLAVORS, MAX_COUNT, STUFFS } from '#components/effects/language.ts';
import type { BrewAction, Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { EMPTY_MIX, mixAwaiting, step } from '#systems/effects/rules/index.ts';
import type { Flow } from './loops.ts';

const STIR: BrewAction = { kind: 'stir' };
const FIRE: BrewAction = { kind: 'fire' };
const ROUTINES = [
  { doing: 'Stirring', actions: [STIR] },
  { doing: 'Firing', actions: [FIRE] },
  { doing: 'Stirring and firing', actions: [STIR, FIRE] },
];

const STOCK = 6;
/** Stand-ins for whatever else is in the pot: nothing, some of one thing, or some of everything. */
const STARTS: readonly Counts[] = [[], ...STUFFS.map((stuff) => [stuff]), STUFFS].map((stocked) => ({
  ...EMPTY_MIX.counts,
  ...Object.fromEntries(stocked.map((stuff) => [stuff, STOCK])),
}));

/** Enough for a finite stock to run out. */
const SETTLING_ROUNDS = 60;
/** A multiple of every short period, so that a cycle is seen at the same point both times. */
const WATCHED_ROUNDS = 60;

/** Ingredients, and the essences of charms. */
export type Group = readonly IngredientDef[];

/** A group in a bare cauldron, or in one for a potion type. */
export interface Trial {
  readonly type: Pick<PotionTypeDef, 'name' | 'essence'> | null;
  readonly group: Group;
}

export const isCharm = ({ hook }: IngredientDef): boolean => hook !== undefined;

/** Found by trying, so that it holds for every word of the effect language. */
export function flowOf(engine: IngredientDef): Flow {
  const rounds = STARTS.map((counts) => {
    const before = pour({ type: null, group: [engine] }, counts, true);
    return { before: before.counts, after: attempt(before, [STIR, FIRE]).counts };
  });
  return {
    takes: STUFFS.filter((stuff) => rounds.some(({ before, after }) => after[stuff] < before[stuff])),
    gives: STUFFS.filter((stuff) => rounds.some(({ before, after }) => after[stuff] > before[stuff])),
  };
}

export function describeEndlessYield(trial: Trial, converters: Group, canKeepStir: boolean): string | null {
  for (const counts of STARTS) {
    const start = pour(trial, counts, canKeepStir);
    for (const { doing, actions } of ROUTINES) {
      const gained = endlessYield(start, actions, converters);
      if (gained === null) continue;
      const names = [trial.type ?? [], trial.group]
        .flat()
        .map(({ name }) => name)
        .join(' with ');
      return `${doing} ${names} again and again gives endless ${gained}. Limit its uses, or make it cost something.`;
    }
  }
  return null;
}

function pour({ type, group }: Trial, counts: Counts, canKeepStir: boolean): Mix {
  const essences = [...(type ? [type.essence] : []), ...group.filter(isCharm)];
  const cards = group.filter((member) => !isCharm(member));
  let mix = { ...mixAwaiting(essences), counts };
  // An empty pot cannot be stirred, so essences on their own get something that does nothing.
  const ingredients = cards.length === 0 ? [{ ...essences[0], effects: [] }] : cards;
  for (const ingredient of ingredients) {
    mix = attempt(mix, [{ kind: 'add', ingredient }]);
    if (!canKeepStir) continue;
    const waiting = mix.waiting.map((item) => (item.effect.trigger === 'stir' ? { ...item, lasting: true } : item));
    mix = { ...mix, waiting };
  }
  return mix;
}

function endlessYield(start: Mix, routine: readonly BrewAction[], converters: Group): string | null {
  const before = withHeadroom(repeat(start, routine, SETTLING_ROUNDS));
  const after = repeat(before, routine, WATCHED_ROUNDS);
  const isRunningDown =
    FLAVORS.some((flavor) => after.counts[flavor] < before.counts[flavor]) || usesLeftIn(after) < usesLeftIn(before);
  if (isRunningDown || after === before) return null;
  if (after.coins > before.coins) return 'coins';
  if (after.bottles > before.bottles) return 'bottles';
  if (after.counts.potency > before.counts.potency) return 'potency';
  if (after.counts.potency < before.counts.potency) return null;

  // Endless flavor is harmless until something turns it into potency.
  const converter = converters.find((ingredient) => {
    const finish: BrewAction[] = [{ kind: 'add', ingredient }, STIR, FIRE, { kind: 'brew' }];
    return attempt(after, finish).counts.potency > attempt(before, finish).counts.potency;
  });
  return converter === undefined ? null : `flavor, which ${converter.name} turns into potency`;
}

/** A large gain soon reaches the ceiling, where it no longer shows. */
function withHeadroom(mix: Mix): Mix {
  const counts = { ...mix.counts };
  for (const stuff of STUFFS) if (counts[stuff] === MAX_COUNT) counts[stuff] = STOCK;
  return { ...mix, counts };
}

/** Gives back the very same mix if the routine does nothing to it. */
function repeat(start: Mix, routine: readonly BrewAction[], rounds: number): Mix {
  let mix = start;
  for (let round = 0; round < rounds; round++) {
    const next = attempt(mix, routine);
    if (isSame(next, mix)) break;
    mix = next;
  }
  return mix;
}

function isSame(a: Mix, b: Mix): boolean {
  const hasSameCounts = STUFFS.every((stuff) => a.counts[stuff] === b.counts[stuff]);
  const hasSameYield = a.coins === b.coins && a.bottles === b.bottles;
  return hasSameCounts && hasSameYield && a.fired === b.fired && usesLeftIn(a) === usesLeftIn(b);
}

function usesLeftIn(mix: Mix): number {
  return mix.waiting.reduce((total, { usesLeft }) => total + (usesLeft ?? 0), 0);
}

/** Skips the actions that are refused. */
function attempt(start: Mix, actions: readonly BrewAction[]): Mix {
  return actions.reduce((mix, action) => {
    const result = step(mix, action);
    return result.refused === null ? result.mix : mix;
  }, start);
}
