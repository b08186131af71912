/** The band's instruments: each is a few partials, which die away at their own rates. */
import { SEMITONES_PER_OCTAVE } from '#src/audio/compose/harmony.ts';
import type { Instrument } from '#src/audio/compose/moods.ts';
import type { Note } from '#src/audio/compose/piece.ts';

/** `fade` is the seconds in which it falls to about a third. */
type Overtone = readonly [ratio: number, level: number, fade: number];

interface Timbre {
  readonly level: number;
  readonly attackSeconds: number;
  /** The fade once the note has ended, which keeps it from muddying the next chord. */
  readonly release: number;
  /** From −1, left, to 1, right. */
  readonly pan: number;
  readonly overtones: readonly Overtone[];
}

export const TIMBRES: Record<Instrument, Timbre> = {
  musicBox: {
    level: 0.15,
    attackSeconds: 0.004,
    release: 0.6,
    pan: 0.2,
    overtones: [
      [1, 1, 0.7],
      [2, 0.3, 0.45],
      [5.04, 0.07, 0.09],
    ],
  },
  kalimba: {
    level: 0.19,
    attackSeconds: 0.005,
    release: 0.35,
    pan: 0.2,
    overtones: [
      [1, 1, 0.38],
      [2, 0.12, 0.2],
      [4, 0.16, 0.05],
    ],
  },
  flute: {
    level: 0.085,
    attackSeconds: 0.07,
    release: 0.08,
    pan: 0.15,
    overtones: [
      [1, 1, 4],
      [2.003, 0.24, 2],
      [3, 0.08, 1],
    ],
  },
  piano: {
    level: 0.14,
    attackSeconds: 0.008,
    release: 0.22,
    pan: 0.1,
    overtones: [
      [1, 1, 0.8],
      [2.002, 0.4, 0.45],
      [3.005, 0.14, 0.22],
    ],
  },
  harp: {
    level: 0.075,
    attackSeconds: 0.006,
    release: 0.3,
    pan: -0.35,
    overtones: [
      [1, 1, 0.5],
      [2, 0.4, 0.25],
      [3, 0.14, 0.12],
    ],
  },
  pad: {
    level: 0.016,
    attackSeconds: 0.7,
    release: 0.22,
    pan: 0,
    overtones: [
      [1, 1, 8],
      [2.004, 0.45, 5],
    ],
  },
  bass: {
    level: 0.07,
    attackSeconds: 0.02,
    release: 0.08,
    pan: 0,
    overtones: [
      [1, 1, 0.9],
      [2, 0.4, 0.6],
    ],
  },
};

const CONCERT_A = { pitch: 69, hertz: 440 };
/** After this many fades a partial is 52 dB down, and can stop without a click. */
const FADES_TO_SILENCE = 6;

export const hertzOf = (pitch: number): number =>
  CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / SEMITONES_PER_OCTAVE);

export function playNote(output: AudioNode, note: Omit<Note, 'at'>, start: number): void {
  const { context } = output;
  const { level, attackSeconds, release, overtones } = TIMBRES[note.instrument];
  const peak = start + attackSeconds;
  const end = Math.max(peak, start + note.seconds);
  for (const [ratio, share, fade] of overtones) {
    const oscillator = new OscillatorNode(context, { frequency: hertzOf(note.pitch) * ratio });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level * share * note.loudness, peak);
    envelope.gain.setTargetAtTime(0, peak, fade);
    if (release < fade) envelope.gain.setTargetAtTime(0, end, release);
    oscillator.connect(envelope).connect(output);
    oscillator.addEventListener('ended', () => envelope.disconnect());
    oscillator.start(start);
    oscillator.stop(Math.min(peak + fade * FADES_TO_SILENCE, end + release * FADES_TO_SILENCE));
  }
}
