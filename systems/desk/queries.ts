/** Reads about the talisman desk. */
import { type CharmDef, rowOf } from '#components/core/content.ts';
import { type Board, type CharmPlace, type CharmPower, type LevelDef, STRONGEST } from '#components/desk/shapes.ts';
import { each, has, read } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { strengthOf } from '#systems/charms/rules/strength.ts';
import { isSandbox, phaseOf, shopOf, tuned } from '#systems/core/queries.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { hasOpened } from '#systems/workbench/queries.ts';

export function isDeskOpen(world: World): boolean {
  if (isSandbox(world)) return world.components.Sandbox.kind[shopOf(world)] === 'talisman';
  return hasOpened(world, 'desk', tuned(world, 'deskDay'));
}

/** null until a figure is chosen. */
export function tabletOf(world: World): RowOf<'Tablet'> | null {
  const { Tablet } = world.components;
  const shop = shopOf(world);
  return has(world, shop, Tablet) ? read(Tablet, shop) : null;
}

/** Only once a figure is chosen. */
export const boardOf = (world: World): Board => world.components.Drawing.board[shopOf(world)];

export function solvedLevels(world: World): RowOf<'Desk'>['solved'] {
  const { Desk } = world.components;
  const shop = shopOf(world);
  return has(world, shop, Desk) ? Desk.solved[shop] : [];
}

/** The solved levels and the first few of the others, so that one hard level never bars the way. */
export function openLevels(world: World): LevelDef[] {
  const levels = [...world.content.talismans.values()];
  if (isSandbox(world)) return levels;
  const solved = new Set(solvedLevels(world).map(({ level }) => level));
  const ahead = levels.filter(({ id }) => !solved.has(id)).slice(0, tuned(world, 'levelsAhead'));
  return levels.filter((level) => solved.has(level.id) || ahead.includes(level));
}

/** Of a charm sealed from the finished drawing; while it is unfinished, the most that it can still come to. */
export function strengthOnTablet(world: World, tablet: RowOf<'Tablet'>): number {
  const { linesDrawn, isSolved } = boardOf(world);
  // In the morning the hearth's energy could be lent to the desk and taken back.
  const bonus = phaseOf(world) === 'morning' ? 0 : Math.floor(statOf(world, shopOf(world), 'charmStrength'));
  return Math.min(STRONGEST, strengthOf(tablet, isSolved ? linesDrawn : linesDrawn + 1) + bonus);
}

export const charmDef = (world: World, charm: Entity): CharmDef =>
  rowOf(world.content.charms, world.components.Charm.id[charm]);

export function hungCharms(world: World, place?: CharmPlace): Entity[] {
  const { Charm } = world.components;
  return each(world, Charm).filter(
    (charm) => Charm.isHung[charm] && (!place || charmDef(world, charm).place === place),
  );
}

export const hooksAt = (world: World, place: CharmPlace): number => tuned(world, `${place}Hooks`);

export function powerOf(world: World, charm: Entity): CharmPower {
  const { Charm } = world.components;
  return { id: Charm.id[charm], strength: Charm.strength[charm] };
}

/** They serve every cauldron of the shop. */
export const potCharms = (world: World): CharmPower[] =>
  hungCharms(world, 'cauldron').map((charm) => powerOf(world, charm));

export function fillsOrder(world: World, charm: Entity, regular: Entity): boolean {
  const { Charm, CharmOrder } = world.components;
  return Charm.id[charm] === CharmOrder.id[regular] && Charm.strength[charm] >= CharmOrder.strength[regular];
}

/** The hung charm of the same kind, whose hook a stronger one takes. */
export function twinOf(world: World, charm: Entity): Entity | undefined {
  const { Charm } = world.components;
  return hungCharms(world).find((other) => other !== charm && Charm.id[other] === Charm.id[charm]);
}
