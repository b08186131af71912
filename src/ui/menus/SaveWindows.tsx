/** Windows about saves: the slots, their backups, and what to do when one is damaged or all are full. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Inspected, InspectedBackup, SlotListing } from '#src/save/library.ts';
import type { BackupKind, Slot } from '#src/save/storage.ts';
import { type DialogOf, isAtRisk, useShell } from '#src/ui/state.ts';
import { counted } from '#src/ui/words.ts';
import { Choice, Window } from './Window.tsx';

const BACKUP_NAMES: Record<BackupKind, string> = {
  recent: 'A moment earlier',
  morning: 'Start of the day',
  replaced: 'Replaced or erased',
  damaged: 'Damaged, kept as found',
};

export function summaryText({ summary }: Inspected): string {
  return summary ? `${summary.name} · Day ${summary.day}` : 'A damaged save';
}

function Details({ save }: { save: Inspected }) {
  const when = new Date(save.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div>
      <h3>{summaryText(save)}</h3>
      <p>{save.summary ? `${counted(save.summary.coins, 'coin')} · ${when}` : save.damage}</p>
    </div>
  );
}

function Backups({ slot, backups }: { slot: Slot; backups: readonly InspectedBackup[] }) {
  const shell = useShell();
  return (
    <ul class="backups" aria-label={`Backups of slot ${slot}`}>
      {backups.length === 0 && <li>No backups yet.</li>}
      {backups.map((backup) => (
        <li>
          <small>{BACKUP_NAMES[backup.kind]}</small>
          <Details save={backup} />
          {backup.summary ? (
            <Choice onClick={() => shell.restore(slot, backup)}>Restore</Choice>
          ) : (
            <Choice onClick={() => shell.exportSave(backup.text)}>Export</Choice>
          )}
        </li>
      ))}
    </ul>
  );
}

function SlotRow({ listing: { slot, save } }: { listing: SlotListing }) {
  const shell = useShell();
  const backups = useSignal<InspectedBackup[] | null>(null);
  const isErasing = useSignal(false);

  async function toggleBackups(): Promise<void> {
    backups.value = backups.value ? null : await shell.backupsOf(slot);
  }
  function erase(): void {
    if (isErasing.value) shell.erase(slot);
    isErasing.value = !isErasing.value;
    backups.value = null;
  }

  return (
    <li aria-label={`Slot ${slot}`} data-focus-group>
      <div class="slot-row">
        <b class="slot-number">{slot}</b>
        {save ? <Details save={save} /> : <div>Empty</div>}
        {save && (
          <>
            <Choice look="teal" onClick={() => shell.load(slot)}>
              Play
            </Choice>
            <Choice onClick={() => shell.exportSave(save.text)}>Export</Choice>
            <Choice look={isErasing.value ? 'ember' : 'plum'} onClick={erase}>
              {isErasing.value ? 'Really erase?' : 'Erase'}
            </Choice>
          </>
        )}
        <Choice onClick={() => void toggleBackups()}>Backups</Choice>
      </div>
      {backups.value && <Backups slot={slot} backups={backups.value} />}
    </li>
  );
}

export function LoadWindow() {
  const shell = useShell();
  useEffect(() => void shell.refreshSlots(), []);
  return (
    <Window
      title="Load"
      class="broad"
      buttons={
        <Choice look="teal" onClick={() => shell.importSave()}>
          Import a file
        </Choice>
      }
    >
      {isAtRisk(shell) && <p role="alert">The running game is not saved. Export it first to be sure of keeping it.</p>}
      <ul class="slots">
        {shell.slots.value.map((listing) => (
          <SlotRow key={listing.slot} listing={listing} />
        ))}
      </ul>
    </Window>
  );
}

export function SlotsFullWindow({ choose }: DialogOf<'slotsFull'>) {
  return (
    <Window title="All slots are full" class="broad" closeLabel="Cancel">
      <p>Which shop shall make room? It will be kept among that slot’s backups.</p>
      <ul class="slots">
        {useShell().slots.value.map(({ slot, save }) => (
          <li key={slot} class="slot-row">
            <b class="slot-number">{slot}</b>
            {save && <Details save={save} />}
            <Choice look="ember" onClick={() => choose(slot)}>
              Replace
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
      Load the backup
    </Choice>
  );
  return (
    <Window title="This save does not open" buttons={restore}>
      <p>{cause}</p>
      <p>
        It is kept as it is, and can be exported under Load.{' '}
        {backup ? 'The last good backup is:' : 'There is no good backup.'}
      </p>
      {backup && <Details save={backup} />}
    </Window>
  );
}

export function CrashWindow({ error, canRecover }: DialogOf<'crash'>) {
  const shell = useShell();
  const buttons = (
    <>
      <Choice onClick={() => shell.quitToTitle()}>To the title screen</Choice>
      {canRecover && <Choice onClick={() => shell.exportBugReport()}>Export a bug report</Choice>}
      {canRecover && (
        <Choice look="gold" onClick={() => shell.recover()}>
          Load the last good save
        </Choice>
      )}
    </>
  );
  return (
    <Window title="Something boiled over" closeLabel={null} buttons={buttons}>
      <p>The game met a fault of its own, and has stopped saving. If it comes back, Load has older backups.</p>
      <p>
        <code>{error}</code>
      </p>
    </Window>
  );
}
