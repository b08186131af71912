/** The talisman desk: its levels, the tablet, and what each stroke would do. */
import {
  type Attempt,
  type Board,
  type DrawnLine,
  EASIEST,
  type Figure,
  HARDEST,
  type LevelDef,
  type Line,
} from '#components/desk/shapes.ts';
import { each, only } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import {
  charmOffers,
  type CharmOfferView,
  type CharmOrderView,
  charmOrderViews,
  type CharmView,
  type HooksView,
  hooksViews,
  ownCharmView,
  type OwnedCharmView,
  ownedCharmViews,
} from '#src/charms/view/charms.ts';
import { type OfferView, offerViews } from '#src/supplier/view/offers.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { hungCharms } from '#systems/brewing/index.ts';
import { CHARMS } from '#systems/charms/index.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import {
  boardOf,
  gradeFor,
  isDeskOpen,
  linesInTheEnd,
  openLevels,
  solvedLevels,
  tabletOf,
} from '#systems/desk/index.ts';
import { hasRedDot, lineOfFigure, linkTo, strokeTo } from '#systems/desk/rules/index.ts';
import { isInk } from '#systems/supplier/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

export interface LevelView extends LevelDef {
  /** From 1, through all chapters. */
  readonly number: number;
  /** The fewest lines in which it has been drawn; null while unsolved. */
  readonly best: number | null;
  readonly isSolved: boolean;
  readonly isAtPar: boolean;
  readonly isLocked: boolean;
  readonly choose: ActionView;
}

export interface ChapterView {
  readonly name: string;
  readonly levels: readonly LevelView[];
}

/** What a stroke from the pen to one dot would do. */
export interface StrokeView extends ActionView {
  /** In order. They are given for a refused stroke too, and are empty when it only puts the pen down. */
  readonly lines: readonly (Line & Pick<DrawnLine, 'isStray'>)[];
  readonly broken: readonly Line[];
  /** Those of its lines that are drawn already, or run against an arrow. */
  readonly inTheWay: readonly Line[];
  /** Where the pen would rest. */
  readonly pen: number | null;
}

export interface TabletView extends Board {
  readonly figure: Figure;
  /** null for a generated or shared figure. */
  readonly level: LevelView | null;
  /** The first open level after this one that is unsolved, or else the first before it. */
  readonly nextLevel: LevelView | null;
  readonly difficulty: number;
  readonly par: number;
  /** Whether drawing it at par makes a stronger charm. */
  readonly hasParBonus: boolean;
  /** One for each dot of the figure. */
  readonly previews: readonly StrokeView[];
  readonly undo: ActionView;
  readonly redo: ActionView;
  readonly restart: ActionView;
  /** Every charm. Those that need a harder figure are refused as `too simple`. */
  readonly charms: readonly CharmOfferView[];
  /** To follow the page's address: `?talisman=...`. */
  readonly link: string;
  /** For `talismanHint`. */
  readonly attempt: Attempt;
}

export interface DeskView {
  readonly chapters: readonly ChapterView[];
  /** For `chooseGenerated`. */
  readonly difficulties: readonly number[];
  /** null until a figure is chosen. */
  readonly tablet: TabletView | null;
  readonly ink: number;
  readonly inkPerCharm: number;
  readonly inkOffers: readonly OfferView[];
  /** Hung or in the drawer. */
  readonly charms: readonly OwnedCharmView[];
  readonly hooks: readonly HooksView[];
  readonly orders: readonly CharmOrderView[];
}

/** As much of the desk as the rest of the interface shows. */
export interface DeskSummary {
  readonly isUnlocked: boolean;
  readonly ink: number;
  readonly hung: readonly CharmView[];
  readonly ordersWaiting: number;
}

function levelViews(world: World): LevelView[] {
  const open = openLevels(world);
  const solved = solvedLevels(world);
  return [...world.content.talismans.values()].map((def, index) => {
    const best = solved.find(({ level }) => level === def.id)?.best ?? null;
    return {
      ...def,
      number: index + 1,
      best,
      isSolved: best !== null,
      isAtPar: best !== null && best <= def.par,
      isLocked: !open.includes(def),
      choose: actionView(world, { type: 'chooseLevel', level: def.id }),
    };
  });
}

function strokeView(world: World, figure: Figure, dot: number): StrokeView {
  const { lines, broken, inTheWay, board } = strokeTo(figure, boardOf(world), dot);
  return {
    ...actionView(world, { type: 'stroke', dot }),
    lines: lines.map((line) => ({ ...line, isStray: lineOfFigure(figure, line) === undefined })),
    broken,
    inTheWay,
    pen: board.pen,
  };
}

function tabletView(world: World, tablet: RowOf<'Tablet'>, levels: readonly LevelView[]): TabletView {
  const { figure, difficulty, par, strokes } = tablet;
  const level = levels.find(({ id }) => id === tablet.level) ?? null;
  const toSolve = levels.filter((other) => other !== level && !other.isSolved && !other.isLocked);
  const strength = gradeFor(world, tablet, linesInTheEnd(world));
  return {
    ...boardOf(world),
    figure,
    level,
    nextLevel: toSolve.find(({ number }) => number > (level?.number ?? 0)) ?? toSolve.at(0) ?? null,
    difficulty,
    par,
    hasParBonus: hasRedDot(figure),
    previews: figure.dots.map((_dot, index) => strokeView(world, figure, index)),
    undo: actionView(world, { type: 'undoStroke' }),
    redo: actionView(world, { type: 'redoStroke' }),
    restart: actionView(world, { type: 'restartFigure' }),
    charms: charmOffers(world, strength),
    link: linkTo(figure),
    attempt: { figure, strokes },
  };
}

export function deskView(world: World): DeskView {
  const levels = levelViews(world);
  const tablet = tabletOf(world);
  const chapterNames = [...new Set(levels.map(({ chapter }) => chapter))];
  const onSale = offerViews(world, only(world, world.components.Supplier));
  return {
    chapters: chapterNames.map((name) => ({ name, levels: levels.filter(({ chapter }) => chapter === name) })),
    difficulties: Array.from({ length: HARDEST - EASIEST + 1 }, (_, step) => EASIEST + step),
    tablet: tablet && tabletView(world, tablet, levels),
    ink: balanceOf(world, shopOf(world), 'ink'),
    inkPerCharm: tuned(world, CHARMS.inkPerCharm),
    inkOffers: onSale.filter(isInk),
    charms: ownedCharmViews(world),
    hooks: hooksViews(world),
    orders: charmOrderViews(world),
  };
}

export function deskSummary(world: World): DeskSummary {
  return {
    isUnlocked: isDeskOpen(world),
    ink: balanceOf(world, shopOf(world), 'ink'),
    hung: hungCharms(world).map((charm) => ownCharmView(world, charm)),
    ordersWaiting: each(world, world.components.CharmOrder).length,
  };
}
