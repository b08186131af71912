/** Runs in the browser: the levels of a rendered sound, and a WAV file of it. */

/** Levels are in decibels below full scale. */
export interface Measures {
  readonly peak: number;
  readonly average: number;
  readonly longestSilenceSeconds: number;
}

export const SILENT_BELOW = -60;
const FLOOR = -150;

const decibels = (level: number) => Math.max(FLOOR, 20 * Math.log10(level));

export function measure(buffer: AudioBuffer, fromSeconds: number): Measures {
  const first = Math.round(fromSeconds * buffer.sampleRate);
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel).subarray(first));
  const quietest = 10 ** (SILENT_BELOW / 20);
  let [peak, energy, silence, longestSilence] = [0, 0, 0, 0];
  for (let at = 0; at < left.length; at++) {
    const level = Math.max(Math.abs(left[at]), Math.abs(right[at]));
    peak = Math.max(peak, level);
    energy += (left[at] ** 2 + right[at] ** 2) / 2;
    silence = level < quietest ? silence + 1 : 0;
    longestSilence = Math.max(longestSilence, silence);
  }
  return {
    peak: decibels(peak),
    average: decibels(Math.sqrt(energy / left.length)),
    longestSilenceSeconds: longestSilence / buffer.sampleRate,
  };
}

/** Stereo, in 32-bit floats, as Base64. */
export async function wavOf(buffer: AudioBuffer): Promise<string> {
  const { length, sampleRate } = buffer;
  const [left, right] = [0, 1].map((channel) => buffer.getChannelData(channel));
  const samples = Float32Array.from({ length: length * 2 }, (_, at) => (at % 2 === 0 ? left : right)[at >> 1]);
  const [floatFormat, channels, bitsPerSample, bytesPerFrame] = [3, 2, 32, 8];
  const format = new Blob([
    Uint16Array.of(floatFormat, channels),
    Uint32Array.of(sampleRate, sampleRate * bytesPerFrame),
    Uint16Array.of(bytesPerFrame, bitsPerSample),
  ]);
  const chunk = (name: string, body: Blob) => new Blob([name, Uint32Array.of(body.size), body]);
  const file = chunk('RIFF', new Blob(['WAVE', chunk('fmt ', format), chunk('data', new Blob([samples]))]));
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener('load', resolve));
  return (reader.result as string).split(',')[1];
}
