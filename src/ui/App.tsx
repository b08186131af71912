/** The root of the interface: a screen, and the topmost window. */
import type { FunctionComponent } from 'preact';
import { BookWindow } from './book/BookWindow.tsx';
import { Hud } from './hud/Hud.tsx';
import { OptionsWindow } from './menus/OptionsWindow.tsx';
import { PauseWindow } from './menus/PauseWindow.tsx';
import { CreditsWindow, MessageWindow } from './menus/ReadingWindows.tsx';
import { CrashWindow, DamagedWindow, LoadWindow, SlotsFullWindow } from './menus/SaveWindows.tsx';
import {
  CloseEarlyWindow,
  DeliveryWindow,
  NoCrateWindow,
  PotionTypeWindow,
  PotionWindow,
} from './menus/ShopWindows.tsx';
import { BetterRecipeWindow, PuzzleResultWindow } from './menus/SolverWindows.tsx';
import { EndingWindow, StoryWindow } from './menus/StoryWindows.tsx';
import { TitleScreen } from './menus/TitleScreen.tsx';
import { type Dialog, type DialogOf, useUi } from './state.ts';

const WINDOWS: { [Kind in Dialog['kind']]: FunctionComponent<DialogOf<Kind>> } = {
  pause: PauseWindow,
  options: OptionsWindow,
  credits: CreditsWindow,
  book: BookWindow,
  potionType: PotionTypeWindow,
  story: StoryWindow,
  ending: EndingWindow,
  betterRecipe: BetterRecipeWindow,
  puzzleResult: PuzzleResultWindow,
  message: MessageWindow,
  load: LoadWindow,
  slotsFull: SlotsFullWindow,
  damaged: DamagedWindow,
  crash: CrashWindow,
  delivery: DeliveryWindow,
  potion: PotionWindow,
  noCrate: NoCrateWindow,
  closeEarly: CloseEarlyWindow,
};

function TopWindow() {
  const dialogs = useUi().dialogs.value;
  const dialog = dialogs.at(-1);
  if (!dialog) return null;
  const Shown = WINDOWS[dialog.kind] as FunctionComponent<Dialog>;
  return <Shown key={dialogs.length} {...dialog} />;
}

export function App() {
  return (
    <>
      {useUi().screen.value === 'title' ? <TitleScreen /> : <Hud />}
      <TopWindow />
    </>
  );
}
