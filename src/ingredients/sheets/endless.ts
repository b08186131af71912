/** Looks for ingredients and potion types that yield without end when the player just keeps stirring or firing. */
import { STRONGEST } from '#components/desk/shapes.ts';
import { essencesOf } from '#systems/brewing/rules/index.ts';
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import type { CharmDef } from '#components/charms/rows.ts';
import { type Counts, FLAVORS, MAX_COUNT, type Result, STUFFS } from '#components/effects/language.ts';
import type { BrewAction, Mix } from '#components/effects/mix.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Fault } from '#src/content/faults.ts';
import type { Sheet } from '#src/content/read-sheet.ts';
import { placeOf } from '#src/content/references.ts';
import { EMPTY_MIX, emptyMixFor, printEffects, step } from '#systems/effects/rules/index.ts';
import { type Flow, loopsAmong } from './loops.ts';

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
const LARGEST_GROUP = 3;
/** Every small group is tried while there are no more than this. Beyond that, only those that feed each other are. */
const MOST_GROUPS = 2500;
const MOST_CONVERTERS = 100;

type Group = readonly IngredientDef[];

/** Ingredients in a bare cauldron, or in one for a potion type. */
interface Trial {
  readonly type: Pick<PotionTypeDef, 'name' | 'essence'> | null;
  readonly group: Group;
}

export function findEndlessYields(sheet: Sheet<IngredientDef>, potions?: Sheet<PotionTypeDef>): Fault[] {
  const all = [...sheet.rows.values()];
  const engines = all.filter(canRunForEver);
  const types = [...(potions?.rows.values() ?? [])].filter(({ essence }) => canRunForEver(essence));
  const canKeepStir = all.some(({ effects }) => effects.some(({ results }) => keepsStir(results)));
  const faults: Fault[] = [];
  // Only so many, since each is tried on every endless flavor.
  const converters = differentAmong(all).slice(0, MOST_CONVERTERS);
  // By their first member, so that a trial is not compared with every culprit.
  const culprits = new Map<IngredientDef, Trial[]>();
  const flows = new Map(differentAmong(engines).map((engine) => [engine, flowOf(engine)]));
  const loops = [...loopsAmong(flows, MOST_GROUPS)].map((group) => ({ type: null, group }));
  for (const trial of [...trialsOf(engines, types), ...loops]) {
    const members = trial.type ? [trial.type.essence, ...trial.group] : trial.group;
    if (members.some((member) => culprits.get(member)?.some((known) => isPartOf(known, trial)))) continue;
    const message = describeEndlessYield(trial, converters, canKeepStir);
    if (message === null) continue;
    culprits.set(members[0], [...(culprits.get(members[0]) ?? []), trial]);
    const { type, group } = trial;
    const place =
      potions && type ? placeOf(potions, type.essence.id, 'effects') : placeOf(sheet, group[0].id, 'effects');
    faults.push({ ...place, message });
  }
  return faults;
}

/** Each charm alone in the pot, at its strongest. It waits there as a potion type's essence does. */
export function findEndlessCharms(sheet: Sheet<CharmDef>): Fault[] {
  return [...sheet.rows.values()].flatMap((charm) => {
    const essence = essencesOf([{ id: charm.id, strength: STRONGEST }], { charms: sheet.rows }).at(0);
    const message = essence && endlessYieldOf({ name: charm.name, essence });
    return message ? [{ ...placeOf(sheet, charm.id, 'effects'), message }] : [];
  });
}

/** Of effects that wait in the pot from the start, on their own. */
export const endlessYieldOf = (type: NonNullable<Trial['type']>) =>
  describeEndlessYield({ type, group: [] }, [], false);

/** One for each different text of effects. */
function differentAmong(all: Group): Group {
  const byText = new Map(all.toReversed().map((ingredient) => [printEffects(ingredient.effects), ingredient]));
  const different = new Set(byText.values());
  return all.filter((ingredient) => different.has(ingredient) && ingredient.effects.length > 0);
}

/** Found by trying, so that it holds for every word of the effect language. */
function flowOf(engine: IngredientDef): Flow {
  const rounds = STARTS.map((counts) => {
    const before = pour({ type: null, group: [engine] }, counts, true);
    return { before: before.counts, after: attempt(before, [STIR, FIRE]).counts };
  });
  return {
    takes: STUFFS.filter((stuff) => rounds.some(({ before, after }) => after[stuff] < before[stuff])),
    gives: STUFFS.filter((stuff) => rounds.some(({ before, after }) => after[stuff] > before[stuff])),
  };
}

/** The smallest first, so that a fault names only what it takes. A potion type counts as one of its group. */
function* trialsOf(engines: Group, types: readonly PotionTypeDef[]): Iterable<Trial> {
  let trials: Trial[] = [
    ...engines.map((engine) => ({ type: null, group: [engine] })),
    ...types.map((type) => ({ type, group: [] })),
  ];
  for (let size = 1; size <= LARGEST_GROUP; size++) {
    yield* trials;
    if (trials.length * engines.length > MOST_GROUPS) return;
    trials = trials.flatMap(({ type, group }) => engines.map((engine) => ({ type, group: [...group, engine] })));
  }
}

function isPartOf(part: Trial, whole: Trial): boolean {
  return (part.type === null || part.type === whole.type) && part.group.every((member) => whole.group.includes(member));
}

function canRunForEver({ effects }: IngredientDef): boolean {
  return effects.some(({ trigger, uses }) => uses === null && trigger !== 'add' && trigger !== 'cauldron');
}

function keepsStir(results: readonly Result[]): boolean {
  return results.some((result) => result.kind === 'keepStir' || ('results' in result && keepsStir(result.results)));
}

function describeEndlessYield(trial: Trial, converters: Group, canKeepStir: boolean): string | null {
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
  let mix = { ...(type ? emptyMixFor(type) : EMPTY_MIX), counts };
  // An empty pot cannot be stirred, so a potion type on its own gets something that does nothing.
  const ingredients = type && group.length === 0 ? [{ ...type.essence, effects: [] }] : group;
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
