/** Says that the browser may clear the saves, and offers the two ways to be sure of them. */
import { useEffect } from 'preact/hooks';
import { Choice, Window } from '#src/ui/menus/Window.tsx';
import { Dismiss } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { isAtRisk, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { markSeen } from './Tutorial.tsx';

const WORTH_KEEPING_FROM_DAY = 3;
const SEEN_AS = 'storage may be cleared';

function InstallChoice() {
  const install = useUi().keeping.install.value;
  return (
    install && (
      <Choice look="teal" onClick={install}>
        {t('keeping.install')}
      </Choice>
    )
  );
}

function Words() {
  const canInstall = useUi().keeping.install.value !== null;
  return <p>{canInstall ? t('keeping.warning') : `${t('keeping.warning')} ${t('keeping.howToInstall')}`}</p>;
}

/** Stays until it is read or put away. It waits while the shop is open or the keeper below. */
export function KeepingBanner() {
  const ui = useUi();
  const shell = useShell();
  const { day, cellar, festival } = ui.view.value;
  const isAway = cellar.isDelving || Boolean(festival?.contest);
  const { seenTips } = ui.options.value;
  const isDue = ui.screen.value === 'shop' && day.day >= WORTH_KEEPING_FROM_DAY && day.phase !== 'open' && !isAway;
  if (!isDue || !ui.keeping.mayBeCleared.value || seenTips.includes(SEEN_AS) || isAtRisk(shell)) return null;
  return (
    <div class="banner keeping" role="status">
      <Icon name="warning" />
      <p>{t('keeping.short')}</p>
      <Choice onClick={() => ui.open({ kind: 'keeping' })}>{t('keeping.more')}</Choice>
      <Dismiss label={t('keeping.dismiss')} onClick={() => markSeen(ui, SEEN_AS)} />
    </div>
  );
}

export function KeepingWindow() {
  const ui = useUi();
  const shell = useShell();
  useEffect(() => markSeen(ui, SEEN_AS), []);
  const buttons = (
    <>
      <InstallChoice />
      <Choice look="gold" onClick={() => shell.exportSave()}>
        {t('slots.export')}
      </Choice>
    </>
  );
  return (
    <Window title={t('keeping.title')} closeLabel={t('window.close')} buttons={buttons}>
      <Words />
    </Window>
  );
}

/** Stays beside the slots, each of which can be exported there. */
export function KeepingNote() {
  if (!useUi().keeping.mayBeCleared.value) return null;
  return (
    <div class="storage-note">
      <Words />
      <InstallChoice />
    </div>
  );
}
