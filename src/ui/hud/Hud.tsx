/** Everything that lies over the room during play. */
import { useEffect } from 'preact/hooks';
import { isAtLedger } from '#src/ui/next-step.ts';
import { useKeptFocus } from '#src/ui/parts/keep-focus.ts';
import { useShell, useUi } from '#src/ui/state.ts';
import { Teacher, Toast } from './Banners.tsx';
import { CauldronPanel } from './CauldronPanel.tsx';
import { Evening } from './Evening.tsx';
import { Hand } from './Hand.tsx';
import { Hints } from './Hints.tsx';
import { PotNotes } from './PotNotes.tsx';
import { RoomLabels } from './RoomLabels.tsx';
import { SaleCard } from './SaleCard.tsx';
import { SaveWarning } from './SaveState.tsx';
import { Ticket } from './Ticket.tsx';
import { Corner, DayBar, SandboxBar } from './TopBar.tsx';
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
        <Hints />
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
  const { day } = ui.view.value;
  useEffect(() => {
    if (day.isEndingDue && !isReplay) ui.open({ kind: 'ending' });
  }, [day.isEndingDue]);
  return (
    <div class="hud">
      <RoomLabels />
      <div class="top-row">
        {day.sandbox ? <SandboxBar /> : <DayBar />}
        <div class="banners">
          {isReplay && <ReplayBanner />}
          {ui.screen.value === 'shop' && <SaveWarning />}
          <SaleCard />
          {!isReplay && <Teacher />}
          <Toast />
        </div>
        {!day.sandbox && <Corner />}
      </div>
      {isAtLedger(ui) ? <Evening /> : <Workbench />}
    </div>
  );
}
