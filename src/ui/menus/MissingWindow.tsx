/** Says that a part of the game has not loaded, and offers to try again. */
import { useState } from 'preact/hooks';
import { type DialogOf, useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function MissingWindow({ part, cause, retry }: DialogOf<'missing'>) {
  const ui = useUi();
  const shell = useShell();
  const [note, setNote] = useState('');
  async function tryAgain(): Promise<void> {
    setNote('');
    await retry();
    setNote(t('missing.unreachable'));
  }
  // There is nothing behind this window to go back to.
  const isStuck = part === 'room' || (part === 'cellar' && ui.view.value.cellar.isDelving);
  const buttons = (
    <>
      {isStuck && ui.screen.value !== 'title' && <Choice onClick={() => shell.quitToTitle()}>{t('menu.quit')}</Choice>}
      <Choice look="gold" onClick={() => void tryAgain()}>
        {t('window.tryAgain')}
      </Choice>
    </>
  );
  const closeLabel = isStuck ? null : t('missing.notNow');
  return (
    <Window title={t('missing.title', { part })} closeLabel={closeLabel} buttons={buttons} note={note}>
      <p>{t('missing.text')}</p>
      <p>
        <code>{cause}</code>
      </p>
    </Window>
  );
}
