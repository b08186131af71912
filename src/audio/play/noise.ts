/** Buffers of noise, for the fire, the pot and the room's echo. */
import { within } from '#src/audio/compose/chance.ts';
import type { Dice } from '#systems/core/rules/index.ts';

const STEREO = 2;
const LARGEST_WORD = 2 ** 31;
/** A linear congruential generator is plenty for a hiss, and the dice would hold up the page for so many samples. */
const MULTIPLIER = 1_664_525;
const INCREMENT = 1_013_904_223;

/** `levelAt` takes the share of the buffer that has passed. */
export function noise(
  context: BaseAudioContext,
  dice: Dice,
  seconds: number,
  levelAt = (_share: number) => 1,
): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(STEREO, length, context.sampleRate);
  for (let channel = 0; channel < STEREO; channel++) {
    const samples = buffer.getChannelData(channel);
    let word = Math.floor(within(dice, [0, LARGEST_WORD]));
    for (let at = 0; at < length; at++) {
      word = (Math.imul(word, MULTIPLIER) + INCREMENT) | 0;
      samples[at] = (word / LARGEST_WORD) * levelAt(at / length);
    }
  }
  return buffer;
}
