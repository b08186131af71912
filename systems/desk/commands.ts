/** The commands of the talisman desk. */
import * as z from 'zod/mini';
import type { FigureChoice, PenStep } from '#components/desk.ts';
import { EASIEST, type Figure, figureSchema, HARDEST, MOST_STROKES } from '#components/desk/shapes.ts';
import { attach } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { command, no, shopOf, unless, type Verdict, wholeNumberFrom } from '#systems/core/index.ts';
import { boardOf, deskOf, isDeskOpen, openLevels, tabletOf } from './queries.ts';
import { strokeTo } from './rules/board.ts';
import { flawInFigure } from './rules/figure.ts';
import { ADMISSION_BUDGET, solveFigure } from './rules/solve.ts';
import { isHinted } from './seal-queries.ts';
import { noteFigure } from './tablet.ts';

type Tablet = RowOf<'Tablet'>;

const atDesk = (world: World) => unless(isDeskOpen(world), 'locked');

export function onTablet(world: World, rule: (tablet: Tablet) => Verdict): Verdict {
  const tablet = tabletOf(world);
  return atDesk(world) ?? (tablet ? rule(tablet) : no('no figure'));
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

const CHOOSING = { answeredBy: ['layOutFigures'], alsoIn: ['sandbox'], losesNothing: true } as const;
const DRAWING = { answeredBy: ['drawStrokes'], alsoIn: ['sandbox'], losesNothing: true } as const;

function choose(world: World, choice: FigureChoice): void {
  attach(world, shopOf(world), world.components.FigureIntent, { choice });
}

function movePen(world: World, step: PenStep): void {
  attach(world, deskOf(world), world.components.PenIntent, { step });
}

/** A step through the strokes that have been made, or undone. */
const historyStep = (type: 'undoStroke' | 'redoStroke' | 'restartFigure', list: 'strokes' | 'undone') =>
  command({
    ...DRAWING,
    schema: {},
    refuse: (world) =>
      onTablet(world, (tablet) =>
        unless(tablet[list].length > 0, list === 'undone' ? 'nothing to redo' : 'nothing to undo'),
      ),
    apply: (world) => movePen(world, { type }),
  });

export const DESK_COMMANDS = {
  chooseLevel: command({
    ...CHOOSING,
    schema: { level: z.string() },
    refuse(world, { level }) {
      const isOpen = openLevels(world).some(({ id }) => id === level);
      return atDesk(world) ?? unless(world.content.talismans.has(level), 'gone') ?? unless(isOpen, 'locked');
    },
    apply: (world, { level }) => choose(world, { level }),
  }),

  /** The same seed and difficulty give the same figure, until it has been sealed or hinted at. */
  chooseGenerated: command({
    ...CHOOSING,
    schema: { difficulty: z.number(), seed: z.string() },
    refuse: (world, { difficulty }) => atDesk(world) ?? wholeNumberFrom(EASIEST, HARDEST, difficulty),
    apply: (world, { difficulty, seed }) => choose(world, { difficulty, seed }),
  }),

  chooseFigure: command({
    ...CHOOSING,
    schema: { figure: figureSchema },
    refuse: (world, { figure }) => atDesk(world) ?? refuseFigure(figure),
    apply: (world, { figure }) => choose(world, { figure }),
  }),

  /** The first one puts the pen down. */
  stroke: command({
    ...DRAWING,
    schema: { dot: z.number() },
    refuse: (world, { dot }) => onTablet(world, (tablet) => refuseStroke(world, tablet, dot)),
    apply: (world, { dot }) => movePen(world, { type: 'stroke', dot }),
  }),
  /** The hint itself is only a read. This notes it, for good, so that starting afresh does not undo it. */
  takeHint: command({
    schema: {},
    losesNothing: true,
    refuse: (world) => onTablet(world, ({ figure }) => unless(!isHinted(world, figure), 'hinted already')),
    apply: (world) => noteFigure(world, 'hinted'),
  }),
  undoStroke: historyStep('undoStroke', 'strokes'),
  redoStroke: historyStep('redoStroke', 'undone'),
  restartFigure: historyStep('restartFigure', 'strokes'),
};
