/** Builds the application's parts and joins them up. */
import { effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import { QUALITIES } from '#components/core/stage.ts';
import { createAdvisor } from '#src/advisor/advisor.ts';
import { Soundtrack } from '#src/audio/soundtrack.ts';
import { CellarLoader } from '#src/cellar/cellar-loader.ts';
import { packsOf } from '#src/content/load.ts';
import { loadStageWhenDue } from '#src/festivals/stage-loader.ts';
import { followDevice } from '#src/input/device.ts';
import { listenToGamepads } from '#src/input/gamepad.ts';
import { listenToKeyboard } from '#src/input/keyboard.ts';
import { allowOneActionAGesture } from '#src/input/one-action.ts';
import { listenToRoom } from '#src/input/room-pointer.ts';
import { watchKeeping } from '#src/install/keeping.ts';
import { watchForUpdates } from '#src/install/updates.ts';
import { showcase } from '#src/loop/drivers.ts';
import { GameLoop } from '#src/loop/game-loop.ts';
import { SaveStorage } from '#src/save/storage.ts';
import { App } from '#src/ui/App.tsx';
import { paced } from '#src/ui/gallery.ts';
import { keepTextLive } from '#src/ui/live-text.ts';
import { rememberedOptions } from '#src/ui/options.ts';
import { stylePage } from '#src/ui/page-style.ts';
import { AppContext, createUi, isPlaying, type Ui } from '#src/ui/state.ts';
import { gameView } from '#src/views/game.ts';
import { createReader } from '#src/views/reader.ts';
import { isTuned } from '#systems/core/index.ts';
import { isHearthOff } from '#systems/hearth/index.ts';
import { followScreen, openLink } from './address.ts';
import { reloadAndCarryOver, takeCarriedOver } from './carry-over.ts';
import { followSheets } from './content/follow-sheets.ts';
import { openSheets, showSheetReports } from './content/open-sheets.ts';
import { GameShell } from './game-shell.ts';
import { speakPlayersLanguage } from './language.ts';
import { watchLoads, watchLostPicture } from './late-loads.ts';
import { lateRenderer } from './late-renderer.ts';
import { followPageLife } from './page-life.ts';
import { Presenter } from './presenter.ts';
import { openSlots } from './slots.ts';
import { openJournal, Statistics } from './statistics.ts';

export async function startApp(canvas: HTMLCanvasElement, overlay: HTMLElement): Promise<void> {
  const address = new URLSearchParams(location.search);
  const forcedQuality = QUALITIES.find((quality) => quality === address.get('quality'));
  const options = rememberedOptions();
  const renderer = lateRenderer(canvas, forcedQuality ?? options.value.quality);
  const keeping = watchKeeping();
  const storage = new SaveStorage();
  const language = speakPlayersLanguage();
  const [sheets, storageTrouble] = await Promise.all([openSheets(), openSlots(storage), language.catch(() => null)]);
  // Reading the sheets is one long task, and opening the title another.
  await new Promise((later) => setTimeout(later));

  const art = followSheets(renderer, sheets);
  const loop = new GameLoop(
    showcase(sheets.shipped),
    (error) => shell.onCrash(error),
    (loading) => void watchLoad('cellar', loading),
  );
  const watchLoad = watchLoads(
    () => ui.dialogs,
    (part, windows) => reloadAndCarryOver(shell, windows, part === 'workbench' && panel !== undefined),
  );
  const ui: Ui = createUi({
    view: signal(gameView(loop.driver.world, null)),
    options,
    art: paced(art),
    isRoomReady: renderer.isReady,
    roomProgress: renderer.progress,
    send(command) {
      if (isPlaying(ui)) loop.driver.world.commands.push(command);
    },
    anchorOf: (hotspot) => renderer.anchorOf(hotspot),
    hotspots: () => renderer.hotspots(),
    read: createReader(() => loop.driver.world),
    advisor: createAdvisor(
      () => loop.driver.world.content,
      (loading) => void watchLoad('solver', loading),
    ),
    journal: openJournal(),
    updates: watchForUpdates(),
    keeping,
    watchLoad,
  });
  const soundtrack = new Soundtrack(options, ui.view, watchLoad);
  const statistics = new Statistics(ui);
  const cellar = new CellarLoader({ ui, loop, renderer, soundtrack, canvas });
  loadStageWhenDue(ui, renderer, soundtrack);
  const pollInput = listenToGamepads(ui);
  const presenter = new Presenter({ loop, ui, renderer, soundtrack, statistics, cellar, pollInput });
  const onWorldChanged = () => {
    presenter.refreshView();
    followMode();
    markPacks();
  };
  const shell: GameShell = new GameShell({
    content: sheets,
    storage,
    loop,
    ui,
    seed: address.get('seed'),
    onWorldChanged,
  });

  /** The pace and the hearth are options, but they change the rules, so they enter the game as commands. */
  function followMode(): void {
    const { mode, playsHearth } = options.value;
    if (ui.screen.peek() !== 'shop') return;
    if (mode !== ui.view.peek().day.mode) ui.send({ type: 'setMode', mode });
    if (playsHearth === isHearthOff(loop.driver.world)) ui.send({ type: 'switchHearth', isOn: playsHearth });
  }
  /** A game with other content says nothing about how people play the shipped one. */
  function markPacks(): void {
    const { world } = loop.driver;
    if (ui.screen.peek() === 'shop' && packsOf(world.content).length > 0 && !isTuned(world))
      ui.send({ type: 'markTuned' });
  }
  effect(followMode);
  effect(() => renderer.setQuality(forcedQuality ?? options.value.quality));
  showSheetReports(sheets, watchLoad);
  stylePage(ui);
  for (const choice of [ui.chosenCustomer, ui.pickedStep])
    choice.subscribe(() => untracked(() => presenter.refreshView()));

  let panel: Promise<{ toggle(): void }> | undefined;
  function togglePanel(): void {
    panel ??= import('#src/workbench/panel.ts').then(({ createPanel }) =>
      createPanel({ loop, ui, shell, renderer, sheets }),
    );
    void watchLoad('workbench', panel).then((opened) => opened?.toggle());
  }
  followDevice(ui);
  allowOneActionAGesture();
  listenToKeyboard(ui, togglePanel);
  listenToRoom(ui, canvas, (point) => renderer.pick(point));
  followPageLife(shell);
  watchLostPicture(ui, canvas);

  // Storage that has just failed to answer is not waited for a second time.
  if (storageTrouble) shell.slotTrouble.value = storageTrouble;
  else await shell.refreshSlots();
  overlay.replaceChildren();
  render(
    <AppContext.Provider value={{ ui, shell }}>
      <App />
    </AppContext.Provider>,
    overlay,
  );
  keepTextLive(overlay);
  // The title can be used from here on, and is painted before the room's code competes with it.
  if (!document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const carriedOver = takeCarriedOver();
  if (carriedOver?.game) await shell.resume(carriedOver.game.text, carriedOver.game.standing);
  openLink(address, ui, shell);
  followScreen(ui, shell);
  if (carriedOver?.windows.length) ui.dialogs.value = carriedOver.windows;
  void watchLoad('language', language);
  presenter.start();
  if (address.has('debug') || carriedOver?.opensPanel) togglePanel();
  const room = renderer.load();
  await watchLoad('room', room);
  await room.catch((error: unknown) => {
    // A browser with no WebGL is not helped by being told to check its connection.
    if (!(error instanceof DOMException && error.name === 'NotSupportedError')) return;
    render(null, overlay);
    throw error;
  });
}
