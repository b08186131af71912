/** What the cellar's interface is given, and what it remembers for itself. None of it is game state. */
import { computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Point } from '#components/core/layout.ts';
import type { CellarLens } from '#components/core/stage.ts';
import type { DelveView } from '#src/cellar/view/delve.ts';
import type { LiftView } from '#src/cellar/view/lift.ts';
import type { Ui } from '#src/ui/state.ts';
import { type ButtonControl, cellarKeysFrom } from './keys.ts';

/** A number or a word that rises from a place in the cellar. */
export interface Floater extends Point {
  readonly id: number;
  readonly height: number;
  readonly text: string;
  readonly tone: 'dealt' | 'heavy' | 'hurt' | 'healed' | 'found' | 'plain';
  readonly until: number;
}

/** The controls that are on the screen. */
export interface TouchControls {
  /** The stick's tilt, at most 1 long. */
  tilt(tilt: Point): void;
  press(control: ButtonControl): void;
  release(control: ButtonControl): void;
}

export function createDelve(ui: Ui, readLift: () => LiftView) {
  return {
    readLift,
    /** null upstairs. */
    view: signal<DelveView | null>(null),
    keeperAt: signal<Point>({ x: 0, z: 0 }),
    /** null until the picture has loaded. */
    lens: signal<CellarLens | null>(null),
    floaters: signal<readonly Floater[]>([]),
    keys: computed(() => cellarKeysFrom(ui.options.value.cellarKeys)),
    /** Seconds of play below, which stand still under a window. */
    seconds: 0,
  };
}

export type Delve = ReturnType<typeof createDelve>;

export const DelveContext = createContext<(Delve & { readonly touchControls: TouchControls }) | null>(null);

export function useDelve() {
  const delve = useContext(DelveContext);
  if (!delve) throw new Error('The cellar’s interface is rendered outside its context.');
  return delve;
}
