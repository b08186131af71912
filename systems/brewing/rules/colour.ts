/** The colour of a mix, shared by the pot, the bottles and the page. */
import { type Counts, type Stuff, STUFFS } from '#components/effects/language.ts';

/** These stay apart under the three common kinds of colour-blindness. */
export const STUFF_COLOURS: Readonly<Record<Stuff, string>> = {
  bitter: '#0f8a70',
  sweet: '#f7a8cf',
  savory: '#7a4a2a',
  spicy: '#ff5a1a',
  salty: '#4cb8ff',
  sour: '#f5e642',
  potency: '#8f5cf0',
};

const WATER = '#35f0b4';
const CHANNEL_OFFSETS = [1, 3, 5];
const BRIGHTEST = 245;
/** Potency counts run higher than flavors, and would otherwise turn every potion violet. */
const POTENCY_WEIGHT = 0.5;

const channelsOf = (colour: string) => CHANNEL_OFFSETS.map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** The counts' colours blended and brightened. Weights are squared so that the leading flavor shows, not a mud. */
export function mixColour(counts: Counts): string {
  const blend = [0, 0, 0];
  for (const stuff of STUFFS) {
    const weight = counts[stuff] * (stuff === 'potency' ? POTENCY_WEIGHT : 1);
    for (const [channel, value] of channelsOf(STUFF_COLOURS[stuff]).entries()) {
      blend[channel] += value * weight * weight;
    }
  }
  const peak = Math.max(...blend);
  if (peak === 0) return WATER;
  const bytes = blend.map((value) => Math.round((value / peak) * BRIGHTEST));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
