/** The sound of a ceremony. */
import type { Scores } from '#components/festivals/shapes.ts';
import type { Patch } from '#src/audio/sounds.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import type { Beat } from './script.ts';

export const CEREMONY_SOUNDS = {
  drum: { volume: 0.5, hertz: 110, release: 0.09, shape: 'noise', noise: 3, lowPassHertz: 900 },
  rocket: { volume: 0.3, hertz: 500, attack: 0.1, sustain: 0.3, release: 0.2, slide: 2, noise: 0.4 },
  burst: { volume: 0.6, hertz: 60, release: 0.8, shape: 'noise', noise: 8, echoAfter: 0.14, lowPassHertz: 500 },
} as const satisfies Record<string, Patch>;

const DRUM_MILLISECONDS = 75;
const FIREWORK_MILLISECONDS = 1360;

/** Each returns what stops it. */
function repeating(milliseconds: number, play: (count: number) => void): () => void {
  let count = 0;
  const timer = setInterval(() => play(count++), milliseconds);
  return () => clearInterval(timer);
}

export const drumRoll = (soundtrack: Soundtrack) =>
  repeating(DRUM_MILLISECONDS, (count) =>
    soundtrack.effect(CEREMONY_SOUNDS.drum, 1 + (count % 2) * 0.12 + count * 0.012),
  );

export const fireworks = (soundtrack: Soundtrack) =>
  repeating(FIREWORK_MILLISECONDS, (count) =>
    soundtrack.effect(CEREMONY_SOUNDS[count % 3 === 0 ? 'rocket' : 'burst'], 0.8 + (count % 4) * 0.12),
  );

/** As a beat comes to its point: a score is given, the flame catches, or the places are read. */
export function soundClimax(soundtrack: Soundtrack, { kind, tasting }: Beat, latest: Scores | undefined): void {
  const own = tasting?.of === 'keeper' ? latest : undefined;
  if (kind === 'flame') soundtrack.effect('fire');
  if (own?.keeper === 0) return soundtrack.crowd('sigh');
  const isTriumph = own ? own.keeper >= own.rival : !tasting;
  if (isTriumph) soundtrack.onTriumph();
  soundtrack.crowd(isTriumph ? 'cheer' : 'applause');
}
