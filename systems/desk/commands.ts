/** Whether one of the talisman desk's commands is legal. */
import type { Serial } from '#components/core/serial.ts';
import { EASIEST, type Figure, HARDEST, MOST_STROKES } from '#components/desk/shapes.ts';
import { each, find, has } from '#components/entities.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { keepsPromises } from '#systems/charms/stakes.ts';
import type { DeskCommand } from '#systems/commands.ts';
import { balanceOf, phaseOf, shopOf, tuned } from '#systems/core/queries.ts';
import { no, type Rules, unless, type Verdict, wholeNumberFrom } from '#systems/core/verdict.ts';
import { regularOf } from '#systems/regulars/queries.ts';
import {
  boardOf,
  charmDef,
  fillsOrder,
  hooksAt,
  hungCharms,
  isDeskOpen,
  openLevels,
  powerOf,
  tabletOf,
  twinOf,
} from './queries.ts';
import { strokeTo } from './rules/board.ts';
import { flawInFigure } from './rules/figure.ts';
import { ADMISSION_BUDGET, solveFigure } from './rules/solve.ts';

type Tablet = RowOf<'Tablet'>;

const atDesk = (world: World) => unless(isDeskOpen(world), 'locked');

function onTablet(world: World, rule: (tablet: Tablet) => Verdict): Verdict {
  const tablet = tabletOf(world);
  return atDesk(world) ?? (tablet ? rule(tablet) : no('no figure'));
}

function ofCharm(world: World, serial: Serial, rule: (charm: Entity) => Verdict): Verdict {
  const charm = find(world, serial, world.components.Charm);
  return charm === undefined ? no('gone') : rule(charm);
}

function refuseFigure(figure: Figure): Verdict {
  const cause = flawInFigure(figure);
  if (cause !== null) return { reason: 'would break', cause };
  const { status } = solveFigure(figure, ADMISSION_BUDGET);
  return status === 'solved' ? null : no(status === 'impossible' ? 'no solution' : 'too tangled');
}

function refuseStroke(world: World, { figure, strokes }: Tablet, dot: number): Verdict {
  if (strokes.length >= MOST_STROKES) return no('too many strokes');
  if (figure.dots[dot] === undefined) return no('out of range');
  const { refused } = strokeTo(figure, boardOf(world), dot);
  return refused && no(refused);
}

function refuseSeal(world: World, tablet: Tablet, id: string): Verdict {
  const def = world.content.charms.get(id);
  if (!def) return no('gone');
  const lacking = tuned(world, 'inkPerCharm') - balanceOf(world, shopOf(world), 'ink');
  return (
    unless(def.difficulty <= tablet.difficulty, 'too simple') ??
    unless(boardOf(world).isSolved, 'not finished') ??
    unless(each(world, world.components.Charm).length < tuned(world, 'charmsKept'), 'drawer full') ??
    (lacking > 0 ? { reason: 'cannot afford', missing: [{ resource: 'ink', amount: lacking }] } : null)
  );
}

/** Charms are chosen for the day, not for each customer, and never spoil a brew or a promise. */
function refuseChange(world: World, charm: Entity): Verdict {
  const { Cauldron, Charm } = world.components;
  if (phaseOf(world) === 'open') return no('shop is open');
  if (charmDef(world, charm).place === 'room') return null;
  if (each(world, Cauldron).some((cauldron) => Cauldron.moves[cauldron].length > 0)) return no('pot in use');

  const hung = hungCharms(world, 'cauldron').filter((other) => other !== twinOf(world, charm));
  const afterwards = each(world, Charm).filter((other) => hung.includes(other) !== (other === charm));
  const powers = afterwards.map((other) => powerOf(world, other));
  return unless(keepsPromises(world, powers), 'order at stake');
}

function refuseHook(world: World, charm: Entity): Verdict {
  const { strength } = world.components.Charm;
  const { place } = charmDef(world, charm);
  const twin = twinOf(world, charm);
  if (twin !== undefined) return unless(strength[charm] > strength[twin], 'twin hung');
  return unless(hungCharms(world, place).length < hooksAt(world, place), 'no free hook');
}

function refuseHang(world: World, charm: Entity): Verdict {
  return inDrawer(world, charm) ?? refuseHook(world, charm) ?? refuseChange(world, charm);
}

const inDrawer = (world: World, charm: Entity) => unless(!world.components.Charm.isHung[charm], 'still hung');

function refuseHandOver(world: World, charm: Entity, id: string): Verdict {
  const regular = regularOf(world, id);
  if (regular === undefined || !has(world, regular, world.components.CharmOrder)) return no('gone');
  return unless(fillsOrder(world, charm, regular), 'not what was ordered') ?? inDrawer(world, charm);
}

export const DESK_RULES: Rules<DeskCommand> = {
  chooseLevel: (world, { level }) =>
    atDesk(world) ??
    unless(world.content.talismans.has(level), 'gone') ??
    unless(
      openLevels(world).some(({ id }) => id === level),
      'locked',
    ),
  chooseGenerated: (world, { difficulty }) => atDesk(world) ?? wholeNumberFrom(EASIEST, HARDEST, difficulty),
  chooseFigure: (world, { figure }) => atDesk(world) ?? refuseFigure(figure),

  stroke: (world, { dot }) => onTablet(world, (tablet) => refuseStroke(world, tablet, dot)),
  undoStroke: (world) => onTablet(world, ({ strokes }) => unless(strokes.length > 0, 'nothing to undo')),
  redoStroke: (world) => onTablet(world, ({ undone }) => unless(undone.length > 0, 'nothing to redo')),
  restartFigure: (world) => onTablet(world, ({ strokes }) => unless(strokes.length > 0, 'nothing to undo')),

  sealCharm: (world, { id }) => onTablet(world, (tablet) => refuseSeal(world, tablet, id)),
  hangCharm: (world, { charm }) => ofCharm(world, charm, (found) => refuseHang(world, found)),
  takeDownCharm: (world, { charm }) =>
    ofCharm(
      world,
      charm,
      (found) => unless(world.components.Charm.isHung[found], 'not hung') ?? refuseChange(world, found),
    ),
  discardCharm: (world, { charm }) => ofCharm(world, charm, (found) => inDrawer(world, found)),
  handOverCharm: (world, { charm, regular }) => ofCharm(world, charm, (found) => refuseHandOver(world, found, regular)),
};
