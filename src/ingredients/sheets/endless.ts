/** Looks for ingredients, potion types and charms that yield without end when the player just keeps stirring or firing. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import type { CharmDef } from '#components/charms/rows.ts';
import type { Result } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { essencesToTry, groupsWithCharms } from '#src/charms/sheets/endless.ts';
import type { Fault } from '#src/content/faults.ts';
import type { Sheet } from '#src/content/read-sheet.ts';
import { placeOf } from '#src/content/references.ts';
import { printEffects } from '#systems/effects/rules/index.ts';
import { describeEndlessYield, flowOf, type Group, isCharm, type Trial } from './endless-trial.ts';
import { loopsAmong } from './loops.ts';

const LARGEST_GROUP = 3;
/** Every small group is tried while there are no more than this. Beyond that, only those that feed each other are. */
const MOST_GROUPS = 2500;
const MOST_CONVERTERS = 100;

export function findEndlessYields(
  sheet: Sheet<IngredientDef>,
  potions?: Sheet<PotionTypeDef>,
  charms?: Sheet<CharmDef>,
): Fault[] {
  const all = [...sheet.rows.values()];
  const engines = all.filter(canRunForEver);
  const types = [...(potions?.rows.values() ?? [])].filter(({ essence }) => canRunForEver(essence));
  const canKeepStir = all.some(({ effects }) => effects.some(({ results }) => keepsStir(results)));
  const faults: Fault[] = [];
  // Only so many, since each is tried on every endless flavor.
  const converters = differentAmong(all).slice(0, MOST_CONVERTERS);
  // By their first member, so that a trial is not compared with every culprit.
  const culprits = new Map<IngredientDef, Trial[]>();
  const essences = differentAmong(essencesToTry(charms?.rows ?? new Map()).filter(canRunForEver));
  const charmed = groupsWithCharms(essences, differentAmong(engines)).map((group) => ({ type: null, group }));
  const typed = types.flatMap((type) => essences.map((charm) => ({ type, group: [charm] })));
  const flows = new Map([...differentAmong(engines), ...essences].map((engine) => [engine, flowOf(engine)]));
  const loops = [...loopsAmong(flows, MOST_GROUPS)].map((group) => ({ type: null, group }));
  for (const trial of [...trialsOf(engines, types), ...charmed, ...typed, ...loops]) {
    const members = trial.type ? [trial.type.essence, ...trial.group] : trial.group;
    if (members.some((member) => culprits.get(member)?.some((known) => isPartOf(known, trial)))) continue;
    const message = describeEndlessYield(trial, converters, canKeepStir);
    if (message === null) continue;
    culprits.set(members[0], [...(culprits.get(members[0]) ?? []), trial]);
    const { type, group } = trial;
    const charm = group.find(isCharm);
    // A charm is tried at two strengths.
    const isToldAlready = charm && faults.some((fault) => fault.message === message);
    if (isToldAlready) continue;
    if (charms && charm) faults.push({ ...placeOf(charms, charm.id, 'effects'), message });
    else if (potions && type) faults.push({ ...placeOf(potions, type.essence.id, 'effects'), message });
    else faults.push({ ...placeOf(sheet, group[0].id, 'effects'), message });
  }
  return faults;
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
