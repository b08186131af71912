/** The furnishings that have settled in the room, merged into one mesh that the low tier caches with the walls. */
import { BufferGeometry, Mesh } from 'three';
import type { BakedExtras } from '#render/bake/jobs.ts';
import type { Furnishing } from '#render/places.ts';
import { mergedGeometryOf } from './figure.ts';
import type { Lighting } from './lighting.ts';
import { createSkin, surfaceMaterial } from './surface-material.ts';

export class Decor {
  readonly mesh;
  /** Names what the mesh holds, so that a change can be noticed. */
  contents = '';

  /** Null until they have been baked. */
  models: BakedExtras['furnishings'] | null = null;

  constructor(lighting: Lighting) {
    this.mesh = new Mesh(new BufferGeometry(), surfaceMaterial(lighting, createSkin(), 'BAKED', false));
    this.mesh.visible = false;
  }

  show(ids: readonly Furnishing[]): void {
    const { models } = this;
    const contents = ids.join();
    if (!models || contents === this.contents) return;
    this.contents = contents;
    this.mesh.geometry.dispose();
    this.mesh.visible = ids.length > 0;
    if (this.mesh.visible) this.mesh.geometry = mergedGeometryOf(ids.map((id) => models[id]));
  }
}
