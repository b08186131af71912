/** What the screen is asked to show. */
import type { Camera, Scene } from 'three';
import { COMPOSITION } from './framing.ts';
import type { Size } from './quality.ts';
import type { View } from './view.ts';

/** The room is still. What is live is settled only for the length of one drawing, and only on the lowest tier. */
export const LAYERS = { live: 0, still: 1, settled: 2 } as const;

/** Everything that the cached room depends on. Whatever can move or light up is drawn live instead. */
export interface CacheInputs extends Size, View {
  readonly hour: number;
  readonly gloom: number;
  readonly decor: string;
  /** A picture that is only seen in a glide goes without MSAA, which is most of its cost. */
  readonly isPassing: boolean;
}

export interface Picture {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly view: View;
  readonly cached: CacheInputs;
  /** How much of the light before the latest change of hour is left, from 1 to 0. */
  readonly earlierLight: number;
  /** Calls `draw` with the camera and the light set as `cached` describes them. */
  asCached(draw: () => void): void;
}

/** A picture of somewhere other than the room, of which nothing is cached. */
export function wholePicture(scene: Scene, camera: Camera, pixels: Size): Picture {
  const cached = { ...pixels, ...COMPOSITION, hour: 0, gloom: 0, decor: '', isPassing: false };
  return { scene, camera, view: COMPOSITION, cached, earlierLight: 0, asCached: (draw) => draw() };
}
