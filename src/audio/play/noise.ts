/** Buffers of noise, for the fire, the pot and the room's echo. */
import { within } from '#src/audio/compose/chance.ts';
import type { Dice } from '#rules/random.ts';

const STEREO = 2;
const FULL_SCALE = [-1, 1] as const;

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
    for (let at = 0; at < length; at++) samples[at] = within(dice, FULL_SCALE) * levelAt(at / length);
  }
  return buffer;
}
