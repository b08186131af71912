/** The groups with a charm in them that could yield without end. */
import type { CharmDef } from '#components/charms/rows.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import type { Effect, Result } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import type { Group } from '#src/ingredients/sheets/endless-trial.ts';
import { essencesOf } from '#systems/brewing/rules/index.ts';

/** Beyond so many, only groups that feed each other are tried. */
const MOST_GROUPS = 2500;

/**
 * Each at its weakest and at its strongest, since N may be a cost. One that gives a neighbour's effects another trigger
 * also stands for itself beside each charm, unless that adds nothing that could run again.
 */
export function essencesToTry(charms: ReadonlyMap<string, CharmDef>): Group {
  const defs = [...charms.values()].filter((def) => def.place === 'cauldron');
  const alone = defs.flatMap(({ id }) =>
    [STRONGEST, 1].flatMap((strength) => essencesOf([{ id, strength }], { charms })),
  );
  const copies = defs
    .filter(({ copies }) => copies?.retrigger)
    .flatMap((copier) =>
      defs.map(({ id, name }) => {
        const [own, other] = [copier.id, id].map((each) => ({ id: each, strength: STRONGEST }));
        const essences = essencesOf(copier.copies?.hook === 'right' ? [own, other] : [other, own], { charms });
        return { ...essences[copier.copies?.hook === 'right' ? 0 : 1], name: `${copier.name} beside ${name}` };
      }),
    );
  return [...alone, ...copies.filter(canRepeat)];
}

/** A stir can always be made again, and a lasting fire effect runs again once something cools the pot. */
const isRepeatable = ({ trigger, lasting, uses }: Effect) =>
  uses === null && (trigger === 'stir' || (trigger === 'fire' && lasting));
const canRepeat = ({ effects }: IngredientDef) => effects.some(isRepeatable);

function setsOffOthers(result: Result): boolean {
  return 'results' in result
    ? result.results.some(setsOffOthers)
    : result.kind === 'trigger' || result.kind === 'refire';
}

const drivesOthers = ({ effects }: IngredientDef) =>
  effects.some((effect) => effect.uses === null && effect.trigger !== 'add' && effect.results.some(setsOffOthers));

/** Each charm alone, with all that repeats as it does, and with whatever could set it off or be set off by it. */
export function groupsWithCharms(charms: Group, ingredients: Group): Group[] {
  const all = [...charms, ...ingredients];
  const drivers = all.filter(drivesOthers);
  const pairs = charms.flatMap((charm, place) => {
    const later = all.slice(place + 1).filter((other) => other.id !== charm.id || !charms.includes(other));
    const isWorthTrying = (other: IngredientDef) =>
      (canRepeat(charm) && canRepeat(other)) || drivers.includes(charm) || drivers.includes(other);
    return later.filter(isWorthTrying).map((other) => [charm, other]);
  });
  const triples = pairs.flatMap((pair) =>
    drivers.filter((driver) => !pair.includes(driver)).map((driver) => [...pair, driver]),
  );
  return [...charms.map((charm) => [charm]), ...[...pairs, ...triples].slice(0, MOST_GROUPS)];
}
