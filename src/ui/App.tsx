/** The root of the interface: a screen, the topmost window, and what a screen reader is told. */
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { BookWindow } from '#src/book/ui/BookWindow.tsx';
import { EndingWindow } from '#src/calendar/ui/EndingWindow.tsx';
import { CellarHud, CellarWindow } from '#src/cellar/ui/LateScreens.tsx';
import { CharmsWindow } from '#src/charms/ui/CharmsWindow.tsx';
import { DraftWindow, useDraftReminder } from '#src/charms/ui/DraftWindow.tsx';
import { Curtain } from '#src/festivals/ui/Curtain.tsx';
import { FestivalWindow } from '#src/festivals/ui/FestivalPoster.tsx';
import { isAtCeremony } from '#src/festivals/ui/late-stage.ts';
import { MarketWindow } from '#src/market/ui/MarketWindow.tsx';
import { WeekOverWindow, useWeekOver } from '#src/market/ui/WeekOverWindow.tsx';
import { BetterRecipeWindow } from '#src/orders/ui/SolverWindows.tsx';
import { PacksWindow } from '#src/packs/ui/PacksWindow.tsx';
import { PantryWindow } from '#src/pantry/ui/PantryWindow.tsx';
import { RankWindow } from '#src/renown/ui/Ranks.tsx';
import { SceneScreen } from '#src/story/ui/SceneScreen.tsx';
import { isAtScene } from '#src/story/ui/late-story.ts';
import { t } from '#systems/core/rules/index.ts';
import { Hud } from './hud/Hud.tsx';
import { KeepingWindow } from './hud/KeepingAdvice.tsx';
import { RoomWindow } from './hud/RoomTools.tsx';
import { useNews } from './hud/use-news.ts';
import { KeysWindow } from './menus/KeysWindow.tsx';
import { MissingWindow } from './menus/MissingWindow.tsx';
import { OptionsWindow } from './menus/OptionsWindow.tsx';
import { PadWindow } from './menus/PadWindow.tsx';
import { PauseWindow } from './menus/PauseWindow.tsx';
import { QuestionWindow } from './menus/QuestionWindow.tsx';
import { CreditsWindow, MessageWindow, StatusesWindow } from './menus/ReadingWindows.tsx';
import { CrashWindow, DamagedWindow, LoadWindow, SlotsFullWindow, UnsavedWindow } from './menus/SaveWindows.tsx';
import { DeliveryWindow, NoCrateWindow, PotionTypeWindow, PotionWindow } from './menus/ShopWindows.tsx';
import { StatisticsWindow } from './menus/StatisticsWindow.tsx';
import { StoryWindow } from './menus/StoryWindows.tsx';
import { TitleScreen } from './menus/TitleScreen.tsx';
import { lateWindow } from './parts/late-window.tsx';
import { waitsForRoom } from './room-wait.ts';
import { type Dialog, type DialogOf, useShell, useUi } from './state.ts';

const loadDesk = () => import('#src/desk/ui/windows.ts');
const loadHearth = () => import('#src/hearth/ui/windows.ts');
const loadPuzzles = () => import('#src/puzzles/ui/windows.ts');

const WINDOWS: { [Kind in Dialog['kind']]: FunctionComponent<DialogOf<Kind>> } = {
  pause: PauseWindow,
  options: OptionsWindow,
  statistics: StatisticsWindow,
  cellar: CellarWindow,
  desk: lateWindow('desk', async () => (await loadDesk()).DeskScreen),
  figures: lateWindow('desk', async () => (await loadDesk()).FiguresWindow),
  seal: lateWindow('desk', async () => (await loadDesk()).SealWindow),
  charms: CharmsWindow,
  festival: FestivalWindow,
  draft: DraftWindow,
  hearth: lateWindow('hearth', async () => (await loadHearth()).HearthScreen),
  skills: lateWindow('hearth', async () => (await loadHearth()).SkillsWindow),
  review: lateWindow('hearth', async () => (await loadHearth()).ReviewWindow),
  keys: KeysWindow,
  pad: PadWindow,
  room: RoomWindow,
  statuses: StatusesWindow,
  credits: CreditsWindow,
  book: BookWindow,
  pantry: PantryWindow,
  potionType: PotionTypeWindow,
  story: StoryWindow,
  ending: EndingWindow,
  rank: RankWindow,
  betterRecipe: BetterRecipeWindow,
  puzzles: lateWindow('puzzles', async () => (await loadPuzzles()).PuzzleBookWindow),
  puzzleEditor: lateWindow('puzzles', async () => (await loadPuzzles()).PuzzleEditorWindow),
  puzzleResult: lateWindow('puzzles', async () => (await loadPuzzles()).PuzzleResultWindow),
  market: MarketWindow,
  weekOver: WeekOverWindow,
  message: MessageWindow,
  question: QuestionWindow,
  load: LoadWindow,
  packs: PacksWindow,
  keeping: KeepingWindow,
  slotsFull: SlotsFullWindow,
  damaged: DamagedWindow,
  crash: CrashWindow,
  unsaved: UnsavedWindow,
  missing: MissingWindow,
  delivery: DeliveryWindow,
  potion: PotionWindow,
  noCrate: NoCrateWindow,
};

