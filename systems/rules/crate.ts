/** Draws one random set of ingredients that makes a pleasant hand: a few kinds, which feed one another. */
import type { IngredientDef } from '#components/data/content.ts';
import type { Flavor } from '#components/data/effects.ts';
import { between, type Dice, happens, pickByWeight } from './random.ts';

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
}

const LEANING_WEIGHT = 4;
const CROWDED_OUT_WEIGHT = 0.05;
/** A potency maker can use more than one helping of its flavor. */
const MOST_HELPINGS = 3;

function gives({ produces }: IngredientDef, wanted: IngredientDef['consumes'][number]): boolean {
  return produces.some((given) => wanted === 'any' || given === wanted);
}

/** Draws by weight, in bundles of a potency maker and the flavors that it feeds on. */
export function drawCrate(dice: Dice, request: CrateRequest): IngredientDef[] {
  const { range, size, promised = [], oddityChance } = request;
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

  for (const ingredient of promised) {
    const isFed = ingredient.consumes.every((wanted) => crate.some((giver) => gives(giver, wanted)));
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
  const { shelf = [], leanings = [], kinds } = request;
  const known = new Set([...shelf, ...crate]);
  const weighted = choices.map((ingredient) => {
    const leans = leanings.some(
      (flavor) => ingredient.produces.includes(flavor) || ingredient.consumes.includes(flavor),
    );
    const isCrowdedOut = known.size >= kinds && !known.has(ingredient);
    const weight = ingredient.weight * (leans ? LEANING_WEIGHT : 1) * (isCrowdedOut ? CROWDED_OUT_WEIGHT : 1);
    return { ingredient, weight };
  });
  return pickByWeight(dice, weighted)?.ingredient;
}
