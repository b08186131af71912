/** A draft: a choice of one charm from a few. Any feature may offer one; they wait their turn, and never lapse. */
import { rowOf } from '#components/core/content.ts';
import type { Figure } from '#components/desk/shapes.ts';
import { attach, despawn, each, spawn } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { diceOfTheDay, shopOf, tuned } from '#systems/core/index.ts';
import { diceFor, pickIfAny, shuffled } from '#systems/core/rules/index.ts';
import { CHARMS } from './tuning.ts';

const BLANK: Figure = { dots: [], lines: [] };

/** Charms for the cauldron come first, and among those the ones that the keeper has nothing as strong as. */
export function offerDraft(world: World, occasion: string, strength: number): void {
  const { Charm, CharmDraft } = world.components;
  const isOwned = (id: string) =>
    each(world, Charm).some((charm) => Charm.id[charm] === id && Charm.strength[charm] >= strength);
  const ids = shuffled(diceOfTheDay(world, `draft ${occasion}`), [...world.content.charms.values()])
    .sort((first, second) => Number(isOwned(first.id)) - Number(isOwned(second.id)))
    .sort((first, second) => Number(first.place === 'room') - Number(second.place === 'room'))
    .slice(0, tuned(world, CHARMS.charmsInDraft))
    .map(({ id }) => id);
  if (ids.length > 0) attach(world, spawn(world, shopOf(world)), CharmDraft, { ids, strength });
}

/** A charm that nobody drew at the desk bears one of its figures, always the same for its kind. */
function figureOfDrafted(world: World, id: string): Figure {
  const { difficulty } = rowOf(world.content.charms, id);
  const levels = [...world.content.talismans.values()].filter((level) => level.difficulty <= difficulty);
  return pickIfAny(diceFor(`figure ${id}`), levels)?.figure ?? BLANK;
}

/** The drawer makes room for it, however full. */
export function takeFromDraft(world: World, id: string): Entity {
  const [draft] = each(world, world.components.CharmDraft);
  const strength = world.components.CharmDraft.strength[draft];
  despawn(world, draft);
  return spawnCharm(world, shopOf(world), { id, strength, figure: figureOfDrafted(world, id), isHung: false });
}
