/** The desk's view, with the progress of play outside a campaign added to it. */
import { useMemo } from 'preact/hooks';
import type { DeskView, LevelView } from '#src/desk/view/desk.ts';
import { useUi } from '#src/ui/state.ts';

function withBest(level: LevelView, best: number | undefined): LevelView {
  return best === undefined ? level : { ...level, best, isSolved: true, isAtPar: best <= level.par };
}

export function useDesk(): DeskView {
  const ui = useUi();
  const view = ui.view.value;
  const { freeDrawings } = ui.options.value;
  return useMemo(() => {
    const desk = ui.read.desk();
    if (!view.day.sandbox) return desk;
    const chapters = desk.chapters.map(({ name, levels }) => ({
      name,
      levels: levels.map((level) => withBest(level, freeDrawings[level.id])),
    }));
    return { ...desk, chapters };
  }, [view, ui.revision.value, freeDrawings]);
}
