/** Brings the keeper and the haul upstairs. */
import type { Find } from '#components/cellar/events.ts';
import { rowOf } from '#components/core/content.ts';
import { attach, despawn, each, only, read, serialOf } from '#components/entities.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import type { Resource } from '#components/trade/rows.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnDelivery } from '#prefabs/ingredients.ts';
import { offerDraft } from '#systems/charms/index.ts';
import { addNews, dayOf, shopOf, tuned } from '#systems/core/index.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import { changeBalance } from '#systems/trade/index.ts';
import { carriedCasket, casketRecordOf, charmsInCasket } from './casket-queries.ts';
import { haulBonusOf } from './queries.ts';
import { drawIngredients, shareOut, withFind } from './rules/loot.ts';
import { CELLAR } from './tuning.ts';

export function endRun(world: World, hasFainted: boolean): void {
  const run = only(world, world.components.Run);
  const { seed, depth, isGentle, haul: carried } = read(world.components.Run, run);
  const rewards = builtSince(world, run);
  const isWhole = !hasFainted || isGentle;
  const casketDepth = carriedCasket(world);
  despawn(world, run);

  const { kept, lost } = shareOut(carried, isWhole ? FULL_PERCENT : tuned(world, CELLAR.keptOnFainting));
  const extras = kept.length > 0 ? haulBonusOf(world) : 0;
  const haul = drawIngredients(diceFor(`haul ${seed}`), world.content.loot, depth, extras).reduce(withFind, kept);
  stow(world, haul);
  if (casketDepth !== null && isWhole) openCasket(world, casketDepth);
  const casket = isWhole ? 'kept' : 'lost';
  addNews(world, {
    kind: 'homecoming',
    hasFainted,
    depth,
    haul,
    lost,
    rewards,
    ...(casketDepth !== null && { casket }),
  });
  world.events.push({ type: 'runEnded', hasFainted, depth, haul, lost });
}

function openCasket(world: World, depth: number): void {
  const { CellarRecord, CasketRecord } = world.components;
  const ids = charmsInCasket(world, depth);
  if (ids.length === 0) return;
  offerDraft(world, rowOf(world.content.depths, String(depth)).charmStrength, ids);
  attach(world, only(world, CellarRecord), CasketRecord, {
    count: casketRecordOf(world).count + 1,
    lastDay: dayOf(world),
  });
}

/** Nothing is bought while the keeper is below, so these were won there. */
function builtSince(world: World, run: Entity): string[] {
  const { Building } = world.components;
  const isNewer = (building: Entity) => serialOf(world, building) > serialOf(world, run);
  return each(world, Building)
    .filter(isNewer)
    .map((building) => Building.id[building]);
}

/** The ingredients wait in a crate, so that a full shelf does not cost them that same night. */
function stow(world: World, haul: readonly Find[]): void {
  const ofKind = (kind: string) => haul.filter(({ id }) => world.content.loot.get(id)?.kind === kind);
  for (const { id, count } of ofKind('resource')) changeBalance(world, shopOf(world), id as Resource, count);
  const ingredients = ofKind('ingredient').flatMap(({ id, count }) => Array<string>(count).fill(id));
  if (ingredients.length > 0) spawnDelivery(world, ingredients, 'haul');
}
