/** Seeded chance, so that the hand-made unevenness of a model is the same on every run. */
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Color, type ColorRepresentation } from 'three';

export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Small seeds begin with nearly the same rolls.
    this.generator.jump();
  }

  between(low: number, high: number): number {
    return low + uniformFloat32(this.generator) * (high - low);
  }

  /** A number within `spread` of zero. */
  jitter(spread: number): number {
    return this.between(-spread, spread);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))];
  }

  /** The colour, a little off, so that no two planks or stones match. */
  vary(colour: ColorRepresentation, spread = 0.04): Color {
    return new Color(colour)
      .offsetHSL(this.jitter(spread) * 0.15, this.jitter(spread), 0)
      .multiplyScalar(1 + this.jitter(spread) * 4);
  }
}
