/** The little that the tests need of a browser, so that one test runs in every engine. */
/** Time for the page to answer one press of a gesture, so that what appears under the next is there to be hit. */
export const WITHIN_GESTURE_MILLISECONDS = 100;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Tab {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. Its argument and its result travel as JSON. */
  evaluate<Argument, Result>(run: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  /** Moves the mouse there, and presses and releases its button. */
  clickAt(x: number, y: number): Promise<void>;
  doubleClickAt(x: number, y: number): Promise<void>;
  /** Presses Enter, lets it repeat twice, and releases it. WebKit's driver cannot repeat a key. */
  holdEnter?(): Promise<void>;
  resize(size: Size): Promise<void>;
  screenshot(): Promise<Uint8Array>;
}

export interface Browser {
  /** All tabs share one storage, which starts empty. */
  newTab(): Promise<Tab>;
  quit(): Promise<void>;
}
