/** What the interface remembers for itself: where the pointer is and which window is open. None of it is game state. */
import { computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '#components/core/content.ts';
import type { EventOf } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Anchor, Art, Hotspot, ScreenArea, ScreenPoint, Shot } from '#components/core/stage.ts';
import type { Stuff } from '#components/effects/language.ts';
import type { Recipe } from '#components/effects/mix.ts';
import type { WeekChoice } from '#components/market/rows.ts';
import type { Advice, Performance } from '#components/orders/shapes.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import type { Advisor } from '#src/advisor/advisor.ts';
import { Playback } from '#src/brewing/ui/playback.ts';
import type { MoveView } from '#src/brewing/view/moves.ts';
import { type CellarDialog, createLateScreens } from '#src/cellar/ui/late-screens.ts';
import { createDeskState } from '#src/desk/ui/desk-state.ts';
import { createStageState } from '#src/festivals/ui/late-stage.ts';
import type { Keeping } from '#src/install/keeping.ts';
import type { Updates } from '#src/install/updates.ts';
import type { PackChoices } from '#src/packs/ui/PacksWindow.tsx';
import type { ShownPuzzle } from '#src/puzzles/shown.ts';
import type { SaveStatus, StorageTrouble } from '#src/save/autosaver.ts';
import type { InspectedBackup, SlotListing } from '#src/save/library.ts';
import { merged, type Progress } from '#src/save/progress.ts';
import type { Slot } from '#src/save/storage.ts';
import type { Journal } from '#src/stats/journal.ts';
import type { StatusView } from '#src/statuses/view/statuses.ts';
import { createStoryState } from '#src/story/ui/late-story.ts';
import type { GameView } from '#src/views/game.ts';
import type { Reader } from '#src/views/reader.ts';
import type { Command } from '#systems/commands.ts';
import { askFirst } from './ask-first.ts';
import type { Layout } from './layout.ts';
import { Notices } from './notices.ts';
import type { Options } from './options.ts';

export type BookPage =
  'ingredients' | 'recipes' | 'orders' | 'regulars' | 'story' | 'charms' | 'renown' | 'handbook' | 'cellar';

/** Asked before something that cannot be undone. `yes` labels the button that does it. */
export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly yes: string;
  onYes(): void;
}

/** What loads after the title. */
export type LatePart =
  | 'room'
  | 'desk'
  | 'hearth'
  | 'cellar'
  | 'festival'
  | 'story'
  | 'puzzles'
  | 'charts'
  | 'solver'
  | 'sound'
  | 'language'
  | 'packs'
  | 'workbench';

/** Resolves to what was loaded, or to null once the player has been told that it failed. */
export type WatchLoad = <Loaded>(part: LatePart, loading: Promise<Loaded>) => Promise<Loaded | null>;

export type Dialog =
  | ({ readonly kind: 'question' } & Question)
  | CellarDialog
  | { readonly kind: 'pause' | 'options' | 'keys' | 'pad' | 'statistics' | 'credits' | 'load' | 'keeping' | 'packs' }
  | { readonly kind: 'room' | 'noCrate' | 'pantry' | 'potionType' | 'ending' }
  | { readonly kind: 'desk' | 'figures' | 'seal' | 'charms' }
  | { readonly kind: 'festival' | 'draft' }
  | { readonly kind: 'market'; readonly link?: string }
  | { readonly kind: 'puzzles'; readonly link?: string }
  | { readonly kind: 'weekOver' | 'puzzleEditor' }
  | { readonly kind: 'hearth' | 'skills' | 'review' }
  | { readonly kind: 'statuses'; readonly title: string; readonly statuses: readonly StatusView[] }
  | { readonly kind: 'book'; readonly page: BookPage }
  | { readonly kind: 'message'; readonly title: string; readonly lines: readonly string[] }
  | { readonly kind: 'delivery'; readonly ingredients: readonly string[] }
  | { readonly kind: 'potion'; readonly serial: Serial }
  | { readonly kind: 'story'; readonly id: string }
  | { readonly kind: 'betterRecipe'; readonly own: Performance; readonly advice: Advice }
  | { readonly kind: 'rank'; readonly id: string }
  | { readonly kind: 'puzzleResult'; readonly recipe: Recipe }
  | { readonly kind: 'missing'; readonly part: LatePart; readonly cause: string; readonly retry: () => Promise<void> }
  | { readonly kind: 'unsaved'; readonly leave: () => void }
  | { readonly kind: 'slotsFull'; readonly choose: (slot: Slot) => void }
  | { readonly kind: 'damaged'; readonly slot: Slot; readonly cause: string; readonly backup?: InspectedBackup }
  | { readonly kind: 'crash'; readonly error: string; readonly canRecover: boolean };

