/** How energy is paid and passed on. Nothing here recurses, so a chain may be of any length. */
import {
  ENERGY_KINDS,
  type EnergyAmounts,
  NO_ENERGY,
  PATHS,
  type RemedyEffect,
  type TowerEnergy,
  type TowerFlow,
} from '#components/hearth/shapes.ts';

/** A tower in a list, whose `next` is a place in that list. */
export interface LinkedTower extends TowerEnergy {
  readonly next: number | null;
}

export const addEnergy = (first: EnergyAmounts, second: EnergyAmounts): EnergyAmounts =>
  first.map((count, kind) => count + second[kind]);

export const totalEnergy = (amounts: EnergyAmounts): number => amounts.reduce((sum, count) => sum + count, 0);

export const amountsOf = (kind: number, count: number): EnergyAmounts => NO_ENERGY.with(kind, count);

/** Pays from the highest accepted kind downward, as far as it can. */
export function payCost({ own, cost, accepts }: TowerEnergy, arriving: EnergyAmounts): TowerFlow {
  const total = addEnergy(own, arriving);
  const extra = [...total];
  let short = cost;
  for (let kind = ENERGY_KINDS.length - 1; kind >= 0 && short > 0; kind--) {
    if (!accepts.includes(ENERGY_KINDS[kind])) continue;
    const paid = Math.min(short, extra[kind]);
    extra[kind] -= paid;
    short -= paid;
  }
  return { total, extra, short };
}

export function withRemedy(energy: TowerEnergy, { type, path, power }: RemedyEffect): TowerEnergy {
  const { own, cost, accepts } = energy;
  if (type === 'ease') return { own, cost: Math.max(0, cost - power), accepts };
  return { own: addEnergy(own, amountsOf(PATHS.indexOf(path), power)), cost, accepts };
}

type NextOf = (tower: number) => number | null;

/** These towers and all that lie downstream of them, each after its feeders. null if they run into a ring. */
export function downstreamOf(starts: Iterable<number>, nextOf: NextOf): number[] | null {
  const feedersLeft = new Map<number, number>();
  for (const start of starts) feedersLeft.set(start, 0);
  // A map's iterator also visits what is added on the way.
  for (const tower of feedersLeft.keys()) {
    const next = nextOf(tower);
    if (next !== null) feedersLeft.set(next, (feedersLeft.get(next) ?? 0) + 1);
  }
  const order = [...feedersLeft.keys()].filter((tower) => feedersLeft.get(tower) === 0);
  for (const tower of order) {
    const next = nextOf(tower);
    if (next === null) continue;
    const left = (feedersLeft.get(next) ?? 0) - 1;
    feedersLeft.set(next, left);
    if (left === 0) order.push(next);
  }
  return order.length === feedersLeft.size ? order : null;
}

/** Only for towers that have no ring yet. */
export function wouldCloseRing(from: number, to: number, nextOf: NextOf): boolean {
  let tower: number | null = to;
  while (tower !== null && tower !== from) tower = nextOf(tower);
  return tower === from;
}

/** The flow at every tower, or null if there is a ring. */
export function flowThrough(towers: readonly LinkedTower[]): TowerFlow[] | null {
  const order = downstreamOf(towers.keys(), (tower) => towers[tower].next);
  if (!order) return null;
  const arriving = towers.map(() => NO_ENERGY);
  const flows = Array<TowerFlow>(towers.length);
  for (const index of order) {
    const { next } = towers[index];
    flows[index] = payCost(towers[index], arriving[index]);
    if (next !== null) arriving[next] = addEnergy(arriving[next], flows[index].extra);
  }
  return flows;
}
