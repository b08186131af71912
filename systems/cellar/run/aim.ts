/** The aim assist: which way an attack goes. */
import type { AttackDef } from '#components/cellar/sheets.ts';
import type { Point } from '#components/core/layout.ts';
import { each } from '#components/entities.ts';
import type { Entity, World } from '#components/world.ts';
import { discOf, foesOf, terrainOf } from '#systems/cellar/fighter-queries.ts';
import { rangeOf } from '#systems/cellar/rules/hit-areas.ts';
import { canSee } from '#systems/cellar/rules/terrain.ts';
import { cosine, dot, FULL_TURN, headingTo, isZero, unit } from '#systems/cellar/rules/vectors.ts';
import { FIGHTING } from '#systems/cellar/tuning.ts';
import { positionOf, tuned } from '#systems/core/index.ts';
import { distance } from '#systems/core/rules/index.ts';

/** Metres beyond its range at which a foe still draws an attack. */
const EAGERNESS = 1.5;
/** With no aim given, the assist reaches this many times as far round. */
const UNAIMED_LEEWAY = 4;

/** Toward a foe, or failing that a pot, that is near and roughly in the way meant; else that way itself. */
export function assistedAim(world: World, fighter: Entity, attack: AttackDef): Point {
  const { Intent, Body, Pot } = world.components;
  const meant = unit(Intent.aim[fighter], unit(Intent.move[fighter], Body.facing[fighter]));
  const search = {
    from: positionOf(world, fighter),
    meant,
    range: rangeOf(attack),
    leeway: tuned(world, FIGHTING.aimAssist),
  };
  const leeway = search.leeway * (isZero(Intent.aim[fighter]) ? UNAIMED_LEEWAY : 1);
  return (
    headingToBest(world, foesOf(world, Body.side[fighter]), { ...search, leeway, range: search.range + EAGERNESS }) ??
    headingToBest(world, each(world, Pot), search) ??
    meant
  );
}

interface Search {
  readonly from: Point;
  readonly meant: Point;
  readonly range: number;
  /** Degrees either way. */
  readonly leeway: number;
}

function headingToBest(world: World, targets: readonly Entity[], search: Search): Point | undefined {
  const { from, meant, range, leeway } = search;
  const leastAgreement = leeway < FULL_TURN / 2 ? cosine(leeway) : -Infinity;
  let best: { heading?: Point; cost: number } = { cost: Infinity };
  for (const disc of targets.map((target) => discOf(world, target))) {
    const [gap, heading] = [distance(from, disc), headingTo(from, disc, meant)];
    const agreement = dot(heading, meant);
    // One that is straight behind counts as three times as far.
    const cost = gap * (2 - agreement);
    if (gap > range + disc.radius || agreement < leastAgreement || cost >= best.cost) continue;
    if (canSee(terrainOf(world), from, disc)) best = { heading, cost };
  }
  return best.heading;
}
