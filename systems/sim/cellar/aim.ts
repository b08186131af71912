/** The aim assist: which way an attack goes. */
import type { AttackDef } from '#components/data/cellar/sheets.ts';
import type { Point } from '#components/data/layout.ts';
import type { Entity, World } from '#components/world.ts';
import { positionOf } from '#queries/customers.ts';
import { foesOf, terrainOf } from '#queries/fighters.ts';
import { tuned } from '#queries/shop.ts';
import { rangeOf } from '#rules/cellar/hit-areas.ts';
import { canSee } from '#rules/cellar/terrain.ts';
import { cosine, dot, FULL_TURN, headingTo, isZero, unit } from '#rules/cellar/vectors.ts';
import { distance } from '#rules/walking/floor.ts';

/** Metres beyond its range at which a foe still draws an attack. */
const EAGERNESS = 1.5;
/** With no aim given, the assist reaches this many times as far round. */
const UNAIMED_LEEWAY = 4;

/** Toward the foe that is nearest and most nearly in the way meant; else that way itself. */
export function assistedAim(world: World, fighter: Entity, attack: AttackDef): Point {
  const { Intent, Body } = world.components;
  const at = positionOf(world, fighter);
  const meant = unit(Intent.aim[fighter], unit(Intent.move[fighter], Body.facing[fighter]));
  const leeway = tuned(world, 'aimAssist') * (isZero(Intent.aim[fighter]) ? UNAIMED_LEEWAY : 1);
  const leastAgreement = cosine(Math.min(leeway, FULL_TURN / 2));

  let best = { heading: meant, cost: Infinity };
  for (const foe of foesOf(world, Body.side[fighter])) {
    const place = positionOf(world, foe);
    const gap = distance(at, place) - Body.radius[foe];
    const heading = headingTo(at, place, meant);
    const agreement = dot(heading, meant);
    const cost = (gap + Body.radius[foe]) * (2 - agreement);
    if (gap > rangeOf(attack) + EAGERNESS || agreement < leastAgreement || cost >= best.cost) continue;
    if (canSee(terrainOf(world), at, place)) best = { heading, cost };
  }
  return best.heading;
}
