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
  STRONGEST,
} from '#components/desk/shapes.ts';
import { each, only } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { type OfferView, offerViews } from '#src/supplier/view/offers.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { CHARMS } from '#systems/charms/index.ts';
import { shopOf, tuned } from '#systems/core/index.ts';
import {
  boardOf,
  daysUntilWax,
  DESK,
  gradeBonusOf,
  gradeFor,
  isDeskOpen,
  isHinted,
  isSpent,
  openLevels,
  type Pattern,
  solvedLevels,
  tabletOf,
  waxOf,
} from '#systems/desk/index.ts';
import { gradeOfGenerated, hasRedDot, keyOfFigure, lineOfFigure, linkTo, strokeTo } from '#systems/desk/rules/index.ts';
import { isInk } from '#systems/supplier/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

/** The greatest strength that a figure can give a charm, and why it is no greater. */
export interface WorthView {
  /** When it is drawn at par. */
  readonly grade: number;
  readonly isSpent: boolean;
  readonly isHinted: boolean;
}

export interface LevelView extends LevelDef, WorthView {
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

export interface TabletView extends Board, WorthView {
  readonly figure: Figure;
  /** null for a generated or shared figure. */
  readonly level: LevelView | null;
  /** The first open level after this one that is unsolved, or else the first before it. */
  readonly nextLevel: LevelView | null;
  readonly difficulty: number;
  readonly par: number;
  /** Its grade as it is drawn now, or while it is unfinished, if it misses par. */
  readonly gradeAsDrawn: number;
  /** See `keyOfFigure`. */
  readonly key: string;
  /** Whether drawing it at par raises its grade. */
  readonly hasParBonus: boolean;
  /** One for each dot of the figure. */
  readonly previews: readonly StrokeView[];
  readonly undo: ActionView;
  readonly redo: ActionView;
  readonly restart: ActionView;
  /** To follow the page's address: `?talisman=...`. */
  readonly link: string;
  /** For `talismanHint`. */
  readonly attempt: Attempt;
}

export interface DeskView {
  readonly chapters: readonly ChapterView[];
  /** For `chooseGenerated`, each with the most that such a figure is good for. */
  readonly difficulties: readonly { readonly difficulty: number; readonly grade: number }[];
  /** null until a figure is chosen. */
  readonly tablet: TabletView | null;
  readonly ink: number;
  readonly inkPerCharm: number;
  readonly inkOffers: readonly OfferView[];
  readonly wax: number;
  /** null while the desk is full, or if none is coming. */
  readonly daysUntilWax: number | null;
  readonly hintedGrade: number;
}

/** As much of the desk as the rest of the interface shows. */
export interface DeskSummary {
  readonly isUnlocked: boolean;
  readonly isWaxFull: boolean;
  readonly ordersWaiting: number;
}

function worthView(world: World, pattern: Omit<Pattern, 'level'>): WorthView {
  const { figure } = pattern;
  return { grade: gradeFor(world, pattern), isSpent: isSpent(world, figure), isHinted: isHinted(world, figure) };
}

function levelViews(world: World): LevelView[] {
  const open = openLevels(world);
  const solved = solvedLevels(world);
  return [...world.content.talismans.values()].map((def, index) => {
    const best = solved.find(({ level }) => level === def.id)?.best ?? null;
    return {
      ...def,
      ...worthView(world, def),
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
  const board = boardOf(world);
  return {
    ...board,
    ...worthView(world, tablet),
    gradeAsDrawn: gradeFor(world, tablet, board.isSolved ? board.linesDrawn : Infinity),
    key: keyOfFigure(figure),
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
    link: linkTo(figure),
    attempt: { figure, strokes },
  };
}

const isWaxFull = (world: World) => waxOf(world) >= tuned(world, DESK.mostWax);

export function deskView(world: World): DeskView {
  const levels = levelViews(world);
  const tablet = tabletOf(world);
  const chapterNames = [...new Set(levels.map(({ chapter }) => chapter))];
  const onSale = offerViews(world, only(world, world.components.Supplier));
  return {
    chapters: chapterNames.map((name) => ({ name, levels: levels.filter(({ chapter }) => chapter === name) })),
    difficulties: Array.from({ length: HARDEST - EASIEST + 1 }, (_, step) => EASIEST + step).map((difficulty) => ({
      difficulty,
      grade: Math.min(STRONGEST, gradeOfGenerated(difficulty) + gradeBonusOf(world)),
    })),
    tablet: tablet && tabletView(world, tablet, levels),
    ink: balanceOf(world, shopOf(world), 'ink'),
    inkPerCharm: tuned(world, CHARMS.inkPerCharm),
    inkOffers: onSale.filter(isInk),
    wax: waxOf(world),
    daysUntilWax: isWaxFull(world) ? null : daysUntilWax(world),
    hintedGrade: tuned(world, DESK.hintedGrade),
  };
}

export function deskSummary(world: World): DeskSummary {
  return {
    isUnlocked: isDeskOpen(world),
    isWaxFull: isWaxFull(world),
    ordersWaiting: each(world, world.components.CharmOrder).length,
  };
}
