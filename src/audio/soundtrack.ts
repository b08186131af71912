/** Which sound goes with what. */
import type { Signal } from '@preact/signals';
import type { GameEvent } from '#components/data/events.ts';
import type { Serial } from '#components/data/serial.ts';
import type { Options } from '#src/ui/options.ts';
import type { GameView } from '#src/views/game.ts';
import type { LogLine } from '#src/views/log.ts';
import type { SoundName } from './sounds.ts';
import { Speaker } from './speaker.ts';

const EVENT_SOUNDS: Partial<Record<GameEvent['type'], SoundName>> = {
  refused: 'refused',
  purchaseFailed: 'refused',
  handedBack: 'refused',
  ingredientAdded: 'toss',
  stirred: 'stir',
  fired: 'fire',
  bottled: 'bottle',
  undone: 'undo',
  cauldronSwitched: 'knock',
  changedMind: 'sigh',
  giftGiven: 'bottle',
  pouredAway: 'pour',
  roundServed: 'pour',
  catPetted: 'purr',
  bellRung: 'counterBell',
  customerEntered: 'doorBell',
  greeted: 'hello',
  orderAccepted: 'agreed',
  declined: 'sigh',
  stormedOut: 'knock',
  sold: 'coins',
  built: 'fanfare',
  unpacked: 'knock',
};

const PHASE_SOUNDS = { morning: 'fanfare', open: 'agreed', evening: 'lullaby' } as const;
/** A chain of effects climbs a pentatonic scale. */
const CHAIN_RATES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2, 3];
const AMBIENT_SOUNDS_PER_SECOND = { bubble: 0.9, crackle: 2.2 };
const AMBIENT_RATE = { lowest: 0.7, spread: 0.8 };

export function soundOf(event: GameEvent): SoundName | undefined {
  if (event.type === 'phaseChanged') return PHASE_SOUNDS[event.phase];
  if (event.type === 'poured') return event.trace.length > 0 ? 'pour' : undefined;
  if (event.type === 'sold' && event.story) return 'fanfare';
  // A customer's purchase sounds as a sale.
  if (event.type === 'purchased') return event.offer.startsWith('sale:') ? undefined : 'spend';
  return EVENT_SOUNDS[event.type];
}

export class Soundtrack {
  private readonly speaker = new Speaker();
  private readonly options: Signal<Options>;
  readonly view: Signal<GameView>;

  constructor(options: Signal<Options>, view: Signal<GameView>) {
    this.options = options;
    this.view = view;
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => void this.speaker.wake());
    addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('dialog button, .title button, .tool')) this.effect('click');
    });
  }

  onEvent(event: GameEvent): void {
    const sound = soundOf(event);
    if (sound) this.effect(sound);
  }

  onLogLine(line: LogLine, position: number): void {
    if (line.outcome === 'base') this.effect('plop');
    else if (line.outcome !== 'ran' || line.isIdle) this.effect('fizzle');
    else this.effect('chime', CHAIN_RATES[Math.min(position, CHAIN_RATES.length - 1)]);
  }

  /** A customer says something. */
  onSpeech(_speaker: Serial, _words: string, _tone: 'good' | 'bad' | 'plain'): void {
    this.effect('hello');
  }

  onTriumph(): void {
    this.effect('fanfare');
  }

  /** The pot bubbles and the fire crackles, at random. */
  onFrame(seconds: number): void {
    const { masterVolume, ambienceVolume } = this.options.value;
    for (const sound of ['bubble', 'crackle'] as const) {
      if (Math.random() >= seconds * AMBIENT_SOUNDS_PER_SECOND[sound]) continue;
      this.speaker.play(
        sound,
        masterVolume * ambienceVolume,
        AMBIENT_RATE.lowest + Math.random() * AMBIENT_RATE.spread,
      );
    }
  }

  private effect(sound: SoundName, rate = 1): void {
    const { masterVolume, effectsVolume } = this.options.value;
    this.speaker.play(sound, masterVolume * effectsVolume, rate);
  }
}
