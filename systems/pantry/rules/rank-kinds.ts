/** Orders the kinds of a stock so that however many are taken from the front, they work well together. */
import type { IngredientDef, Rarity } from '#components/ingredients/rows.ts';
import { daysPotions, type Trial, type TrialPotion } from './days-potions.ts';
import { pairYield } from './pair-yield.ts';

export interface Preferences {
  /** Ids that come first whatever they are worth, in this order. The rest are chosen to suit them. */
  readonly first: readonly string[];
  /** Ids that come last. */
  readonly last: readonly string[];
  /** Ids of yesterday's counter, which give way only to something clearly better. */
  readonly familiar: readonly string[];
  /** Ids of the cards met most recently, which the player will want to try. */
  readonly novel: readonly string[];
}

/** More copies of one kind than this are seldom used in a day. */
const USEFUL_COPIES = 4;
/** Bonuses, in potency. Rarer cards do their best in a full pot, which a pair does not show. */
const BONUS_FOR_RARITY: Readonly<Record<Rarity, number>> = { common: 0, uncommon: 3, rare: 9 };
const BONUS_FOR = { familiar: 2, novel: 12, onlySourceOfFlavor: 4 };
/** What is made with a kind that comes first counts this many times, so that a picked maker is not left unfed. */
const WEIGHT_OF_WANTED = 3;
/** Whole potions are the truer measure, so they count this many times. */
const WEIGHT_OF_POTIONS = 3;

interface Pair {
  readonly first: number;
  readonly second: number;
  readonly potency: number;
}

const weightOf = (cards: readonly IngredientDef[], wanted: readonly string[]) =>
  cards.some(({ id }) => wanted.includes(id)) ? WEIGHT_OF_WANTED : 1;

function pairsOf(kinds: readonly IngredientDef[], wanted: readonly string[]): Pair[] {
  const weighed = (def: IngredientDef, other: IngredientDef) => pairYield(def, other) * weightOf([def, other], wanted);
  const pairs = kinds.flatMap((def, first) =>
    kinds.slice(0, first + 1).map((other, second) => ({ first, second, potency: weighed(def, other) })),
  );
  return pairs.filter(({ potency }) => potency > 0).sort((a, b) => b.potency - a.potency);
}

/** The potency of pairing off these copies, the strongest pairs first. */
function totalYield(pairs: readonly Pair[], copies: readonly number[]): number {
  const left = [...copies];
  let total = 0;
  for (const { first, second, potency } of pairs) {
    const times = first === second ? Math.floor(left[first] / 2) : Math.min(left[first], left[second]);
    left[first] -= times;
    left[second] -= times;
    total += times * potency;
  }
  return total;
}

function bonusOf(def: IngredientDef, others: readonly IngredientDef[], { familiar, novel }: Preferences): number {
  const isOnlySource = def.produces.some((flavor) => !others.some(({ produces }) => produces.includes(flavor)));
  return (
    BONUS_FOR_RARITY[def.rarity] +
    Number(familiar.includes(def.id)) * BONUS_FOR.familiar +
    Number(novel.includes(def.id)) * BONUS_FOR.novel +
    Number(isOnlySource) * BONUS_FOR.onlySourceOfFlavor
  );
}

function stakeOf(def: IngredientDef, potions: readonly TrialPotion[], wanted: readonly string[]): number {
  return potions.reduce((sum, { cards, stakes }) => sum + (stakes.get(def) ?? 0) * weightOf(cards, wanted), 0);
}

/**
 * Drops the kind that would be missed least, again and again. Pairs of cards give a rough measure of that. With a
 * `trial`, and until the rest fit the places, so do the best whole potions.
 */
export function rankKinds(
  stock: readonly IngredientDef[],
  preferences: Preferences,
  trial?: Trial & { readonly places: number },
): string[] {
  const owned = [...new Set(stock)].sort((a, b) => (a.id < b.id ? -1 : 1));
  const first = [...new Set(preferences.first)].filter((id) => owned.some((def) => def.id === id));
  const last = owned.filter(({ id }) => preferences.last.includes(id) && !first.includes(id));
  const kinds = owned.filter((def) => !last.includes(def));

  let copies = kinds.map((def) => Math.min(USEFUL_COPIES, stock.filter((card) => card === def).length));
  let pairs = pairsOf(kinds, first);
  let potions: TrialPotion[] = [];
  const worthOf = (index: number) => {
    const others = kinds.filter((_, other) => other !== index && copies[other] > 0);
    const yieldWithout = totalYield(pairs, copies.with(index, 0));
    return (
      bonusOf(kinds[index], others, preferences) +
      stakeOf(kinds[index], potions, first) * WEIGHT_OF_POTIONS -
      yieldWithout
    );
  };

  const ranked: string[] = [];
  const open = [...kinds.keys()].filter((index) => !first.includes(kinds[index].id));
  while (open.length > 0) {
    const left = kinds.filter((_, index) => copies[index] > 0);
    if (trial && left.length > trial.places) {
      potions = daysPotions(
        left.flatMap((def) => stock.filter((card) => card === def)),
        trial,
        potions,
      );
    }
    const worths = open.map(worthOf);
    const [dropped] = open.splice(worths.indexOf(Math.min(...worths)), 1);
    ranked.unshift(kinds[dropped].id);
    copies = copies.with(dropped, 0);
    pairs = pairs.filter((pair) => pair.first !== dropped && pair.second !== dropped);
  }
  return [...first, ...ranked, ...last.map(({ id }) => id)];
}
