/** The ways in which any feature gives the keeper a charm, or a choice of one. */
import { rowOf } from '#components/core/content.ts';
import type { Figure } from '#components/desk/shapes.ts';
import { attach, spawn } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { shopOf } from '#systems/core/index.ts';
import { diceFor, pickIfAny } from '#systems/core/rules/index.ts';
import { collectionOf } from './queries.ts';

const BLANK: Figure = { dots: [], lines: [] };

export function noteInCollection(world: World, list: keyof RowOf<'Collection'>, ids: readonly string[]): void {
  const collection = collectionOf(world);
  const longer = [...new Set([...collection[list], ...ids])];
  attach(world, shopOf(world), world.components.Collection, { ...collection, [list]: longer });
}

/** A charm that nobody drew at the desk bears one of its figures, always the same for its kind. */
function figureFor(world: World, id: string): Figure {
  const { difficulty } = rowOf(world.content.charms, id);
  const levels = [...world.content.talismans.values()].filter((level) => level.difficulty <= difficulty);
  return pickIfAny(diceFor(`figure ${id}`), levels)?.figure ?? BLANK;
}

/** The drawer makes room for it, however full. With `mayHang`, it takes a free hook if the shop is shut. */
export function gainCharm(world: World, id: string, strength: number, mayHang = true): Entity {
  const charm = spawnCharm(world, shopOf(world), { id, strength, grown: 0, figure: figureFor(world, id) });
  attach(world, charm, world.components.JustGained, { mayHang });
  return charm;
}

/** Drafts wait their turn, and never lapse. Without `ids`, the charms are dealt when that turn comes. */
export function offerDraft(world: World, strength: number, ids: readonly string[] = []): void {
  attach(world, spawn(world, shopOf(world)), world.components.CharmDraft, { ids, strength });
  noteInCollection(world, 'seen', ids);
}

/** Hangs them in this order, in a world that has not begun. */
export function startWithCharms(world: World, charms: readonly { id: string; strength: number }[]): void {
  for (const [order, { id, strength }] of charms.entries()) {
    const charm = spawnCharm(world, shopOf(world), { id, strength, grown: 0, figure: figureFor(world, id) });
    attach(world, charm, world.components.Hung, { order });
  }
}
