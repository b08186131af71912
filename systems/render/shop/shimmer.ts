/** A glow with motes rising through it, for whatever is magical and cannot move. */
import type { Color } from 'three';
import { around, GOLDEN_ANGLE } from '#render/kit/maths.ts';
import type { Triple } from '#render/kit/model.ts';
import type { Stage } from './stage.ts';
import { raised } from './targets.ts';
import { cycles, offsetFrom } from './wisps.ts';

export interface Aura {
  /** Above the site. */
  readonly height: number;
  readonly size: number;
  readonly colour: Color;
  readonly motes: number;
}

export function shimmer({ sprites, memory }: Stage, site: Triple, { height, size, colour, motes }: Aura): void {
  const at = raised(site, height);
  sprites.add('halo', { at, size, colour, strength: 0.35 });
  cycles(motes, memory.time * 0.2, (age, mote) => {
    const place = around(mote * GOLDEN_ANGLE + age * 2, size * 0.6, (age - 0.4) * size);
    sprites.add('sparkle', { at: offsetFrom(at, ...place), size: 0.07 * Math.sin(age * Math.PI), colour });
  });
}
