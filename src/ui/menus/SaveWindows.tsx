/** Windows about saves: the slots, their backups, and what to do when one is damaged or all are full. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { messageOf } from '#src/save/errors.ts';
import { campaignsAmong, type Inspected, type InspectedBackup, type SlotListing } from '#src/save/library.ts';
import { isRolling, MARKET_SLOT, type Slot } from '#src/save/storage.ts';
import { KeepingNote } from '#src/ui/hud/KeepingAdvice.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { type DialogOf, isAtRisk, useShell, useUi } from '#src/ui/state.ts';
import { readingTroubleText, savingTroubleText } from '#src/ui/storage-words.ts';
import { coinsText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function summaryText({ summary }: Inspected): string {
  if (!summary) return t('slots.damaged');
  const { day, isTuned, packs, marketState } = summary;
  const name = marketState ? t('market.title') : summary.name;
  // Every game with packs is marked as tuned, and their names say more.
  return [t('slots.summary', { name, day, isTuned: isTuned && packs.length === 0 }), ...packs].join(' · ');
}

function Details({ save }: { save: Inspected }) {
  const when = new Date(save.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div>
      <h3>{summaryText(save)}</h3>
      <p>{save.summary ? `${coinsText(save.summary.coins)} · ${when}` : save.damage}</p>
    </div>
  );
}

function Backups({ slot, backups }: { slot: Slot; backups: readonly InspectedBackup[] }) {
  const ui = useUi();
  const shell = useShell();
  const askToDelete = (backup: InspectedBackup) =>
    ui.ask({
      title: t('slots.deleteBackup.title'),
      lines: [t('slots.deleteBackup.text', { summary: summaryText(backup) })],
      yes: t('slots.delete'),
      onYes: () => shell.deleteBackup(backup),
    });
  return (
    <ul class="backups" aria-label={t('slots.backupsOf', { slot })}>
      {backups.length === 0 && <li>{t('slots.noBackups')}</li>}
      {backups.map((backup) => (
        <li>
          <small>{t(`backup.${backup.kind}`)}</small>
          <Details save={backup} />
          {!isRolling(backup.kind) && <Choice onClick={() => askToDelete(backup)}>{t('slots.delete')}</Choice>}
          {backup.summary && <Choice onClick={() => shell.restore(slot, backup)}>{t('slots.restore')}</Choice>}
          <Choice onClick={() => shell.exportSave(backup.text)}>{t('slots.export')}</Choice>
        </li>
      ))}
    </ul>
  );
}

function SlotRow({ listing: { slot, save } }: { listing: SlotListing }) {
  const shell = useShell();
  const ui = useUi();
  const backups = useSignal<InspectedBackup[] | null>(null);

  async function toggleBackups(): Promise<void> {
    try {
      backups.value = backups.value ? null : await shell.backupsOf(slot);
    } catch (error) {
      ui.open({ kind: 'message', title: t('failed.backups'), lines: [messageOf(error)] });
    }
  }
  const askToErase = (doomed: Inspected) =>
    ui.ask({
      title: t('slots.erase.title', { slot }),
      lines: [t('slots.erase.text', { summary: summaryText(doomed) })],
      yes: t('slots.erase.yes'),
      onYes: () => shell.erase(slot),
    });

  return (
    <li aria-label={t('slots.slot', { slot })} data-focus-group>
      <div class="slot-row">
        <b class="slot-number">{slot === MARKET_SLOT ? <Icon name="festival" /> : slot}</b>
        {save ? <Details save={save} /> : <div>{t('slots.empty')}</div>}
        {save && (
          <>
            <Choice look="teal" onClick={() => shell.load(slot)}>
              {t('slots.play')}
            </Choice>
            <Choice onClick={() => shell.exportSave(save.text)}>{t('slots.export')}</Choice>
            <Choice onClick={() => askToErase(save)}>{t('slots.erase')}</Choice>
          </>
        )}
        <Choice onClick={() => void toggleBackups()}>{t('slots.backups')}</Choice>
      </div>
      {backups.value && <Backups slot={slot} backups={backups.value} />}
    </li>
  );
}

export function SlotTrouble({ retry }: { retry: () => void }) {
  const trouble = useShell().slotTrouble.value;
  if (!trouble) return null;
  return (
    <div class="storage-note">
      <p role="alert">{readingTroubleText(trouble)}</p>
      {trouble.state === 'failed' && <Choice onClick={retry}>{t('window.tryAgain')}</Choice>}
    </div>
  );
}

export function LoadWindow() {
  const shell = useShell();
  useEffect(() => void shell.refreshSlots(), []);
  return (
    <Window
      title={t('menu.load')}
      class="broad"
      buttons={
        <>
          <Choice onClick={() => shell.exportEverything()}>{t('slots.exportEverything')}</Choice>
          <Choice look="teal" onClick={() => shell.importSave()}>
            {t('slots.import')}
          </Choice>
        </>
      }
    >
      {isAtRisk(shell) && <p role="alert">{t('slots.atRisk')}</p>}
      <SlotTrouble retry={() => void shell.refreshSlots()} />
      <ul class="slots">
        {shell.slots.value
          .filter(({ slot, save }) => slot !== MARKET_SLOT || save)
          .map((listing) => (
            <SlotRow key={listing.slot} listing={listing} />
          ))}
      </ul>
      {!shell.slotTrouble.value && <KeepingNote />}
    </Window>
  );
}

export function UnsavedWindow({ leave }: DialogOf<'unsaved'>) {
  const ui = useUi();
  const shell = useShell();
  function agree(): void {
    leave();
    ui.close();
  }
  const buttons = (
    <>
      <Choice look="gold" onClick={() => shell.exportSave()}>
        {t('slots.export')}
      </Choice>
      <Choice look="ember" onClick={agree}>
        {t('unsaved.leave')}
      </Choice>
    </>
  );
  return (
    <Window title={t('unsaved.title')} closeLabel={t('window.cancel')} buttons={buttons}>
      <p>{savingTroubleText(shell.saveStatus.value)}</p>
      <p>{t('unsaved.text')}</p>
    </Window>
  );
}

export function SlotsFullWindow({ choose }: DialogOf<'slotsFull'>) {
  return (
    <Window title={t('slotsFull.title')} class="broad" closeLabel={t('window.cancel')}>
      <p>{t('slotsFull.question')}</p>
      <ul class="slots">
        {campaignsAmong(useShell().slots.value).map(({ slot, save }) => (
          <li key={slot} class="slot-row">
            <b class="slot-number">{slot}</b>
            {save && <Details save={save} />}
            <Choice look="ember" onClick={() => choose(slot)}>
              {t('slotsFull.replace')}
            </Choice>
          </li>
        ))}
      </ul>
    </Window>
  );
}

export function DamagedWindow({ slot, cause, backup }: DialogOf<'damaged'>) {
  const shell = useShell();
  const restore = backup && (
    <Choice look="gold" onClick={() => shell.restore(slot, backup)}>
      {t('damaged.load')}
    </Choice>
  );
  return (
    <Window title={t('damaged.title')} buttons={restore}>
      <p>{cause}</p>
      <p>{t('damaged.kept', { hasBackup: backup !== undefined })}</p>
      {backup && <Details save={backup} />}
    </Window>
  );
}

export function CrashWindow({ error, canRecover }: DialogOf<'crash'>) {
  const shell = useShell();
  const buttons = (
    <>
      <Choice onClick={() => shell.quitToTitle()}>{t('crash.quit')}</Choice>
      {canRecover && <Choice onClick={() => shell.exportBugReport()}>{t('menu.bugReport')}</Choice>}
      {canRecover && (
        <Choice look="gold" onClick={() => shell.recover()}>
          {t('crash.recover')}
        </Choice>
      )}
    </>
  );
  return (
    <Window title={t('crash.title')} closeLabel={null} buttons={buttons}>
      <p>{t('crash.text')}</p>
      <p>
        <code>{error}</code>
      </p>
    </Window>
  );
}
