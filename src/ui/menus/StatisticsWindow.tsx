/** The player's own statistics: the charts, the switch, and the way to hand them on. */
import { writeLog } from '#src/stats/files.ts';
import { useAnswer } from '#src/ui/parts/use-answer.ts';
import { useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function StatisticsWindow() {
  const ui = useUi();
  const shell = useShell();
  const charts = useAnswer('charts', () => ui.watchLoad('charts', import('#src/stats/OwnCharts.tsx')));
  const { keepsStatistics } = ui.options.value;
  const log = keepsStatistics ? ui.journal.read() : null;
  const keep = (isOn: boolean) => ui.setOptions({ keepsStatistics: isOn });
  const askToErase = () =>
    ui.ask({ title: t('ask.other'), lines: [t('stats.erasing')], yes: t('stats.turnOff'), onYes: () => keep(false) });

  const buttons = (
    <>
      {keepsStatistics ? (
        <Choice onClick={askToErase}>{t('stats.turnOff')}</Choice>
      ) : (
        <Choice onClick={() => keep(true)}>{t('stats.turnOn')}</Choice>
      )}
      {log && (
        <Choice look="teal" onClick={() => shell.exportStatistics(writeLog(log))}>
          {t('slots.export')}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('stats.title')} class="widest" buttons={buttons}>
      <p role="status">{keepsStatistics ? t('stats.privacy') : t('stats.off')}</p>
      {log && charts && <charts.OwnCharts log={log} content={ui.read.content()} />}
      {keepsStatistics && !log && <p>{t('stats.nothing')}</p>}
    </Window>
  );
}
