/** Sounds a customer's blips. */
import type { Blip, Voice } from '#src/audio/compose/speech.ts';
import { hertzOf } from './instruments.ts';

/** These make the four waves about as loud as each other. */
const LEVELS: Record<Voice['wave'], number> = { sine: 0.15, triangle: 0.17, square: 0.08, sawtooth: 0.13 };
const ATTACK_SECONDS = 0.012;
/** Of each blip, before it starts to fade. */
const HELD_SHARE = 0.55;
/** Decibels. The filter's peak is what sounds like a vowel. */
const RESONANCE = 5;
/** Low voices need this much of their overtones to carry on a small speaker. */
const LOWEST_CUTOFF_HERTZ = 700;
const HUSH_SECONDS = 0.01;

/** Returns a function that cuts the speech short. */
export function speak(output: AudioNode, voice: Voice, blips: readonly Blip[], start: number): (at: number) => void {
  const { context } = output;
  const oscillator = new OscillatorNode(context, { type: voice.wave });
  const mouth = new BiquadFilterNode(context, { Q: RESONANCE });
  const envelope = new GainNode(context, { gain: 0 });
  const hush = new GainNode(context);
  const cutoff = Math.max(LOWEST_CUTOFF_HERTZ, hertzOf(voice.pitch) * voice.brightness);
  let end = start;
  for (const { at, seconds, pitch, openness } of blips) {
    const onset = start + at;
    end = onset + seconds;
    oscillator.frequency.setValueAtTime(hertzOf(pitch), onset);
    oscillator.frequency.exponentialRampToValueAtTime(hertzOf(pitch + voice.glide), end);
    mouth.frequency.setTargetAtTime(cutoff * openness, onset, ATTACK_SECONDS);
    envelope.gain.setValueAtTime(0, onset);
    envelope.gain.linearRampToValueAtTime(LEVELS[voice.wave], onset + ATTACK_SECONDS);
    envelope.gain.setValueAtTime(LEVELS[voice.wave], onset + seconds * HELD_SHARE);
    envelope.gain.linearRampToValueAtTime(0, end);
  }
  oscillator.connect(mouth).connect(envelope).connect(hush).connect(output);
  oscillator.addEventListener('ended', () => hush.disconnect());
  oscillator.start(start);
  oscillator.stop(end);
  return (at) => hush.gain.setTargetAtTime(0, at, HUSH_SECONDS);
}
