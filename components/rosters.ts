/**
 * The members of each query in serial order, which survives saving as bitecs's own order does not. bitecs says who
 * joins and leaves, and a roster only keeps them in line, so nothing is sorted twice.
 */
import { observe, onAdd, onRemove, query } from 'bitecs';
import type { AnyStore, Entity, World } from './world.ts';

export class Roster {
  private readonly members: Entity[];
  /** Handed out, and so never changed. null once it is out of date. */
  private copy: readonly Entity[] | null = null;
  private readonly serials: readonly number[];

  constructor(world: World, stores: AnyStore[]) {
    const { serials } = world.index;
    this.serials = serials;
    this.members = (Array.from(query(world, stores)) as Entity[]).sort(
      (first, second) => serials[first] - serials[second],
    );
    observe(world, onAdd(...stores), (entity) => this.note(entity as Entity, true));
    observe(world, onRemove(...stores), (entity) => this.note(entity as Entity, false));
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

/** Leads to a query's roster one store at a time, so that asking for it builds no key. */
export class RosterTree {
  private roster: Roster | undefined;
  private readonly branches = new Map<AnyStore, RosterTree>();

  find(world: World, stores: AnyStore[], depth = 0): Roster {
    if (depth === stores.length) {
      this.roster ??= new Roster(world, stores);
      return this.roster;
    }
    let branch = this.branches.get(stores[depth]);
    if (!branch) {
      branch = new RosterTree();
      this.branches.set(stores[depth], branch);
    }
    return branch.find(world, stores, depth + 1);
  }
}