export type DialogOf<Kind extends Dialog['kind']> = Dialog & { readonly kind: Kind };

/** What the menus can ask of the application. */
export interface Shell {
  readonly slots: Signal<readonly SlotListing[]>;
  /** Why the slots cannot be listed. */
  readonly slotTrouble: Signal<StorageTrouble | null>;
  readonly saveStatus: Signal<SaveStatus>;
  readonly packs: PackChoices;
  refreshSlots(): Promise<void>;
  newGame(): void;
  load(slot: Slot): void;
  backupsOf(slot: Slot): Promise<InspectedBackup[]>;
  restore(slot: Slot, backup: InspectedBackup): void;
  deleteBackup(backup: InspectedBackup): void;
  erase(slot: Slot): void;
  importSave(): void;
  /** The running game, or else the given stored text. */
  exportSave(text?: string): void;
  exportEverything(): void;
  exportBugReport(): void;
  exportStatistics(text: string): void;
  takeOver(): void;
  onCrash(error: unknown): void;
  recover(): void;
  quitToTitle(): void;
  /** The one on show, or last shown. */
  readonly puzzle: ShownPuzzle | null;
  /** Today's, unless a seed is given. */
  playDaily(seed?: string): void;
  playPuzzle(puzzle: ShownPuzzle): void;
  playMarket(choice: WeekChoice): void;
  /** With no packs. */
  readonly shipped: Content;
  /** With the running game's packs, or else those chosen for a new one. */
  readonly inPlay: Content;
  practise(): void;
  /** The talisman desk outside a campaign, with the figure of a link's parameter if one is given. */
  openTalismans(link?: string): void;
  leaveSandbox(): void;
}

/** What the interface is given to work with. */
export interface Outside {
  readonly view: Signal<GameView>;
  readonly options: Signal<Options>;
  readonly art: Art;
  /** Until it is, only the title and its windows are shown. */
  readonly isRoomReady: ReadonlySignal<boolean>;
  /** From 0 to 1. */
  readonly roomProgress: ReadonlySignal<number>;
  send(command: Command): void;
  anchorOf(anchor: Anchor): ScreenPoint | null;
  hotspots(): readonly Hotspot[];
  readonly read: Reader;
  readonly advisor: Advisor;
  readonly updates: Updates;
  readonly keeping: Keeping;
  readonly watchLoad: WatchLoad;
  readonly journal: Pick<Journal, 'read' | 'add' | 'erase'>;
}

export type Screen = 'title' | 'shop' | 'sandbox' | 'replay';
export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

