/** The fields of a case that shape the pot before any step: what `simulate --orders` writes, `brew` and `solve` read. */
import type { Content } from '#components/core/content.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import type { BrewAction, Mix, StepResult } from '#components/effects/mix.ts';
import { Unreadable } from '#src/content/faults.ts';
import { essencesOf, steep } from '#systems/brewing/rules/index.ts';
import { closestWord, didYouMean, mixAwaiting, quoted, step } from '#systems/effects/rules/index.ts';
import * as z from 'zod/mini';

const ID = z.string('must be an id in quotation marks');
const WHOLE = (least: number, most: number) => {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.int(message).check(z.gte(least, message), z.lte(most, message));
};
const CHARM = z.union(
  [
    ID,
    z.object({
      id: ID,
      strength: WHOLE(1, STRONGEST),
      grown: z.optional(WHOLE(0, MAX_COUNT)),
      charge: z.optional(WHOLE(0, MAX_COUNT)),
      muted: z.optional(z.boolean('must be true or false')),
    }),
  ],
  'must be an id, or have an "id" and a "strength" from 1 to 6',
);

export const POT_FIELDS = {
  type: z.nullish(ID),
  twist: z.nullish(ID),
  charms: z.nullish(z.array(CHARM, 'must be a list of charms')),
  /** After so many steps of the recipe came a night that gave so much potency for each ingredient. */
  steeped: z.nullish(
    z.object({ steps: WHOLE(1, MAX_COUNT), gain: WHOLE(0, MAX_COUNT) }, 'must have "steps" and "gain"'),
  ),
};

export type PotFields = z.output<z.ZodMiniObject<typeof POT_FIELDS>>;

export function rowNamed<Row>(sheet: ReadonlyMap<string, Row>, id: string, what: string): Row {
  const row = sheet.get(id);
  if (row !== undefined) return row;
  throw new Unreadable(`${quoted(id)} is not ${what}.${didYouMean(closestWord(id, [...sheet.keys()]))}`);
}

/** A bare cauldron, with the effects of any potion type, twist and charms waiting in it. */
export function emptyPotOfCase({ type, twist, charms }: PotFields, content: Content): Mix {
  const powers = (charms ?? []).map((charm) => (typeof charm === 'string' ? { id: charm, strength: 1 } : charm));
  for (const { id } of powers) rowNamed(content.charms, id, 'a charm');
  return mixAwaiting([
    ...(type ? [rowNamed(content.potions, type, 'a potion type').essence] : []),
    ...(twist ? [rowNamed(content.twists, twist, 'a twist').essence] : []),
    ...essencesOf(powers, content),
  ]);
}

/** The pot in the morning; null if the case had no night, or its recipe is refused before it. */
export function steepedPotOfCase({ steeped }: PotFields, recipe: readonly BrewAction[], empty: Mix): Mix | null {
  if (!steeped) return null;
  if (steeped.steps > recipe.length)
    throw new Unreadable(`"steeped" counts ${steeped.steps} steps, but the recipe has ${recipe.length}.`);
  let result: StepResult = { refused: null, mix: empty, trace: [] };
  for (const action of recipe.slice(0, steeped.steps)) if (!result.refused) result = step(result.mix, action);
  if (!result.refused) result = steep(result.mix, steeped.gain);
  return result.refused ? null : result.mix;
}
