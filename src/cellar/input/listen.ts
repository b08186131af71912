/** Listens to the keyboard, the mouse and gamepads for the cellar. It is called once, however many trips there are. */
import type { Point } from '#components/core/layout.ts';
import type { ScreenPoint } from '#components/core/stage.ts';
import type { Delve, TouchControls } from '#src/cellar/ui/delve-state.ts';
import { type ButtonControl, controlAt, isMove, type MoveControl } from '#src/cellar/ui/keys.ts';
import { isLift } from '#src/cellar/view/surroundings.ts';
import { connectedPads } from '#src/input/gamepad.ts';
import { isFighting, type Ui } from '#src/ui/state.ts';
import { readPads, sumOfMoves } from './pad.ts';
import { CENTRED, Pilot, type Source } from './pilot.ts';

const MOUSE_BUTTONS = new Map<number, ButtonControl>([
  [0, 'light'],
  [2, 'heavy'],
]);
/** The panel swallows key-ups, so a key that is down as it takes the focus would stay down. */
const KEEPS_KEYS = 'input, textarea, select, [contenteditable], .lil-root *';

const keepsKeys = (target: EventTarget | null) => target instanceof Element && target.matches(KEEPS_KEYS);

export class CellarInput {
  private readonly pilot = new Pilot(
    (command) => this.ui.send(command),
    (source, control) => this.aimOf(source, control),
  );
  /** By code, since two keys can mean one move. */
  private readonly moves = new Map<string, MoveControl>();
  private pad = readPads([]);
  private pointer: ScreenPoint | null = null;
  /** Spells go toward the pointer for as long as the blows do. */
  private aimsByMouse = false;

  readonly touchControls: TouchControls = {
    tilt: (tilt) => this.pilot.tilt('screen', tilt),
    press: (control) => this.press('screen', control),
    release: (control) => this.pilot.release('screen', control),
  };

  constructor(
    private readonly ui: Ui,
    private readonly delve: Delve,
    canvas: HTMLElement,
  ) {
    addEventListener('keydown', (event) => this.onKeyDown(event));
    addEventListener('keyup', (event) => this.onKeyUp(event), { capture: true });
    addEventListener('blur', () => this.letGo());
    // Nobody should come back to the tab in the middle of a blow.
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && isFighting(ui) && ui.open({ kind: 'pause' }),
    );
    addEventListener('focusin', ({ target }) => keepsKeys(target) && this.letGo());
    // Unlike pointer events, these tell of a second button while the first is down.
    canvas.addEventListener('mousedown', (event) => this.onMouseDown(event));
    addEventListener('mouseup', ({ button }) => button === 0 && this.pilot.release('mouse', 'light'));
    addEventListener('mousemove', ({ clientX, clientY }) => (this.pointer = { x: clientX, y: clientY }));
    addEventListener('contextmenu', (event) => isFighting(ui) && !keepsKeys(event.target) && event.preventDefault());
  }

  /** Call it once a frame, before the ticks. */
  advance(seconds: number): void {
    this.pollPads();
    if (isFighting(this.ui)) return this.pilot.advance(seconds);
    // Nothing is sent under a window, since a command would run a tick of the paused fight.
    this.letGo();
    this.pilot.forget();
  }

  private get isInSatchel(): boolean {
    const open = this.ui.dialogs.peek().at(-1);
    return open?.kind === 'cellar' && open.page === 'satchel';
  }

  private letGo(): void {
    this.moves.clear();
    this.pilot.letGo();
  }

  private press(source: Source, control: ButtonControl): void {
    if (control === 'satchel' && this.isInSatchel) return this.ui.close();
    if (!isFighting(this.ui)) return;
    if (control === 'light' || control === 'heavy') this.aimsByMouse = source === 'mouse';
    const isAtLift = isLift(this.delve.view.peek()?.prompt);
    if (control === 'satchel' || (control === 'use' && isAtLift)) this.ui.open({ kind: 'cellar', page: 'satchel' });
    else this.pilot.press(source, control);
  }

  private aimOf(source: Source, control: ButtonControl): Point {
    if (control === 'roll' || control === 'use' || source === 'screen') return CENTRED;
    if (source === 'pad') return this.pad.aim;
    const place = this.aimsByMouse && this.pointer && this.delve.lens.peek()?.placeUnder(this.pointer);
    if (!place) return CENTRED;
    const keeper = this.delve.keeperAt.peek();
    const length = Math.hypot(place.x - keeper.x, place.z - keeper.z) || 1;
    return { x: (place.x - keeper.x) / length, z: (place.z - keeper.z) / length };
  }

  private onKeyDown(event: KeyboardEvent): void {
    const control = controlAt(event.code, this.delve.keys.peek());
    const isForOthers = event.isComposing || event.ctrlKey || event.metaKey || event.altKey || keepsKeys(event.target);
    if (!control || isForOthers) return;
    if (!isFighting(this.ui) && !(control === 'satchel' && this.isInSatchel)) return;
    event.preventDefault();
    if (isMove(control)) this.moves.set(event.code, control);
    this.tiltByKeys();
    if (!isMove(control) && !event.repeat) this.press('keys', control);
  }

  private onKeyUp({ code }: KeyboardEvent): void {
    const control = controlAt(code, this.delve.keys.peek());
    if (control && !isMove(control)) this.pilot.release('keys', control);
    this.moves.delete(code);
    this.tiltByKeys();
  }

  private tiltByKeys(): void {
    this.pilot.tilt('keys', sumOfMoves(new Set(this.moves.values())));
  }

  private onMouseDown({ button, clientX, clientY }: MouseEvent): void {
    // A tap is followed by a made-up press of the mouse.
    if (this.ui.device.peek() === 'touch') return;
    this.pointer = { x: clientX, y: clientY };
    const control = MOUSE_BUTTONS.get(button);
    if (control) this.press('mouse', control);
  }

  private pollPads(): void {
    const before = this.pad.held;
    this.pad = readPads(connectedPads());
    const { move, held } = this.pad;
    this.pilot.tilt('pad', move);
    for (const control of before) if (!held.includes(control)) this.pilot.release('pad', control);
    for (const control of held) if (!before.includes(control)) this.press('pad', control);
  }
}