export function createUi(outside: Outside) {
  const ui = {
    ...outside,
    send(command: Command): void {
      try {
        askFirst(ui, command, (agreed) => outside.send(agreed));
      } catch {
        // Asking plays the command on a copy. The real tick meets the same fault, and reports it with a recording.
        outside.send(command);
      }
    },
    screen: signal<Screen>('title'),
    layout: signal<Layout>('wide'),
    /** What the player last used. */
    device: signal<Device>('mouse'),
    /** The part of the window in which the room shows between the panels. */
    roomArea: signal<ScreenArea | null>(null),
    /** Where the talisman tablet's face and the hearth's mantel last were. */
    tablet: signal<ScreenArea | null>(null),
    mantel: signal<ScreenArea | null>(null),
    /** Rises with each command taken, for the views that are only built while they are on show. */
    revision: signal(0),
    chosenShot: signal<{ shot: Shot; insteadOf: Shot } | null>(null),
    /** The flavor whose cards have been brought to the front of the hand. */
    sought: signal<Stuff | null>(null),
    /** The potency of the great potion that is having its moment. */
    triumph: signal<{ potency: number } | null>(null),
    /** The stars that the pot has just come to earn. */
    markPassed: signal<{ stars: number } | null>(null),
    /** The place of the recipe's step that the player has picked, and the move of the one being dragged. */
    pickedStep: signal<number | null>(null),
    dragged: signal<MoveView | null>(null),
    /** Rises each time that the player asks for the running animations to end. */
    skips: signal(0),
    /** Open windows, the topmost last. */
    dialogs: signal<readonly Dialog[]>([]),
    /** Rises with each frame drawn, for whatever follows something in the room. */
    frame: signal(0),
    chosenCustomer: signal<Serial | null>(null),
    hovered: signal<Hotspot | null>(null),
    isLedgerOpen: signal(true),
    supplierPage: signal<'crates' | 'singles' | 'charms' | 'upgrades'>('crates'),
    /** The id of the offer whose crate the board is held against. */
    consideredCrate: signal<string | null>(null),
    pointedKey: signal<string | null>(null),
    pointed: computed((): MoveView | null => {
      const { hand, cauldron, hooks } = outside.view.value;
      const moves = [
        ...hand.map((card) => card.move),
        ...hooks.charms.map((charm) => charm.mute),
        ...Object.values({ ...cauldron.moves, ...cauldron.picked?.edits }),
      ];
      return ui.dragged.value ?? moves.find((move) => move.key === ui.pointedKey.value) ?? null;
    }),
    /** How many of the three hints have been asked for, and about whose order. */
    hint: signal<{ customer: Serial; steps: number } | null>(null),
    /** The sale on show, and the changes of heart that are yet to be, or were, shown with it. */
    lastSale: signal<EventOf<'sold'> | null>(null),
    bondChanges: signal<readonly EventOf<'bondChanged'>[]>([]),
    /** What the puzzle editor holds, which outlasts a try at it. */
    puzzleDraft: signal<SetPuzzle | null>(null),
    desk: createDeskState(),
    cellar: createLateScreens(),
    stage: createStageState(),
    story: createStoryState(),
    playback: new Playback(),
    notices: new Notices(),

    open(dialog: Dialog): void {
      if (ui.triumph.value) ui.skipAnimations();
      ui.dialogs.value = [...ui.dialogs.value, dialog];
    },
    close(): void {
      ui.dialogs.value = ui.dialogs.value.slice(0, -1);
    },
    ask(question: Question): void {
      ui.open({ kind: 'question', ...question });
    },
    /** Closes every window, and the ledger. */
    showRoom(): void {
      ui.dialogs.value = [];
      ui.isLedgerOpen.value = false;
    },
    /** So that the player sees what the command does. */
    goAndSend(command: Command): void {
      ui.showRoom();
      ui.send(command);
    },
    skipAnimations(): void {
      ui.playback.skip();
      ui.triumph.value = null;
      ui.skips.value++;
    },
    setOptions(change: Partial<Options>): void {
      outside.options.value = { ...outside.options.value, ...change };
    },
    noteProgress(news: Partial<Progress>): void {
      ui.setOptions(merged(outside.options.peek(), news));
    },
    /** Forgets all that belonged to the last world. */
    startAfresh(screen: Screen): void {
      ui.screen.value = screen;
      // A part that has not loaded is missing from the next world too, but only some worlds need the cellar.
      ui.dialogs.value = ui.dialogs.value.filter((dialog) => dialog.kind === 'missing' && dialog.part !== 'cellar');
      ui.chosenCustomer.value = null;
      ui.hovered.value = null;
      ui.pointedKey.value = null;
      ui.pickedStep.value = null;
      ui.isLedgerOpen.value = true;
      ui.hint.value = null;
      ui.desk.aimed.value = null;
      ui.desk.wantsHint.value = false;
      ui.desk.shattered.value = [];
      ui.sought.value = null;
      ui.chosenShot.value = null;
      ui.triumph.value = null;
      ui.lastSale.value = null;
      ui.notices.shown.value = [];
      ui.playback.forget();
    },
  };
  return ui;
}

export type Ui = ReturnType<typeof createUi>;

/** True where the player's commands are taken. */
export const isPlaying = (ui: Ui): boolean => ui.screen.peek() === 'shop' || ui.screen.peek() === 'sandbox';

/** Also while one of the desk's own windows covers it. */
export const isAtDesk = (ui: Ui): boolean => ui.dialogs.value.some(({ kind }) => kind === 'desk');

export const isAtHearth = (ui: Ui): boolean => ui.dialogs.value.some(({ kind }) => kind === 'hearth');

/** True while the keys, the pointer and the gamepad steer the keeper in the cellar. */
export const isFighting = (ui: Ui): boolean =>
  isPlaying(ui) && ui.view.peek().cellar.isDelving && ui.dialogs.peek().length === 0;

/** True while the player moves the focus, and has no pointer to point with. */
export const isSteering = (ui: Ui): boolean => ui.device.peek() === 'keys' || ui.device.peek() === 'pad';

/** True while a running game has progress that no slot holds. */
export const isAtRisk = (shell: Shell): boolean => !['saved', 'saving'].includes(shell.saveStatus.value.state);

/** True while not even a backup holds it. */
export const isStoredNowhere = ({ saveStatus }: Pick<Shell, 'saveStatus'>): boolean =>
  ['failed', 'no storage'].includes(saveStatus.value.state);

export const AppContext = createContext<{ ui: Ui; shell: Shell } | null>(null);

function useApp() {
  const app = useContext(AppContext);
  if (!app) throw new Error('The interface is rendered outside its context.');
  return app;
}

export const useUi = (): Ui => useApp().ui;
export const useShell = (): Shell => useApp().shell;
