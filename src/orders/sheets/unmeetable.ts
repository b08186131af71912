/** Finds wishes and stories that nothing can meet, by looking for a recipe for each. It is a search, and no proof. */
import type { PotionTypeDef } from '#components/brewing/rows.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { type Condition, FLAVORS, SOURCES } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Fault } from '#src/content/faults.ts';
import { canJudgeReach, reachOf } from '#src/content/reach.ts';
import { isAllRead, placeOf } from '#src/content/references.ts';
import type { Sheets } from '#src/content/sheet-list.ts';
import { type Dice, diceFor, pickIfAny, pickOne } from '#systems/core/rules/index.ts';
import {
  emptyMixFor,
  isOfFlavors,
  isStuff,
  listChoices,
  printAmounts,
  printCondition,
  printEffects,
  subjectsOf,
} from '#systems/effects/rules/index.ts';
import { solve } from '#systems/solver/rules/index.ts';
import { TUNING } from '#systems/tuning.ts';

/** These bound the work for one order, however long the sheets are. */
const HANDS_TRIED = 60;
const STATES_PER_HAND = 1500;
const MOST_CAPACITY = 12;
const MOST_STRANGERS = 4;
const WORDS: readonly string[] = [...FLAVORS, ...SOURCES, 'potency'];

/** Ingredients that can be had, and under each word those that have to do with it, the richest in it first. */
interface Pantry {
  readonly all: readonly IngredientDef[];
  readonly byWord: ReadonlyMap<string, readonly IngredientDef[]>;
  readonly capacity: number;
}

function pantryOf(all: readonly IngredientDef[], capacity: number): Pantry {
  const texts = all.map(({ source, base, effects }) => `${source} ${printAmounts(base)} ${printEffects(effects)}`);
  const listUnder = (word: string) => {
    const richness = ({ base }: IngredientDef) => base.find(({ stuff }) => stuff === word)?.count ?? 0;
    return all.filter((_, index) => texts[index].includes(word)).sort((a, b) => richness(b) - richness(a));
  };
  return { all, capacity, byWord: new Map(WORDS.map((word) => [word, listUnder(word)])) };
}

/** The pot with every upgrade. */
function largestCapacity({ buildings, statuses }: Sheets, standing: ReadonlySet<string>): number {
  let capacity = TUNING.cauldronCapacity.value;
  for (const id of standing) {
    const status = statuses.rows.get(buildings.rows.get(id)?.shopStatus ?? '');
    if (status?.kind === 'buff' && status.stat === 'capacity' && !status.percent)
      capacity += Math.max(0, status.amount);
  }
  return Math.min(MOST_CAPACITY, Math.floor(capacity));
}

/** By turns, a potful of the richest in each word, or of any that have to do with it; and a few others. */
function drawHand(dice: Dice, pantry: Pantry, words: readonly string[], attempt: number): IngredientDef[] {
  const anyOf = (pool: readonly IngredientDef[]) => pickIfAny(dice, pool) ?? [];
  const pools = words.map((word) => pantry.byWord.get(word) ?? []);
  const wanted = pools.flatMap((pool) => (attempt % 2 === 0 ? pool.slice(0, 1) : anyOf(pool)));
  const strangers = Array.from({ length: attempt % (MOST_STRANGERS + 1) }, () => anyOf(pantry.all)).flat();
  return [...new Set([...wanted, ...strangers])].flatMap((def) => Array<IngredientDef>(pantry.capacity).fill(def));
}

/** Why no recipe meets the condition in any of these potion types, or null if one does. */
export function obstacleTo(
  order: Condition,
  pantry: Pantry,
  types: readonly PotionTypeDef[],
  twist?: IngredientDef,
): string | null {
  const text = printCondition(order);
  const named = WORDS.filter((word) => text.includes(word));
  const countsAnyFlavor = subjectsOf(order).some(
    (subject) => subject !== 'history' && !isStuff(subject) && isOfFlavors(subject),
  );
  const words = countsAnyFlavor ? [...new Set([...named, ...FLAVORS])] : named;
  const dice = diceFor(text);
  const { capacity } = pantry;
  for (let attempt = 0; attempt < HANDS_TRIED; attempt++) {
    const hand = drawHand(dice, pantry, words, attempt);
    const start = emptyMixFor(pickOne(dice, types), twist && [twist]);
    if (solve({ hand, start, order, capacity, takesFirst: true, budget: STATES_PER_HAND }).best) return null;
  }
  const lacking = named.filter((word) => pantry.byWord.get(word)?.length === 0);
  if (lacking.length > 0)
    return `No ingredient to be had is ${listChoices(lacking)}. Add one, or ask for something else.`;
  return `Check that its parts agree, and that ${capacity} ingredients are enough.`;
}

/** What can be had by each day; null if the sheets are too faulty to tell. */
export function pantriesOf(sheets: Sheets): ((day: number) => Pantry) | null {
  if (!canJudgeReach(sheets) || !isAllRead(sheets.ingredients) || !isAllRead(sheets.potions)) return null;
  // The cellar can be skipped, so no order may need it.
  const reach = reachOf(sheets, { withCellar: false });
  const capacity = largestCapacity(sheets, reach.standing);
  return (day) =>
    pantryOf(
      reach.ingredients.filter((def) => def.day <= day),
      capacity,
    );
}

export function* findUnmeetableOrders(sheets: Sheets): Iterable<Fault> {
  const { potions, wishes, stories } = sheets;
  const pantryBy = pantriesOf(sheets);
  if (!pantryBy) return;
  const pantry = pantryBy(Infinity);
  const types = [...potions.rows.values()];

  for (const { id, condition } of wishes.rows.values()) {
    const obstacle = condition && obstacleTo(condition, pantry, types);
    if (obstacle)
      yield { ...placeOf(wishes, id, 'condition'), message: `No recipe was found that meets this. ${obstacle}` };
  }
  for (const { id, condition, kind, part, type } of stories.rows.values()) {
    const potion = potions.rows.get(type);
    if (!condition || !potion) continue;
    // A quest waits until it can be made, but a festival has its day.
    const day = kind === 'festival' ? part * DAYS_PER_WEEK : null;
    const inTime = day === null ? pantry : pantryBy(day);
    const obstacle = obstacleTo(condition, inTime, [potion]);
    const when = day === null ? '' : ` by day ${day}`;
    if (obstacle)
      yield {
        ...placeOf(stories, id, 'condition'),
        message: `No recipe was found that meets this${when}. ${obstacle}`,
      };
  }
}
