/** Generators of random effects, ingredients and recipes, covering the whole language. */
import fc from 'fast-check';
import { FLAVORS, SOURCES, STUFFS, TRIGGERS } from '#components/data/effects.ts';
import { ingredient } from './cases.ts';

export const seeded = (numRuns) => ({ seed: 20_240_611, numRuns });

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const oneTo = (maxLength, item) => fc.array(item, { minLength: 1, maxLength });
const sometimes = (value) => fc.oneof(fc.constant(null), fc.constant(null), value);
const kind = (...kinds) => fc.constantFrom(...kinds);

// Few stuffs, so that effects often meet; yet not all, so that the solver has flavors to forget.
const stuff = fc.oneof({ weight: 4, arbitrary: kind('sweet', 'sour', 'potency') }, kind(...STUFFS));
const stuffOr = (...others) => fc.oneof({ weight: 6, arbitrary: stuff }, kind(...others));
const measure = stuffOr('dominant', 'flavors', 'unique', 'ingredients');
const count = fc.oneof({ weight: 30, arbitrary: fc.integer({ min: 1, max: 3 }) }, fc.constant(400));
const gained = oneTo(2, record({ count, stuff: stuffOr('dominant') }));
const taken = oneTo(2, record({ count, stuff: stuffOr('dominant', 'any') }));

export const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    record({
      kind: kind('compare'),
      left: measure,
      comparison: kind('<', '<=', '=', '>=', '>'),
      right: fc.oneof(fc.nat(4), measure),
    }),
    record({ kind: kind('fired') }),
    record({ kind: kind('dominantIs'), flavor: kind(...FLAVORS) }),
    record({ kind: kind('lastIs'), source: kind(...SOURCES) }),
    record({ kind: kind('not'), part: tie('condition') }),
    record({ kind: kind('and', 'or'), parts: fc.array(tie('condition'), { minLength: 2, maxLength: 3 }) }),
  ),
}));

const { result } = fc.letrec((tie) => ({
  result: fc.oneof(
    { maxDepth: 2 },
    { weight: 3, arbitrary: record({ kind: kind('gain'), amounts: gained, per: sometimes(measure) }) },
    { weight: 3, arbitrary: record({ kind: kind('turn'), all: fc.boolean(), from: taken, into: gained }) },
    { weight: 3, arbitrary: record({ kind: kind('echo', 'keepStir', 'refire', 'bottle') }) },
    record({ kind: kind('lose'), amounts: taken, per: sometimes(measure) }),
    record({ kind: kind('trigger'), trigger: kind('stir', 'fire', 'brew') }),
    record({ kind: kind('earn'), coins: fc.nat(5) }),
    record({ kind: kind('repeat'), times: fc.nat(3), per: sometimes(measure), results: oneTo(2, tie('result')) }),
    record({ kind: kind('while'), condition, results: oneTo(2, tie('result')) }),
  ),
}));

export const effect = record({
  trigger: kind(...TRIGGERS),
  early: fc.boolean(),
  lasting: fc.boolean(),
  uses: fc.option(fc.nat(2), { freq: 2 }),
  condition: sometimes(condition),
  results: oneTo(2, result),
});

const BLANK = ingredient('Blank', '');
const traits = record({
  source: kind(...SOURCES),
  base: fc.oneof(fc.constant([]), gained),
  effects: fc.array(effect, { maxLength: 2 }),
});

/** Two to five cards, of which the first may come twice. */
export const hand = fc.tuple(fc.array(traits, { minLength: 2, maxLength: 4 }), fc.boolean()).map(([all, hasTwin]) => {
  const cards = all.map((own, index) => ({ ...BLANK, ...own, id: `herb-${index}`, name: `Herb ${index}` }));
  return hasTwin ? [...cards, cards[0]] : cards;
});

/** Adds each card of a hand once, with other actions after each. */
export const recipe = fc
  .tuple(
    hand,
    fc.array(fc.array(kind('stir', 'stir', 'fire', 'brew'), { maxLength: 3 }), { minLength: 5, maxLength: 5 }),
  )
  .map(([cards, between]) =>
    cards.flatMap((card, index) => [{ kind: 'add', ingredient: card }, ...between[index].map((kind) => ({ kind }))]),
  );
