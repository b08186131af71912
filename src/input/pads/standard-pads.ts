/** The one door for gamepads. What comes out has the standard layout, and reads as nothing while it is untouched. */
import { signal } from '@preact/signals';
import type { PadState } from '#src/input/pad-reader.ts';
import { readNote, writeNote } from '#src/save/local-notes.ts';
import { asStandard, layoutsSchema, type PadLayout } from './layout.ts';
import { PadLesson } from './lesson.ts';
import { RestingAxes } from './resting-axes.ts';

type RawPad = PadState & Pick<Gamepad, 'id' | 'index' | 'mapping'>;

const NOTE_KEY = 'padLayouts';

const isUnmapped = ({ mapping }: RawPad) => mapping === '';
const placeOf = ({ index, id }: RawPad) => `${index} ${id}`;

export class StandardPads {
  /** As of the latest frame. */
  states: readonly PadState[] = [];
  /** The step of the lesson in progress, if there is one. */
  readonly lessonStep = signal<number | null>(null);
  /** A connected pad that the browser has no mapping for: the one pressed last. */
  readonly unmappedId = signal<string | null>(null);
  private readonly layouts: Partial<Record<string, PadLayout>> = { ...layoutsSchema.parse(readNote(NOTE_KEY)) };
  private readonly offered = new Set<string>();
  private restingAxes = new Map<string, RestingAxes>();
  private lesson: PadLesson | null = null;
  private pads: readonly RawPad[] = [];

  /** Returns true when a lesson has begun, which it does once, at an unknown pad's first press. */
  read(pads: readonly RawPad[], seconds: number): boolean {
    this.pads = pads;
    if (this.lesson) {
      this.continueLesson(this.lesson, seconds);
      this.states = [];
      return false;
    }
    this.restingAxes = new Map(pads.map(placeOf).map((at) => [at, this.restingAxes.get(at) ?? new RestingAxes()]));
    this.states = pads.flatMap((pad) => this.standardise(pad, seconds));

    const unmapped = pads.filter(isUnmapped);
    const pressed = unmapped.find(({ buttons }) => buttons.some((button) => button.pressed));
    this.unmappedId.value = (pressed ?? this.pupil ?? unmapped.at(0))?.id ?? null;
    if (!pressed || this.layouts[pressed.id] || this.offered.has(pressed.id)) return false;
    this.offered.add(pressed.id);
    this.beginLesson();
    return true;
  }

  beginLesson(): void {
    this.lesson = this.pupil ? new PadLesson(this.pupil) : null;
    this.lessonStep.value = this.lesson?.step ?? null;
  }

  endLesson(): void {
    this.lesson = null;
    this.lessonStep.value = null;
  }

  private get pupil(): RawPad | undefined {
    return this.pads.find((pad) => isUnmapped(pad) && pad.id === this.unmappedId.peek());
  }

  private standardise(pad: RawPad, seconds: number): PadState[] {
    const layout = this.layouts[pad.id];
    const state = isUnmapped(pad) ? layout && asStandard(pad, layout) : pad;
    const axes = state && this.restingAxes.get(placeOf(pad))?.tiltsOf(state.axes, seconds);
    return state && axes ? [{ buttons: state.buttons, axes }] : [];
  }

  private continueLesson(lesson: PadLesson, seconds: number): void {
    const pad = this.pupil;
    if (!pad) return this.endLesson();
    if (!lesson.isOver) {
      lesson.watch(pad, seconds);
      if (!lesson.isOver) this.lessonStep.value = lesson.step;
      return;
    }
    // Else the lesson's last press would be the game's first.
    if (asStandard(pad, lesson.layout).buttons.some(({ pressed }) => pressed)) return;
    this.layouts[pad.id] = lesson.layout;
    writeNote(NOTE_KEY, this.layouts);
    this.endLesson();
  }
}

export const standardPads = new StandardPads();
