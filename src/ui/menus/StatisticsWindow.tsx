/** The player's own statistics: the charts, the switch, and the way to hand them on. */
import { useReducer } from 'preact/hooks';
import { t } from '#rules/text.ts';
import { writeLog } from '#src/stats/files.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useShell, useUi } from '#src/ui/state.ts';
import { Pick } from './OptionsWindow.tsx';
import { Choice, Window } from './Window.tsx';

export function StatisticsWindow() {
  const ui = useUi();
  const shell = useShell();
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const charts = useAnswer('charts', () => import('#src/stats/OwnCharts.tsx'));
  const log = ui.options.value.keepsStatistics ? ui.journal.read() : null;

  function erase(): void {
    ui.journal.erase();
    refresh();
  }
  const buttons = log && (
    <>
      <Choice look="ember" onClick={erase}>
        {t('slots.erase')}
      </Choice>
      <Choice look="teal" onClick={() => shell.exportStatistics(writeLog(log))}>
        {t('slots.export')}
      </Choice>
    </>
  );
  return (
    <Window title={t('stats.title')} class="widest" buttons={buttons}>
      <Pick
        name="keepsStatistics"
        label={t('stats.switch')}
        values={[true, false]}
        show={(isOn) => t('stats.switch.choice', { isOn })}
        note={t('stats.privacy')}
      />
      {log && charts && <charts.OwnCharts log={log} content={ui.read.content()} />}
      {!log && <p>{t('stats.nothing')}</p>}
    </Window>
  );
}
