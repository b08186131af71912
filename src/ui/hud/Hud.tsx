/** Everything that lies over the room during play. The layout decides where the loose panels go. */
import { useEffect } from 'preact/hooks';
import { CauldronPanel } from '#src/brewing/ui/CauldronPanel.tsx';
import { Hand } from '#src/brewing/ui/Hand.tsx';
import { CharmsButton, HookRail } from '#src/charms/ui/HookRail.tsx';
import { PotNotes } from '#src/brewing/ui/PotNotes.tsx';
import { Strip } from '#src/brewing/ui/Strip.tsx';
import { useBroadHand } from '#src/brewing/ui/use-broad-hand.ts';
import { Evening } from '#src/calendar/ui/Evening.tsx';
import { Hints } from '#src/orders/ui/Hints.tsx';
import { Ticket } from '#src/orders/ui/Ticket.tsx';
import { PantryButton } from '#src/pantry/ui/PantryButton.tsx';
import { isAtLedger } from '#src/ui/next-step.ts';
import { useKeptFocus } from '#src/ui/parts/keep-focus.ts';
import { useWidth } from '#src/ui/parts/use-width.ts';
import { isAtDesk, isAtHearth, useUi } from '#src/ui/state.ts';
import { Banners } from './Banners.tsx';
import { CharmNumbers } from './CharmNumbers.tsx';
import { Flights, Triumph } from './Flourishes.tsx';
import { RoomArea } from './RoomArea.tsx';
import { RoomLabels, Twins } from './RoomLabels.tsx';
import { CameraTool } from './RoomTools.tsx';
import { Corner, DayBar, SandboxBar } from './TopBar.tsx';
import { OrderTabs, Rack } from './Trays.tsx';

/** A hand too large for the space between the columns goes beneath them, and the hint and the rack then stand beside the ticket. */
function WideWorkbench() {
  const { element, width } = useWidth();
  const isBroad = useBroadHand(width);
  return (
    <>
      <div class="stage" ref={element}>
        <RoomArea />
        <Triumph />
        {isBroad && <Hints />}
        <div class="worktop">
          {isBroad && <Rack />}
          <Strip />
          <PantryButton />
          <HookRail />
        </div>
      </div>
      <div class="left-column">
        {!isBroad && <Rack isWhole />}
        {!isBroad && <Hints />}
        <OrderTabs />
        <Ticket />
      </div>
      <Hand isBroad={isBroad} />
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
        <RoomArea />
        <Triumph />
        <div class="trays">
          <OrderTabs />
          <Rack />
          <PantryButton />
          <CharmsButton class="tool wood" />
          <CameraTool />
        </div>
        <Strip />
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
  const { day, news } = ui.view.value;
  const isWide = ui.layout.value === 'wide';
  const isLedger = isAtLedger(ui);
  const Workbench = isWide ? WideWorkbench : SmallWorkbench;
  // A rank won at the finale is told first.
  const isEndingNext = day.isEndingDue && !news;
  useEffect(() => {
    if (isEndingNext && ui.screen.value !== 'replay') ui.open({ kind: 'ending' });
  }, [isEndingNext]);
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
      <CharmNumbers />
    </div>
  );
}
