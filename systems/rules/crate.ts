/** What the supplier puts in a crate. */
import type { IngredientDef } from '#components/data/content.ts';
import { type Dice, happens, pickByWeight } from './random.ts';

function feeds(giver: IngredientDef, taker: IngredientDef): boolean {
  return taker.consumes.some((wanted) => wanted === 'any' || giver.produces.some((given) => given === wanted));
}

/** Draws by weight, mostly in pairs of a potency maker and a flavor that it feeds on, so that no crate is a dud. */
export function drawCrate(dice: Dice, range: readonly IngredientDef[], size: number, oddityChance: number): string[] {
  const makers = range.filter((ingredient) => ingredient.class === 'potency');
  const givers = range.filter((ingredient) => ingredient.class === 'flavor');
  const oddities = range.filter((ingredient) => ingredient.class === 'utility');

  const crate: string[] = [];
  while (crate.length < size) {
    const maker = pickByWeight(dice, makers) ?? pickByWeight(dice, range);
    if (!maker) break;
    const giver = pickByWeight(
      dice,
      givers.filter((candidate) => feeds(candidate, maker)),
    );
    const oddity = happens(dice, oddityChance) ? pickByWeight(dice, oddities) : undefined;
    for (const drawn of [giver, maker, oddity]) {
      if (drawn) crate.push(drawn.id);
    }
  }
  return crate.slice(0, size);
}
