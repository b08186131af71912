/** The expert at the talisman desk: it fills every hook, and makes what regulars order. */
import { CHARM_PLACES, type CharmPower } from '#components/charms/rows.ts';
import { get, each, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { buying, firstLegal, fromSupplier } from '#src/bots/shopping.ts';
import { hungCharms, charmDef } from '#systems/brewing/index.ts';
import { CHARMS, hooksAt, isHung } from '#systems/charms/index.ts';
import type { Command } from '#systems/commands.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import { boardOf, isDeskOpen, openLevels, solvedLevels, tabletOf } from '#systems/desk/index.ts';
import { hintFor } from '#systems/desk/rules/index.ts';
import { isInk } from '#systems/supplier/index.ts';
import { balanceOf, offerDef } from '#systems/trade/index.ts';

/** With fewer coins, crates come first. */
const PURSE_FOR_INK = 100;

/** The evening's next step at the desk; null once there is none. */
export function workAtDesk(world: World): Command | null {
  if (!isDeskOpen(world)) return null;
  const use = firstLegal(world, ...usesOfDrawer(world));
  if (use) return use;

  const wanted = wantedCharm(world);
  if (!wanted) return null;
  const shop = shopOf(world);
  if (balanceOf(world, shop, 'ink') >= tuned(world, CHARMS.inkPerCharm)) return drawToward(world, wanted);
  const ink = fromSupplier(world, 'resource').filter((offer) => isInk(offerDef(world, offer)));
  return balanceOf(world, shop, 'coins') >= PURSE_FOR_INK ? firstLegal(world, ...buying(world, ink)) : null;
}

function usesOfDrawer(world: World): Command[] {
  const { Charm, CharmOrder, Regular } = world.components;
  const buyers = each(world, CharmOrder).map((buyer) => Regular.id[buyer]);
  return each(world, Charm)
    .filter((charm) => !isHung(world, charm))
    .map((charm) => serialOf(world, charm))
    .flatMap((charm): Command[] => [
      ...buyers.map((regular): Command => ({ type: 'handOverCharm', charm, regular })),
      { type: 'hangCharm', charm, hook: hungCharms(world, charmDef(world, get(world, charm)).place).length },
    ]);
}

/** What is ordered; else the first kind that it lacks for a place with a hook to spare. */
function wantedCharm(world: World): CharmPower | undefined {
  const { Charm, CharmOrder } = world.components;
  const [buyer] = each(world, CharmOrder);
  if (buyer !== undefined) return { id: CharmOrder.id[buyer], strength: CharmOrder.strength[buyer] };

  const owned = each(world, Charm).map((charm) => charmDef(world, charm));
  const bare = CHARM_PLACES.filter(
    (place) => owned.filter((def) => def.place === place).length < hooksAt(world, place),
  );
  const lacking = [...world.content.charms.values()].find((def) => bare.includes(def.place) && !owned.includes(def));
  return lacking && { id: lacking.id, strength: lacking.difficulty };
}

/** It takes a new level each time if it can, and so works its way through the chapters. */
function drawToward(world: World, { id, strength }: CharmPower): Command | null {
  const solved = new Set(solvedLevels(world).map(({ level }) => level));
  const hardEnough = openLevels(world).filter(({ difficulty }) => difficulty >= strength);
  const level = hardEnough.find((other) => !solved.has(other.id)) ?? hardEnough.at(-1);
  const tablet = tabletOf(world);
  const isUnderWay =
    tablet && tablet.difficulty >= strength && (tablet.strokes.length > 0 || tablet.level === level?.id);
  if (!isUnderWay) return level ? { type: 'chooseLevel', level: level.id } : null;
  if (boardOf(world).isSolved) return firstLegal(world, { type: 'sealCharm', id });

  const hint = hintFor(tablet);
  if (hint.kind === 'start') return { type: 'stroke', dot: hint.from };
  if (hint.kind === 'stroke') return firstLegal(world, { type: 'stroke', dot: hint.to });
  return hint.kind === 'undo' ? { type: 'undoStroke' } : null;
}
