/** Makes a hand that brews the same potions with fewer states: no idle effects, and cards that then act alike are copies. */
import type { Effect } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { EMPTY_MIX, printAmounts, printEffects } from '#systems/effects/rules/index.ts';
import { Absences, exceedsOrder } from './idle.ts';
import { LATEST_SOURCE, MATCHED } from './pot.ts';
import { isRead, readsOfCondition, readsOfEffect, unionOf } from './reads.ts';
import { keepsFlavorsInBrew } from './roles.ts';
import type { Puzzle } from './search.ts';

/** The simpler cards, each with the one that it stands for. Null if the order needs a flavor that nothing gives. */
export function standInsFor({
  hand,
  order,
  start = EMPTY_MIX,
  worth,
}: Puzzle): Map<IngredientDef, IngredientDef> | null {
  const absences = new Absences(hand, start, worth !== undefined);
  if (absences.rulesOut(order)) return null;

  // Sorting makes the search the same for any order of the hand.
  const sorted = hand.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  const waiting = start.waiting.map(({ effect }) => effect);
  const keepsFlavors = keepsFlavorsInBrew([...hand.flatMap(({ effects }) => effects), ...waiting]);
  // Such an effect runs only in potions that do not count.
  const isInVain = (effect: Effect) =>
    keepsFlavors && effect.trigger === 'brew' && exceedsOrder(effect.condition, order);
  const effectsOf = sorted.map(({ effects }) =>
    effects.filter((effect) => !absences.isIdle(effect) && !isInVain(effect)),
  );
  const reads = unionOf([...effectsOf.flat(), ...waiting], readsOfEffect) | readsOfCondition(order);
  const areSourcesRead = isRead(reads, LATEST_SOURCE) || isRead(reads, MATCHED);
  const descriptions = sorted.map(({ base, source }, index) =>
    [printAmounts(base), printEffects(effectsOf[index]), areSourcesRead && source].join('|'),
  );
  return new Map(
    sorted.map((card, index) => {
      const { id } = sorted[descriptions.indexOf(descriptions[index])];
      return [{ ...card, id, effects: effectsOf[index] }, card];
    }),
  );
}
