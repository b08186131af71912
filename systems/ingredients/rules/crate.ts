/** Draws one random set of ingredients that makes a pleasant hand: a few kinds, which feed one another. */
import type { Flavor } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { between, type Dice, happens, pickByWeight, shuffled } from '#systems/core/rules/index.ts';

type Hand = readonly IngredientDef[];

export interface CrateRequest {
  readonly range: Hand;
  readonly size: number;
  /** Goes in first, as far as there is room. */
  readonly promised?: Hand;
  readonly shelf?: Hand;
  /** Flavors to lean toward. */
  readonly leanings?: readonly Flavor[];
  /** Once the crate and the shelf have this many kinds between them, new ones are seldom drawn. */
  readonly kinds: number;
  /** The percent chance of a utility ingredient after each bundle. */
  readonly oddityChance: number;
  /** Percent of their weight with which ingredients that are not common are drawn. */
  readonly finery?: number;
}

const LEANING_WEIGHT = 4;
const ANOTHER_HELPING_WEIGHT = 4;
const UNWELCOME_WEIGHT = 0.01;
/** More copies of anything but a flavor than this would only gather dust. */
const PLENTY = 3;
/** A potency maker can use more than one helping of its flavor. */
const MOST_HELPINGS = 3;
/** So many of the shelf's ingredients, picked at random, get what they consume if nothing there gives it. */
const LEFTOVERS_FED = 2;

function gives({ produces }: IngredientDef, wanted: IngredientDef['consumes'][number]): boolean {
  return produces.some((given) => wanted === 'any' || given === wanted);
}

/** Draws by weight, in bundles of a potency maker and the flavors that it feeds on. */
export function drawCrate(dice: Dice, request: CrateRequest): IngredientDef[] {
  const { range, size, promised = [], shelf = [], oddityChance } = request;
  const ofClass = (wanted: IngredientDef['class']) => range.filter((ingredient) => ingredient.class === wanted);
  const [makers, givers, oddities] = [ofClass('potency'), ofClass('flavor'), ofClass('utility')];
  const crate = [...promised];

  function put(choices: Hand): IngredientDef | undefined {
    const drawn = pickFor(dice, choices, crate, request);
    if (drawn) crate.push(drawn);
    return drawn;
  }
  function feed({ consumes }: IngredientDef): void {
    if (consumes.length === 0) return;
    const helpings = Math.max(consumes.length, between(dice, 1, MOST_HELPINGS));
    for (let helping = 0; helping < helpings; helping++) {
      put(givers.filter((giver) => gives(giver, consumes[helping % consumes.length])));
    }
  }

  const leftover = shuffled(dice, shelf).slice(0, LEFTOVERS_FED);
  for (const ingredient of [...promised, ...leftover]) {
    const isFed = ingredient.consumes.every((wanted) => [...shelf, ...crate].some((giver) => gives(giver, wanted)));
    if (!isFed) feed(ingredient);
  }
  while (crate.length < size) {
    const maker = put(makers) ?? put(range);
    if (!maker) break;
    feed(maker);
    if (happens(dice, oddityChance)) put(oddities);
  }
  return crate.slice(0, size);
}

function pickFor(dice: Dice, choices: Hand, crate: Hand, request: CrateRequest): IngredientDef | undefined {
  const { shelf = [], leanings = [], kinds, finery = FULL_PERCENT } = request;
  const stock = [...shelf, ...crate];
  const isCrowded = new Set(stock).size >= kinds;
  const weighted = choices.map((ingredient) => {
    const { produces, consumes, rarity } = ingredient;
    const weight = ingredient.weight * (rarity === 'common' ? 1 : finery / FULL_PERCENT);
    const leans = leanings.some((flavor) => produces.includes(flavor) || consumes.includes(flavor));
    return { ingredient, weight: weight * (leans ? LEANING_WEIGHT : 1) * welcomeOf(ingredient, stock, isCrowded) };
  });
  return pickByWeight(dice, weighted)?.ingredient;
}

/** Copies stack in the hand, so they are more welcome than another kind. */
function welcomeOf(ingredient: IngredientDef, stock: Hand, isCrowded: boolean): number {
  const copies = stock.filter((held) => held === ingredient).length;
  if (copies === 0) return isCrowded ? UNWELCOME_WEIGHT : 1;
  if (ingredient.class === 'flavor') return ANOTHER_HELPING_WEIGHT;
  return copies < PLENTY ? 1 : UNWELCOME_WEIGHT;
}
