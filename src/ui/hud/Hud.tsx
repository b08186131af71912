/** Everything that lies over the room during play. The layout decides where the loose panels go. */
import { useEffect } from 'preact/hooks';
import { isAtLedger } from '#src/ui/next-step.ts';
import { useKeptFocus } from '#src/ui/parts/keep-focus.ts';
import { isAtDesk, isAtHearth, useUi } from '#src/ui/state.ts';
import { Banners } from './Banners.tsx';
import { CauldronPanel } from './CauldronPanel.tsx';
import { Clearing } from './Clearing.tsx';
import { Evening } from './Evening.tsx';
import { Flights, Triumph } from './Flourishes.tsx';
import { Hand } from './Hand.tsx';
import { Hints } from './Hints.tsx';
import { PotNotes } from './PotNotes.tsx';
import { RoomLabels, Twins } from './RoomLabels.tsx';
import { CameraTool } from './RoomTools.tsx';
import { Ticket } from './Ticket.tsx';
import { Corner, DayBar, SandboxBar } from './TopBar.tsx';
import { OrderTabs, Rack } from './Trays.tsx';

function WideWorkbench() {
  return (
    <>
      <div class="stage">
        <Clearing />
        <Triumph />
      </div>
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

/** The columns have no room to spare, so the notes stand beside the room, and the trays in front of it. */
function SmallWorkbench() {
  const isBrewing = useUi().view.value.cauldron.inPot.length > 0;
  return (
    <>
      <div class={isBrewing ? 'stage brewing' : 'stage'}>
        <Banners>
          <Hints />
        </Banners>
        <div class="side-notes">
          <PotNotes />
        </div>
        <Clearing />
        <Triumph />
        <div class="trays">
          <OrderTabs />
          <Rack />
          <CameraTool />
        </div>
      </div>
      <div class="left-column">
        <Ticket />
      </div>
      <Hand />
      <div class="right-column">
        <CauldronPanel />
      </div>
    </>
  );
}

export function Hud() {
  const ui = useUi();
  useKeptFocus();
  const { day } = ui.view.value;
  const isWide = ui.layout.value === 'wide';
  const isLedger = isAtLedger(ui);
  const Workbench = isWide ? WideWorkbench : SmallWorkbench;
  useEffect(() => {
    if (day.isEndingDue && ui.screen.value !== 'replay') ui.open({ kind: 'ending' });
  }, [day.isEndingDue]);
  return (
    <div class={isLedger ? 'hud at-ledger' : 'hud'} data-covered={isAtDesk(ui) || isAtHearth(ui) || undefined}>
      {!isLedger && <RoomLabels />}
      <div class="top-row">
        {day.sandbox ? <SandboxBar /> : <DayBar />}
        {isWide && <Banners />}
        <Corner />
      </div>
      {isLedger && !isWide && <Banners />}
      {isLedger ? <Evening /> : <Workbench />}
      {!isLedger && <Twins />}
      <Flights />
    </div>
  );
}
