/** What is decided at the top of the lift: the potions to carry, the errands, and the forager. */
import type { DepthDef, ErrandDef } from '#components/cellar/sheets.ts';
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import { read, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { charmView, type CharmView } from '#src/charms/view/card.ts';
import { type ActionView, actionView } from '#src/views/action.ts';
import { rackOf, unlockedTypes } from '#systems/brewing/index.ts';
import { mixColour } from '#systems/brewing/rules/index.ts';
import {
  charmsBelow,
  daysUntilCaskets,
  heldFor,
  isForaged,
  openErrands,
  recordOf,
  spellOfPotion,
} from '#systems/cellar/index.ts';
import { type Spell, spellFor } from '#systems/cellar/rules/index.ts';
import { refusalOf } from '#systems/commands.ts';
import type { Refusal } from '#systems/core/index.ts';

export interface BottledSpell extends Spell {
  readonly serial: Serial;
  readonly potion: string;
  readonly bottle: string;
  readonly colour: string;
  readonly potency: number;
}

/** What a potion of some type would be, for a keeper who has none on the rack. */
export interface SpellToBrew {
  readonly potion: string;
  readonly bottle: string;
  readonly name: string;
  readonly text: string;
}

export interface ErrandView extends ErrandDef {
  readonly held: number;
  /** The first depth at which it is found; null if the sheets do not say. */
  readonly depth: number | null;
  readonly isForaged: boolean;
  readonly finish: ActionView;
}

export interface CharmBelow {
  readonly charm: CharmView;
  /** The first depth whose casket offers it. */
  readonly depth: number;
}

export interface LiftView {
  /** The strongest first. */
  readonly spells: readonly BottledSpell[];
  readonly toBrew: readonly SpellToBrew[];
  readonly refusal: Refusal | null;
  readonly deepest: number;
  readonly depths: number;
  readonly errands: readonly ErrandView[];
  /** null if the sheets have no caskets. */
  readonly caskets: {
    readonly charms: readonly CharmBelow[];
    readonly floors: readonly DepthDef[];
    readonly daysUntilFull: number;
  } | null;
}

function spellsOnRack(world: World): BottledSpell[] {
  return rackOf(world).flatMap((potion) => {
    const spell = spellOfPotion(world, potion);
    if (!spell) return [];
    const { type, counts } = read(world.components.Potion, potion);
    const { name, bottle } = rowOf(world.content.potions, type);
    const serial = serialOf(world, potion);
    return [{ ...spell, serial, potion: name, bottle, colour: mixColour(counts), potency: counts.potency }];
  });
}

function spellsToBrew(world: World): SpellToBrew[] {
  return unlockedTypes(world).flatMap(({ id, name: potion, bottle }) => {
    const form = spellFor(world.content.spells, id, null, 0)?.form;
    return form ? [{ potion, bottle, name: form.name, text: form.text }] : [];
  });
}

function casketsView(world: World): LiftView['caskets'] {
  const floors = [...world.content.depths.values()].filter(({ charms }) => charms > 0);
  if (floors.length === 0) return null;
  const charms = charmsBelow(world).flatMap((id, place) => {
    const first = floors.find((floor) => place < floor.charms);
    return first
      ? [{ charm: charmView(world.content, { id, strength: first.charmStrength }), depth: Number(first.id) }]
      : [];
  });
  return { charms, floors, daysUntilFull: daysUntilCaskets(world) };
}

export function liftView(world: World): LiftView {
  return {
    spells: spellsOnRack(world).toSorted((first, second) => second.power - first.power),
    toBrew: spellsToBrew(world),
    refusal: refusalOf(world, { type: 'descend', potions: [], isGentle: false }),
    deepest: recordOf(world).deepest,
    depths: world.content.depths.size,
    caskets: casketsView(world),
    errands: openErrands(world).map((errand) => ({
      ...errand,
      held: heldFor(world, errand).length,
      depth: world.content.loot.get(errand.ingredient)?.depth ?? null,
      isForaged: isForaged(world, errand.ingredient),
      finish: actionView(world, { type: 'finishErrand', id: errand.id }),
    })),
  };
}
