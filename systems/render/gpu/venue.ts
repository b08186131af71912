/** A place in which the cauldron can stand: the shop, or a festival's green. None of it moves. */
import { Color, Group, Mesh } from 'three';
import { SpriteBatch } from '#render/fx/sprites.ts';
import type { BakedModel, Flame, Halo, Lamp } from '#render/kit/model.ts';
import { mergedGeometryOf } from './figure.ts';
import type { Lighting } from './lighting.ts';
import { LAYERS } from './picture.ts';
import { createSkin, surfaceMaterial } from './surface-material.ts';

interface Lights {
  readonly lamps: readonly Lamp[];
  readonly halos: readonly Halo[];
  readonly flames: readonly Flame[];
}

export class Venue {
  readonly group = new Group();

  constructor(
    models: readonly BakedModel[],
    readonly lights: Lights,
    lighting: Lighting,
    extras: readonly Mesh[] = [],
  ) {
    const shell = new Mesh(mergedGeometryOf(models), surfaceMaterial(lighting, createSkin(), 'BAKED', false));
    const halos = new SpriteBatch('halo', lighting);
    for (const halo of lights.halos) halos.add({ ...halo, colour: new Color(halo.colour) });
    this.group.add(shell, halos.mesh, ...extras);
    for (const mesh of this.group.children) mesh.layers.set(LAYERS.still);
  }

  /** three.js uploads it again if it is drawn again. */
  dispose(): void {
    this.group.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      object.geometry.dispose();
      object.material.dispose();
    });
  }
}
