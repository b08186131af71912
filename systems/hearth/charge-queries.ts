/** Reads about the hook that the hearth charges. All need the hearth to be awake. */
import { each, has, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { hearthOf, permanentTowerDef } from './queries.ts';
import { chargesLit } from './rules/charges.ts';

export function chargingOf(world: World): RowOf<'Charging'> {
  const { Charging } = world.components;
  const hearth = hearthOf(world);
  return has(world, hearth, Charging) ? read(Charging, hearth) : { hook: 0, byHand: 0 };
}

/** As the energy now flows. */
export function chargesOf(world: World): number {
  const { PermanentTower, Flow } = world.components;
  return each(world, PermanentTower, Flow).reduce(
    (sum, tower) => sum + chargesLit(permanentTowerDef(world, tower).charges, Flow.short[tower]),
    0,
  );
}
