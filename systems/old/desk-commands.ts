/** The commands of the talisman desk. */
import { rowOf } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import type { PenStep } from '#components/desk.ts';
import { EASIEST } from '#components/desk/shapes.ts';
import { attach, despawn, detach, each, get, read, serialOf } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { layOutFigure, spawnCharm } from '#prefabs/desk.ts';
import { diceFor } from '#prefabs/shop.ts';
import { withdrawAura } from '#systems/charms/auras.ts';
import type { CommandOf, DeskCommand } from '#systems/commands.ts';
import { shopOf, tuned } from '#systems/core/queries.ts';
import { charmDef, strengthOnTablet, twinOf } from '#systems/desk/queries.ts';
import { generateFigure } from '#systems/desk/rules/generate.ts';
import { ADMISSION_BUDGET, solveFigure } from '#systems/desk/rules/solve.ts';
import { rebuildDrawing } from '#systems/desk/tablet.ts';
import { changeBond } from '#systems/regulars/bonds.ts';
import { regularOf } from '#systems/regulars/queries.ts';
import { changeBalance, noteInLedger } from '#systems/trade/stock.ts';
import type { Handlers } from './handlers.ts';

function choose(world: World, chosen: Parameters<typeof layOutFigure>[2]): void {
  layOutFigure(world, shopOf(world), chosen);
  rebuildDrawing(world);
  world.events.push({ type: 'figureChosen' });
}

function movePen(world: World, step: PenStep): void {
  attach(world, shopOf(world), world.components.PenIntent, { step });
}

/** The drawing leaves with the charm, so one drawing makes one charm. */
function sealCharm(world: World, { id }: CommandOf<'sealCharm'>): void {
  const shop = shopOf(world);
  const tablet = read(world.components.Tablet, shop);
  const strength = strengthOnTablet(world, tablet);
  const charm = spawnCharm(world, shop, { id, strength, figure: tablet.figure, isHung: false });
  changeBalance(world, shop, 'ink', -tuned(world, 'inkPerCharm'));
  layOutFigure(world, shop, tablet);
  rebuildDrawing(world);
  world.events.push({ type: 'charmSealed', charm: serialOf(world, charm), id });
}

function setHung(world: World, serial: Serial, isHung: boolean): void {
  const { Charm, Contents } = world.components;
  const charm = get(world, serial);
  const def = charmDef(world, charm);
  Charm.isHung[charm] = isHung;
  if (def.place === 'cauldron') {
    // `runTriggers` then derives each empty pot anew, with the charms that hang now.
    for (const cauldron of each(world, Contents)) detach(world, cauldron, Contents);
  } else if (!isHung) {
    withdrawAura(world, def);
  }
  world.events.push({ type: isHung ? 'charmHung' : 'charmTakenDown', charm: serial, id: def.id });
}

function handOverCharm(world: World, { charm, regular }: CommandOf<'handOverCharm'>): void {
  const { CharmOrder } = world.components;
  const buyer = regularOf(world, regular);
  if (buyer === undefined) return;
  const { id, pay } = read(CharmOrder, buyer);
  detach(world, buyer, CharmOrder);
  despawn(world, get(world, charm));
  changeBalance(world, shopOf(world), 'coins', pay);
  noteInLedger(world, 'sales', pay);
  changeBond(world, regular, tuned(world, 'bondForCharm'), 'charm');
  world.events.push({ type: 'charmHandedOver', regular, id, pay });
}

export const DESK_HANDLERS: Handlers<DeskCommand> = {
  chooseLevel: (world, { level }) => choose(world, { ...rowOf(world.content.talismans, level), level }),
  chooseGenerated(world, { difficulty, seed }) {
    choose(world, { ...generateFigure(diceFor(`figure ${seed}`), difficulty), difficulty, level: '' });
  },
  chooseFigure(world, { figure }) {
    const solution = solveFigure(figure, ADMISSION_BUDGET);
    if (solution.status !== 'solved') return;
    // Anyone can write a link, so its figure vouches for no difficulty.
    choose(world, { figure, par: solution.path.length - 1, difficulty: EASIEST, level: '' });
  },

  stroke: movePen,
  undoStroke: movePen,
  redoStroke: movePen,
  restartFigure: movePen,

  sealCharm,
  hangCharm(world, { charm }) {
    const weaker = twinOf(world, get(world, charm));
    if (weaker !== undefined) setHung(world, serialOf(world, weaker), false);
    setHung(world, charm, true);
  },
  takeDownCharm: (world, { charm }) => setHung(world, charm, false),
  discardCharm(world, { charm }) {
    despawn(world, get(world, charm));
    world.events.push({ type: 'charmDiscarded' });
  },
  handOverCharm,
};
