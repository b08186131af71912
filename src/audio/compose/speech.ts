/** Turns what a customer says into blips, in a voice of their own. */
import type { CustomerDef } from '#components/orders/rows.ts';
import { between, pickOne } from '#systems/core/rules/index.ts';
import { diceFor, within } from './chance.ts';

export type Tone = 'good' | 'bad' | 'plain';
export type SpeakingCustomer = Pick<CustomerDef, 'id' | 'look' | 'pace'>;

const WAVES = ['sine', 'triangle', 'square', 'sawtooth'] as const;

export interface Voice {
  /** A MIDI number. */
  readonly pitch: number;
  readonly wave: (typeof WAVES)[number];
  /** How many times the pitch the filter lets through. */
  readonly brightness: number;
  /** Semitones that each blip slides. */
  readonly glide: number;
  /** Semitones that the voice wanders either way. */
  readonly lilt: number;
  readonly secondsPerBlip: number;
}

export interface Blip {
  readonly at: number;
  readonly seconds: number;
  readonly pitch: number;
  /** Multiplies the voice's brightness, as a vowel does. */
  readonly openness: number;
}

/** Big creatures sound low, and small ones high. A look that is not here gets a voice by chance. */
const BUILDS: Partial<Record<string, Pick<Voice, 'pitch' | 'wave'>>> = {
  mole: { pitch: 45, wave: 'sawtooth' },
  frog: { pitch: 48, wave: 'square' },
  badger: { pitch: 51, wave: 'sawtooth' },
  knight: { pitch: 54, wave: 'square' },
  otter: { pitch: 57, wave: 'sawtooth' },
  owl: { pitch: 60, wave: 'sine' },
  heron: { pitch: 62, wave: 'triangle' },
  dragon: { pitch: 63, wave: 'sawtooth' },
  moth: { pitch: 65, wave: 'triangle' },
  fox: { pitch: 68, wave: 'square' },
  witch: { pitch: 70, wave: 'triangle' },
  hedgehog: { pitch: 73, wave: 'square' },
  ghost: { pitch: 76, wave: 'sine' },
  shroom: { pitch: 81, wave: 'triangle' },
};

const SPREADS = { pitch: [48, 78], ownPitch: [-1, 1], brightness: [2.5, 6], glide: [-3, 3], lilt: [2, 5] } as const;
const SECONDS_PER_BLIP = { usual: 0.095, shortest: 0.06, longest: 0.14 };
const OPENNESS = [0.7, 1.4] as const;
/** Semitones by which a sentence ends above its start. */
const RISE: Record<Tone, number> = { good: 5, bad: -6, plain: -1 };
const QUESTION_RISE = 5;
const SOUNDING_SHARE = 0.8;
/** A long speech is cut short: the blips only announce it. */
export const MOST_BLIPS = 12;
/** A few letters of any script, and the mark after them. */
const SYLLABLE = /([\p{L}\p{N}]{1,4})(\p{P}?)/gu;
const PAUSE_MARKS = /[.,:;!?…]/;

/** Its look gives the register, its pace the speed, and its id the rest, so two of one look still differ. */
export function voiceOf({ id, look, pace }: SpeakingCustomer): Voice {
  const dice = diceFor(id);
  const { pitch, wave } = BUILDS[look] ?? { pitch: within(dice, SPREADS.pitch), wave: pickOne(dice, WAVES) };
  const { usual, shortest, longest } = SECONDS_PER_BLIP;
  return {
    pitch: pitch + within(dice, SPREADS.ownPitch),
    wave,
    brightness: within(dice, SPREADS.brightness),
    glide: within(dice, SPREADS.glide),
    lilt: between(dice, ...SPREADS.lilt),
    secondsPerBlip: Math.min(longest, Math.max(shortest, usual / pace)),
  };
}

/** The same words always make the same tune. */
export function blipsOf(words: string, { pitch, lilt, secondsPerBlip }: Voice, tone: Tone): Blip[] {
  const syllables = [...words.matchAll(SYLLABLE)].slice(0, MOST_BLIPS);
  let slot = 0;
  return syllables.map(([, letters, mark], index) => {
    const dice = diceFor(letters.toLowerCase());
    const rise = (RISE[tone] * index) / syllables.length + (mark === '?' ? QUESTION_RISE : 0);
    const at = slot * secondsPerBlip;
    slot += PAUSE_MARKS.test(mark) ? 2 : 1;
    return {
      at,
      seconds: secondsPerBlip * SOUNDING_SHARE,
      pitch: pitch + between(dice, -lilt, lilt) + rise,
      openness: within(dice, OPENNESS),
    };
  });
}
