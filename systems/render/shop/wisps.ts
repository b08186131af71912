/** Looping effects that follow from the time alone, and so need no memory. */
import type { Color } from 'three';
import { repeat } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Stage } from './stage.ts';

export function offsetFrom([x, y, z]: Triple, right: number, up: number, forward: number): Triple {
  return [x + right, y + up, z + forward];
}

/** Calls back for each of `count` things that live from age 0 to 1 and start again, evenly out of step. */
export function cycles(count: number, turns: number, each: (age: number, index: number) => void): void {
  repeat(count, (index) => each((turns + index * 0.618) % 1, index));
}

interface Plume {
  readonly from: Triple;
  readonly colour: Color;
  readonly puffs: number;
  readonly height: number;
  readonly size: number;
  readonly strength: number;
  /** Climbs a second. */
  readonly pace: number;
  /** Metres that it is blown to the right. */
  readonly drift?: number;
}

/** A curl of steam or smoke that widens and thins as it rises. */
export function plume({ sprites, memory }: Stage, shape: Plume): void {
  const { from, colour, puffs, height, size, strength, pace, drift = 0 } = shape;
  repeat(puffs, (puff) => {
    const age = (memory.time * pace + puff / puffs) % 1;
    const curl = Math.sin(age * 8 - memory.time * 0.9) * height * 0.13 * Math.sqrt(age);
    sprites.add('puff', {
      at: offsetFrom(from, curl + drift * Math.sqrt(age), age * height, 0),
      size: size * (0.35 + age),
      colour,
      strength: strength * Math.min(1, age * 8) * (1 - age) * 1.6,
    });
  });
}
