/** Makes a hand that brews the same potions with fewer states: no idle effects, and cards that then act alike are copies. */
import type { Effect } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { EMPTY_MIX, printAmounts, printEffects } from '#systems/effects/rules/index.ts';
import { allEffectsOf, inIdOrder } from './deck.ts';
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

  const keepsFlavors = keepsFlavorsInBrew(allEffectsOf(hand, start));
  // Such an effect runs only in potions that do not count.
  const isInVain = (effect: Effect) =>
    keepsFlavors && effect.trigger === 'brew' && exceedsOrder(effect.condition, order);
  const isOfUse = (effect: Effect) => !absences.isIdle(effect) && !isInVain(effect);
  const sorted = inIdOrder(hand);
  const simpler = sorted.map((card) => ({ ...card, effects: card.effects.filter(isOfUse) }));

  const reads = unionOf(allEffectsOf(simpler, start), readsOfEffect) | readsOfCondition(order);
  const areSourcesRead = isRead(reads, LATEST_SOURCE) || isRead(reads, MATCHED);
  const descriptions = simpler.map(({ base, effects, source }) =>
    [printAmounts(base), printEffects(effects), areSourcesRead && source].join('|'),
  );
  return new Map(
    simpler.map((card, index) => [
      { ...card, id: sorted[descriptions.indexOf(descriptions[index])].id },
      sorted[index],
    ]),
  );
}