function TopWindow() {
  const dialogs = useUi().dialogs.value;
  const dialog = dialogs.at(-1);
  if (!dialog) return null;
  const Shown = WINDOWS[dialog.kind] as FunctionComponent<Dialog>;
  return <Shown key={`${dialogs.length} ${dialog.kind}`} {...dialog} />;
}

/** Always in the page, because a screen reader only speaks changes to a region that it already knows. */
function Announcements() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {useUi().notices.announced.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function CurrentScreen() {
  const ui = useUi();
  const { screen, view, stage } = ui;
  useNews();
  useDraftReminder();
  useWeekOver();
  if (screen.value === 'title') return <TitleScreen />;
  if (view.value.festival?.contest) {
    const parts = stage.parts.value;
    if (!parts || !stage.green.value) return <Curtain />;
    if (isAtCeremony(view.value)) return <parts.Ceremony />;
  }
  // A week that is over has no tomorrow to plan, so its summary has the room to itself.
  if (screen.value === 'shop' && view.value.market?.isOver) return null;
  if (view.value.scene && isAtScene(ui)) return <SceneScreen scene={view.value.scene} />;
  return view.value.cellar.isDelving ? <CellarHud /> : <Hud />;
}

function RoomProgress() {
  return <progress class="room-progress" aria-label={t('title.starting')} value={useUi().roomProgress.value} />;
}

function Starting() {
  return (
    <div class="starting">
      <h1>{t('title.name')}</h1>
      <p role="status">{t('title.starting')}</p>
      <RoomProgress />
    </div>
  );
}

/** A part that throws while it is drawn would otherwise leave the page blank or stale, with no word. */
function Guarded({ children }: { children: ComponentChildren }) {
  const shell = useShell();
  const [error] = useErrorBoundary((thrown: unknown) => shell.onCrash(thrown));
  return error ? null : children;
}

/** Covers the canvas until it shows the place that the screen is about. */
function Dusk() {
  const { isRoomReady, screen, view, stage } = useUi();
  const isOnStage = screen.value !== 'title' && Boolean(view.value.festival?.contest);
  const isGreenAwaited = isOnStage && stage.green.value?.lens?.isShown() === false;
  return (
    <>
      <div class={isGreenAwaited ? 'dusk' : isRoomReady.value ? 'dusk still lifted' : 'dusk still'} />
      {!isRoomReady.value && <RoomProgress />}
    </>
  );
}

const BAD_NEWS: readonly Dialog['kind'][] = ['crash', 'message', 'missing', 'unsaved'];

export function App() {
  const ui = useUi();
  const { dialogs } = ui;
  const hasBadNews = dialogs.value.some(({ kind }) => BAD_NEWS.includes(kind));
  const hasCrashed = dialogs.value.some(({ kind }) => kind === 'crash');
  if (waitsForRoom(ui) && !hasBadNews) return <Starting />;
  return (
    <>
      <Dusk />
      <Guarded key={hasCrashed ? 'crashed screen' : 'screen'}>{!hasCrashed && <CurrentScreen />}</Guarded>
      <Guarded key={hasCrashed ? 'crashed window' : 'window'}>
        <TopWindow />
      </Guarded>
      <Announcements />
    </>
  );
}
