/** What sets one festival's green apart from the others. */
import type { ColorRepresentation } from 'three';
import type { Builder } from '#render/kit/kit.ts';

export interface Theme {
  /** The colour of the ground, by place in the green's frame. */
  readonly ground: (x: number, z: number) => ColorRepresentation;
  /** The two colours of the drapes and flags. */
  readonly cloth: readonly [string, string];
  readonly leaves: readonly string[];
  /** null leaves each roof its own colour. */
  readonly roofs: string | null;
  /** The sun or the moon, and the lamps along the front of the stage. */
  readonly keyLight: { readonly colour: string; readonly power: number };
  readonly footlights: number;
  /** Everything else that stands still, the landmark included. */
  readonly dress: Builder;
  /** What moves, as the joints `herb0` and on of one model. */
  readonly movers: Builder | null;
}
