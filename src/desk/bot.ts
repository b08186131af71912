/** The expert at the talisman desk. It takes no hints, and spends its wax on the charms that hang. */
import type { CharmDef, CharmPlace } from '#components/charms/rows.ts';
import { EASIEST, HARDEST } from '#components/desk/shapes.ts';
import { each, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { buying, firstLegal, fromSupplier } from '#src/bots/shopping.ts';
import { charmDef, hungCharms } from '#systems/brewing/index.ts';
import { CHARMS, hasFreeHook, hooksAt, twinOf } from '#systems/charms/index.ts';
import { canBeScribed, nextStrength } from '#systems/charms/rules/index.ts';
import type { Command } from '#systems/commands.ts';
import { shopOf, tickOf, tuned } from '#systems/core/index.ts';
import {
  boardOf,
  gradeFor,
  isDeskOpen,
  isSpent,
  openLevels,
  type Pattern,
  tabletOf,
  waxOf,
} from '#systems/desk/index.ts';
import { gradeOfGenerated, hintFor } from '#systems/desk/rules/index.ts';
import { isInk } from '#systems/supplier/index.ts';
import { balanceOf, offerDef } from '#systems/trade/index.ts';

/** With fewer coins, crates come first. */
const PURSE_FOR_INK = 100;
/** The room's hooks wait until the cauldron's charms are this strong. */
const STRENGTH_BEFORE_ROOM = 3;

interface Job {
  readonly seal: Command;
  readonly grade: number;
}

/** The evening's next step at the desk; null once there is none. */
export function workAtDesk(world: World): Command | null {
  if (!isDeskOpen(world)) return null;
  const use = firstLegal(world, ...usesOfDrawer(world));
  if (use) return use;

  const job = orderJobs(world).at(0) ?? (waxOf(world) > 0 ? waxJobs(world).at(0) : undefined);
  if (!job) return null;
  const shop = shopOf(world);
  if (balanceOf(world, shop, 'ink') >= tuned(world, CHARMS.inkPerCharm)) return drawToward(world, job);
  const ink = fromSupplier(world, 'resource').filter((offer) => isInk(offerDef(world, offer)));
  return balanceOf(world, shop, 'coins') >= PURSE_FOR_INK ? firstLegal(world, ...buying(world, ink)) : null;
}

/** Hands over a spare that is on order, and hangs one of the room's on a free hook. */
function usesOfDrawer(world: World): Command[] {
  const { Charm, CharmOrder, Regular } = world.components;
  const hook = hungCharms(world, 'room').length;
  return each(world, Charm).flatMap((entity): Command[] => {
    const charm = serialOf(world, entity);
    const canHang =
      charmDef(world, entity).place === 'room' && hasFreeHook(world, 'room') && twinOf(world, entity) === undefined;
    return [
      ...each(world, CharmOrder).map(
        (buyer): Command => ({ type: 'handOverCharm', charm, regular: Regular.id[buyer] }),
      ),
      ...(canHang ? [{ type: 'hangCharm', charm, hook } as const] : []),
    ];
  });
}

function orderJobs(world: World): Job[] {
  const { CharmOrder, Regular } = world.components;
  return each(world, CharmOrder).map((buyer) => ({
    seal: { type: 'scribeOrder', regular: Regular.id[buyer] },
    grade: CharmOrder.strength[buyer],
  }));
}

/** The most useful first. */
function waxJobs(world: World): Job[] {
  const owned = each(world, world.components.Charm).map((charm) => charmDef(world, charm));
  const hasSpace = owned.length < tuned(world, CHARMS.charmsKept);
  const lacking = [...world.content.charms.values()].filter(
    (def) => hasSpace && canBeScribed(def) && !owned.includes(def),
  );
  const forBareHook = (place: CharmPlace) =>
    owned.filter((def) => def.place === place).length < hooksAt(world, place)
      ? lacking.filter((def) => def.place === place)
      : [];
  const hung = hungCharms(world, 'cauldron').map((charm) => charmDef(world, charm));
  const buildOf = (def: CharmDef) => (def.place === 'cauldron' ? def.build : '');
  const kinOf = (def: CharmDef) => hung.filter((other) => buildOf(other) === buildOf(def)).length;
  const scribing = ({ id, difficulty }: CharmDef): Job => ({ seal: { type: 'sealCharm', id }, grade: difficulty });
  const steps = stepJobs(world, 'cauldron');
  return [
    ...forBareHook('cauldron')
      .sort((first, second) => kinOf(second) - kinOf(first))
      .map(scribing),
    ...steps.filter(({ grade }) => grade <= STRENGTH_BEFORE_ROOM),
    ...forBareHook('room')
      .sort((first, second) => second.difficulty - first.difficulty)
      .map(scribing),
    ...steps,
    ...stepJobs(world, 'room'),
  ];
}

/** The weakest first. */
function stepJobs(world: World, place: CharmPlace): Job[] {
  return hungCharms(world, place)
    .flatMap((charm): Job[] => {
      const grade = nextStrength(charmDef(world, charm), world.components.Charm.strength[charm]);
      return grade === null ? [] : [{ seal: { type: 'strengthenCharm', charm: serialOf(world, charm) }, grade }];
    })
    .sort((first, second) => first.grade - second.grade);
}

/** It takes a level if an open one will do, and so works its way through the chapters. */
function drawToward(world: World, { seal, grade }: Job): Command | null {
  const willDo = (pattern: Omit<Pattern, 'level'>) =>
    !isSpent(world, pattern.figure) && gradeFor(world, pattern) >= grade;
  const tablet = tabletOf(world);
  if (!tablet || !willDo(tablet)) {
    const level = openLevels(world).find(willDo);
    if (level) return { type: 'chooseLevel', level: level.id };
    let difficulty = EASIEST;
    while (difficulty < HARDEST && gradeOfGenerated(difficulty) < grade) difficulty++;
    return { type: 'chooseGenerated', difficulty, seed: String(tickOf(world)) };
  }
  if (boardOf(world).isSolved) return firstLegal(world, seal);

  // The solver stands in for a good player's eye.
  const next = hintFor(tablet);
  if (next.kind === 'start') return { type: 'stroke', dot: next.from };
  if (next.kind === 'stroke') return firstLegal(world, { type: 'stroke', dot: next.to });
  return next.kind === 'undo' ? { type: 'undoStroke' } : null;
}
