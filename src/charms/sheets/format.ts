/** The columns of the charm sheet. */
import { AURA_HOLDERS, CHARM_PLACES, type CharmDef } from '#components/charms/rows.ts';
import { ICON_SOURCES, type IconName } from '#components/core/icons.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import { essenceOf } from '#src/brewing/sheets/essence.ts';
import { anyText, emptyMeans, identifier, listOf, oneOf, someText, wholeFrom } from '#src/content/cells.ts';
import { idOrNone, optional, required, sheetFormat, tryCell } from '#src/content/format.ts';
import { difficulty } from '#src/desk/sheets/format.ts';
import { withAmount } from '#systems/brewing/rules/index.ts';
import { parseEffects } from '#systems/effects/rules/index.ts';

export const CHARMS_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    icon: required(oneOf(Object.keys(ICON_SOURCES) as IconName[])),
    place: required(oneOf(CHARM_PLACES)),
    difficulty: optional(difficulty, '1'),
    amounts: required(listOf(wholeFrom(1), /[,;\s]/)),
    effects: optional(anyText),
    aura: idOrNone(),
    reaches: optional(emptyMeans('shop', oneOf(AURA_HOLDERS))),
    text: optional(anyText),
  },
  distinct: ['name'],
  build({ place, effects, aura, reaches, ...basics }, complain): CharmDef | null {
    const { id, name, amounts, text } = basics;
    if (amounts.length !== STRONGEST) {
      complain('amounts', `Expected ${STRONGEST} numbers, one for each strength, but found ${amounts.length}.`);
      return null;
    }
    if (place === 'room') {
      if (aura === '') complain('aura', 'A charm for the room needs an aura.');
      if (effects !== '') complain('effects', 'Only a charm for the cauldron has effects.');
      return { ...basics, place, aura, reaches };
    }

    if (aura !== '') complain('aura', 'Only a charm for the room has an aura.');
    if (effects === '') complain('effects', 'A charm for the cauldron needs an effect.');
    // Each strength has the same faults, and they are reported once.
    const faults = new Set<string>();
    const noteFault = (message: string) => faults.add(message);
    const essences = amounts.map((amount) => {
      const parsed = faults.size > 0 ? null : tryCell(parseEffects, withAmount(effects, amount), noteFault);
      return essenceOf({ id, name, day: 1, text, effects: parsed ?? [] }, 'A charm', noteFault);
    });
    for (const message of faults) complain('effects', message);
    return { ...basics, place, essences };
  },
});
