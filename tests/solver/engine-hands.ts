/**
 * Generates hands whose effects feed each other and yet mostly stop, so that the solver's bound is both finite and
 * close. Among the hands of arbitraries.ts, most make no potency at all, or the most there is.
 */
import fc from 'fast-check';
import { ingredient } from '#tests/fixtures/cases.ts';

const oneOf = (...choices) => fc.constantFrom(...choices);
/** A tag for template strings whose gaps are generators. */
const text = (fixed, ...gaps) => fc.tuple(...gaps).map((values) => String.raw(fixed, ...values));

const count = fc.integer({ min: 1, max: 3 });
const flavor = oneOf('sweet', 'sour');
const source = oneOf('plant', 'plant', 'mineral', 'fungus');
const gained = text`${count} ${oneOf('potency', 'potency', 'potency', 'sweet', 'sour', 'dominant')}`;
const taken = text`${oneOf(1, 1, 2)} ${oneOf('sweet', 'sour', 'sweet', 'sour', 'any', 'dominant', 'potency')}`;
const measure = oneOf(
  'sweet',
  'sour',
  'potency',
  'dominant',
  'dominant',
  'flavors',
  'unique',
  'ingredients',
  'weakest',
);
const test = fc.oneof(
  oneOf('fired', 'not fired', 'last is plant'),
  text`ingredients ${oneOf('=', '<=', '>')} ${count}`,
  text`${flavor} >= ${count}`,
);
const condition = fc.oneof(
  { weight: 3, arbitrary: test },
  text`${oneOf('', 'not')} (${test} ${oneOf('and', 'or')} ${test})`,
);

const simpleResult = fc.oneof(
  text`gain ${gained}`,
  text`gain ${gained} per ${measure}`,
  text`turn ${oneOf('', 'all')} ${taken} into ${gained}`,
  text`turn ${oneOf('', 'all')} ${taken} + ${taken} into ${gained} + ${gained}`,
  text`${oneOf('raise', 'raise', 'lower')} ${oneOf('potency', 'sour', 'dominant')} by ${oneOf(34, 50, 100)}% ${oneOf('', '', 'per unique')}`,
  oneOf('echo', 'refire', 'keep stir', 'trigger stir', 'trigger fire', 'trigger brew'),
  oneOf('bottle', 'earn 3', 'lose 1 sweet', 'lose 2 potency'),
);
const result = fc.oneof(
  { weight: 10, arbitrary: simpleResult },
  text`repeat 2 ${oneOf('', 'per unique', 'per sour')} [${simpleResult}]`,
  text`while sour >= ${count} [lose ${count} sour, gain ${count} ${oneOf('potency', 'sweet')}]`,
);
const trigger = oneOf(
  'add',
  'add',
  'fire',
  'fire (lasting, 2 uses)',
  'fire (early, 1 use)',
  'brew',
  'brew',
  'brew (early)',
  'stir (2 uses)',
  'stir (lasting, 1 use)',
  'cauldron',
  'cauldron (early)',
  'cauldron (1 use)',
);
const results = fc.array(result, { minLength: 1, maxLength: 2 }).map((all) => all.join(', '));
const effect = fc.oneof(
  { weight: 6, arbitrary: text`${trigger}: ${results}` },
  { weight: 2, arbitrary: text`${trigger}: if ${condition} then ${results}` },
  text`stir ${oneOf('', '(lasting)')}: turn 1 ${flavor} into ${count} ${oneOf('potency', 'sweet')}`,
);
const base = fc.oneof(oneOf(''), text`${count} ${flavor}`, text`${count} sweet + ${count} sour`, gained);

/** Two to four cards, of which the first may come twice. */
function handOf(anyEffect) {
  const row = fc.tuple(base, fc.array(anyEffect, { maxLength: 2 }), source);
  return fc.tuple(fc.array(row, { minLength: 2, maxLength: 4 }), fc.boolean()).map(([rows, hasTwin]) => {
    const cards = rows.map(([amounts, effects, from], index) =>
      ingredient(`Herb ${index}`, amounts, effects.join('; '), from),
    );
    return hasTwin ? [...cards, cards[0]] : cards;
  });
}

export const engineHand = handOf(effect);

const need = fc.oneof(
  oneOf('not fired', 'unique = 1', 'flavors = 0'),
  text`${oneOf('unique', 'flavors')} ${oneOf('=', '<', '<=', '>=')} ${oneOf(0, 1, 2)}`,
  text`last is ${source}`,
  text`last is ${source} or last is ${source}`,
  text`${oneOf('not fired', 'unique = 1', 'last is plant')} ${oneOf('and', 'or')} ${test}`,
);
const reward = fc.oneof({ weight: 2, arbitrary: text`gain ${gained}` }, simpleResult);
const needyEffect = fc.oneof(
  { weight: 2, arbitrary: text`${trigger}: if ${need} then ${reward}` },
  text`${oneOf('brew', 'cauldron')}: if ${need} then ${reward}`,
  text`${trigger}: ${oneOf('echo', 'refire', 'lose 2 any', 'lose 1 sour', 'trigger brew')}`,
  effect,
);

/** Full of what the bound can rule out: effects that need a pure pot, an unfired one or a source, and echoes. */
export const needyHand = handOf(needyEffect);
