/** Everything that lies over the room during play. */
import { useKeptFocus } from '#src/ui/parts/keep-focus.ts';
import { useShell, useUi } from '#src/ui/state.ts';
import { TipBanner, Toast } from './Banners.tsx';
import { CauldronPanel } from './CauldronPanel.tsx';
import { Evening } from './Evening.tsx';
import { Hand } from './Hand.tsx';
import { PotNotes } from './PotNotes.tsx';
import { RoomLabels } from './RoomLabels.tsx';
import { SaveWarning } from './SaveState.tsx';
import { Ticket } from './Ticket.tsx';
import { Corner, DayBar } from './TopBar.tsx';
import { OrderTabs, Rack } from './Trays.tsx';

function ReplayBanner() {
  const shell = useShell();
  return (
    <div class="banner trouble">
      <p>This is a recording. Nothing is being saved.</p>
      <button type="button" class="button plum" onClick={() => shell.quitToTitle()}>
        Stop
      </button>
    </div>
  );
}

function Workbench() {
  return (
    <>
      <div class="left-column">
        <Rack />
        <OrderTabs />
        <Ticket />
      </div>
      <Hand />
      <div class="right-column">
        <PotNotes />
        <CauldronPanel />
      </div>
    </>
  );
}

export function Hud() {
  const ui = useUi();
  useKeptFocus();
  const isReplay = ui.screen.value === 'replay';
  const isAtLedger = ui.view.value.day.phase === 'evening' && ui.isLedgerOpen.value;
  return (
    <div class={isAtLedger ? 'hud at-ledger' : 'hud'}>
      <RoomLabels />
      <DayBar />
      {isAtLedger ? <Evening /> : <Workbench />}
      <Corner />
      <div class="banners">
        {isReplay ? <ReplayBanner /> : <SaveWarning />}
        {!isReplay && <TipBanner />}
        <Toast />
      </div>
    </div>
  );
}
