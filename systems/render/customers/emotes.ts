/** The signs beside a head that say how its owner feels. */
import { Color } from 'three';
import { GLYPHS, type SpriteKind } from '#render/fx/sprite-shapes.ts';
import type { Pair, Triple } from '#render/kit/model.ts';
import type { Stage } from '#render/shop/stage.ts';
import { cycles, offsetFrom } from '#render/shop/wisps.ts';
import type { Emote } from './acting/stance.ts';

/** A stream of sprites. Places are metres to the right of the middle of the head, and above it. */
interface Sign {
  readonly kind: SpriteKind;
  readonly phase?: number;
  readonly colour: Color;
  readonly count: number;
  readonly size: number;
  readonly from: Pair;
  readonly to: Pair;
  /** Journeys a second. */
  readonly pace: number;
}

const glyph = (name: keyof typeof GLYPHS, colour: string) =>
  ({ kind: 'glyph', phase: GLYPHS[name], colour: new Color(colour) }) as const;
const plain = (kind: SpriteKind, colour: string) => ({ kind, colour: new Color(colour) });

const SIGNS: Readonly<Record<Emote, Sign>> = {
  anger: { ...glyph('vein', '#ff4438'), count: 2, size: 0.21, from: [0.3, 0.36], to: [0.32, 0.38], pace: 1.2 },
  puzzle: { ...glyph('query', '#ffe08a'), count: 2, size: 0.22, from: [-0.42, 0.2], to: [-0.55, 0.65], pace: 0.7 },
  snore: { ...glyph('zed', '#d8e4ff'), count: 3, size: 0.16, from: [0.25, 0.15], to: [0.55, 0.85], pace: 0.35 },
  song: { ...glyph('note', '#ffe08a'), count: 2, size: 0.18, from: [0.3, 0], to: [0.55, 0.7], pace: 0.55 },
  tear: { ...plain('drop', '#78ccff'), count: 2, size: 0.07, from: [0.2, -0.25], to: [0.24, -0.6], pace: 1 },
  cough: { ...plain('puff', '#c0b8c8'), count: 4, size: 0.22, from: [-0.2, -0.22], to: [-0.75, 0], pace: 1.6 },
  steam: { ...plain('puff', '#fff4e8'), count: 4, size: 0.07, from: [0.25, -0.2], to: [0.5, 0.3], pace: 0.6 },
  glitter: { ...plain('sparkle', '#ffe08a'), count: 3, size: 0.16, from: [-0.5, 0], to: [-0.55, 0.6], pace: 1 },
};

/** Clear of the biggest hat. */
const BEFORE_THE_FACE = 0.6;
/** What is moved toward the viewer sinks and drifts left on screen, by this much a metre. */
const PARALLAX = { right: 0.3, up: 0.35 };

export function showEmote({ sprites, memory }: Stage, emote: Emote, head: Triple, scale: number): void {
  const { kind, phase, colour, count, size, from, to, pace } = SIGNS[emote];
  const before = offsetFrom(head, PARALLAX.right * BEFORE_THE_FACE, PARALLAX.up * BEFORE_THE_FACE, BEFORE_THE_FACE);
  cycles(count, memory.time * pace, (age) => {
    const [right, up] = from.map((start, axis) => (start + (to[axis] - start) * age) * scale);
    const strength = Math.min(1, age * 8, (1 - age) * 3);
    sprites.add(kind, {
      at: offsetFrom(before, right, up, 0),
      size: size * (0.6 + age * 0.5),
      colour,
      strength,
      phase,
    });
  });
}
