/** The desk in words: for its status line, and for those who cannot see the figure. */
import type { Figure, Line, TalismanHint } from '#components/desk/shapes.ts';
import type { StrokeView, TabletView } from '#src/desk/view/desk.ts';
import { refusalText } from '#src/ui/words.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { dotName } from '#systems/desk/rules/index.ts';
import { keyOfLine } from './geometry.ts';

const nameOf = (figure: Figure, dot: number) => dotName(figure.dots[dot]);

function linesLeft({ figure, lines }: TabletView) {
  const counts = new Map(lines.map((line) => [keyOfLine(line), line.count]));
  return figure.lines.flatMap((line) =>
    Array.from({ length: line.times - (counts.get(keyOfLine(line)) ?? 0) }, () => line),
  );
}

export function dotText(tablet: TabletView, dot: number): string {
  const { figure, pen } = tablet;
  const onward = linesLeft(tablet).filter(({ from, to, isOneWay }) => from === dot || (to === dot && !isOneWay));
  const ends = onward.map(({ from, to }) => nameOf(figure, from === dot ? to : from));
  return t('desk.dot', {
    name: nameOf(figure, dot),
    isRed: figure.dots[dot].isRed,
    hasPen: pen === dot,
    count: ends.length,
    ends: listed(ends),
  });
}

const linesText = (figure: Figure, lines: readonly Line[]) =>
  listed(lines.map(({ from, to }) => `${nameOf(figure, from)}–${nameOf(figure, to)}`));

export const figureText = (figure: Figure): string => t('desk.figure', { lines: linesText(figure, figure.lines) });

/** Someone who was sent a link may never have seen a level, so each mark in the figure is explained. */
export function rulesText({ dots, lines }: Figure): string {
  const rules = [
    t('desk.rule'),
    dots.some(({ isRed }) => isRed) && t('desk.rule.red'),
    lines.some(({ isOneWay }) => isOneWay) && t('desk.rule.arrow'),
    lines.some(({ times }) => times > 1) && t('desk.rule.twice'),
  ];
  return rules.filter(Boolean).join(' ');
}

/** Empty for a stroke that needs no remark. */
export function strokeText({ refusal, broken, lines }: StrokeView): string {
  if (refusal) return refusal.reason === 'pen is there' ? '' : refusalText(refusal);
  const isStray = lines.some((line) => line.isStray);
  const breaks = broken.length > 0 ? t('desk.breaks', { count: broken.length }) : '';
  return [breaks, isStray ? t('desk.stray') : ''].join(' ').trim();
}

export function hintText(hint: TalismanHint | null | undefined, figure: Figure, isNamed: boolean): string {
  if (hint === undefined) return t('hint.thinking');
  if (hint?.kind === 'undo') return t('desk.hint.undo', { strokes: hint.strokes });
  if (hint?.kind !== 'start' && hint?.kind !== 'stroke') return t('desk.hint.none');
  const advice = hint.kind === 'start' ? t('desk.hint.start') : t('desk.hint.stroke');
  return isNamed ? `${advice} (${linesText(figure, [hint])})` : advice;
}

export function progressText(tablet: TabletView): string {
  const { isSolved, pen, lines, linesDrawn, par, hasParBonus } = tablet;
  if (isSolved) {
    const verdict = hasParBonus ? t('desk.par', { isAtPar: linesDrawn <= par, par }) : '';
    return `${t('desk.solved', { count: linesDrawn })} ${verdict}`.trim();
  }
  if (pen === null) return t('desk.begin');
  return t('desk.left', {
    left: linesLeft(tablet).length,
    strays: lines.filter(({ isStray }) => isStray).length,
  });
}
