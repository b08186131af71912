/**
 * The members of each query in serial order, which survives saving as bitecs's own order does not. bitecs says who
 * joins and leaves, and a roster only keeps them in line, so nothing is sorted twice.
 */
import { hasComponent, observe, onAdd, onRemove, query } from 'bitecs';
import type { Entity, QueryTerm, World } from './world.ts';

class Roster {
  private readonly members: Entity[];
  /** Handed out, and so never changed. null once it is out of date. */
  private copy: readonly Entity[] | null = null;
  private readonly serials: readonly number[];

  constructor(world: World, terms: QueryTerm[]) {
    const { serials } = world.index;
    this.serials = serials;
    const needed = terms.filter((term) => !('lacks' in term));
    const excluded = terms.flatMap((term) => ('lacks' in term ? [term.lacks] : []));
    const isLetIn = (entity: number) => !excluded.some((store) => hasComponent(world, entity, store));
    this.members = (Array.from(query(world, needed)) as Entity[])
      .filter(isLetIn)
      .sort((first, second) => serials[first] - serials[second]);
    observe(world, onAdd(...needed), (entity) => this.note(entity as Entity, isLetIn(entity)));
    observe(world, onRemove(...needed), (entity) => this.note(entity as Entity, false));
    // Not bitecs's own `Not`, which says nothing when an entity loses the component again.
    for (const store of excluded) {
      const isMember = (entity: number) =>
        isLetIn(entity) && needed.every((other) => hasComponent(world, entity, other));
      for (const change of [onAdd, onRemove])
        observe(world, change(store), (entity) => this.note(entity as Entity, isMember(entity)));
    }
  }

  get list(): readonly Entity[] {
    this.copy ??= this.members.slice();
    return this.copy;
  }

  /** bitecs may report the same change twice. */
  private note(entity: Entity, isMember: boolean): void {
    const place = this.placeOf(entity);
    if ((this.members[place] === entity) === isMember) return;
    if (isMember) this.members.splice(place, 0, entity);
    else this.members.splice(place, 1);
    this.copy = null;
  }

  private placeOf(entity: Entity): number {
    const { members, serials } = this;
    let [low, high] = [0, members.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (serials[members[middle]] < serials[entity]) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Leads to a query's roster one term at a time, so that asking for it builds no key. */
export class RosterTree {
  private roster: Roster | undefined;
  private readonly branches = new Map<QueryTerm, RosterTree>();

  find(world: World, terms: QueryTerm[], depth = 0): Roster {
    if (depth === terms.length) {
      this.roster ??= new Roster(world, terms);
      return this.roster;
    }
    let branch = this.branches.get(terms[depth]);
    if (!branch) {
      branch = new RosterTree();
      this.branches.set(terms[depth], branch);
    }
    return branch.find(world, terms, depth + 1);
  }
}
