/** A built floor on stage. However many of its blocks are in view, they are one draw call. */
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  type Frustum,
  Mesh,
  Uniform,
  Vector3,
  Vector4,
} from 'three';
import type { BuiltFloor } from '#render/cellar/scenery/build-floor.ts';
import { type Air, cellarMaterial } from './material.ts';

export class FloorMesh {
  readonly mesh;
  readonly wash = new Vector4();
  private blocks: { indices: Uint32Array; box: Box3 }[] = [];
  /** Names the blocks that the index holds. */
  private listed = '';
  private shown: BuiltFloor | null = null;

  constructor(air: Air) {
    this.mesh = new Mesh(new BufferGeometry(), cellarMaterial('SCENERY', { ...air, wash: new Uniform(this.wash) }));
    this.mesh.frustumCulled = this.mesh.visible = false;
    // Drawn last of the solid things, so that what they hide is never shaded.
    this.mesh.renderOrder = 1;
  }

  show(floor: BuiltFloor | null, isLit: boolean, view: Frustum): void {
    if (floor !== this.shown) this.replace(floor);
    const { mesh } = this;
    mesh.visible = floor !== null && isLit;
    const { index } = mesh.geometry;
    if (!index) return;

    const inView = this.blocks.map(({ box }) => view.intersectsBox(box));
    if (inView.join() === this.listed) return;
    this.listed = inView.join();
    let count = 0;
    for (const { indices } of this.blocks.filter((_, block) => inView[block])) {
      index.set(indices, count);
      count += indices.length;
    }
    index.clearUpdateRanges();
    index.addUpdateRange(0, count);
    index.needsUpdate = true;
    mesh.geometry.setDrawRange(0, count);
  }

  private replace(floor: BuiltFloor | null): void {
    this.mesh.geometry.dispose();
    this.mesh.geometry = floor ? geometryOfFloor(floor) : new BufferGeometry();
    this.blocks = (floor?.blocks ?? []).map(({ indices, bounds: [low, high] }) => ({
      indices,
      box: new Box3(new Vector3(...low), new Vector3(...high)),
    }));
    this.listed = '';
    this.shown = floor;
  }
}

function geometryOfFloor({ shape, light, blocks }: BuiltFloor): BufferGeometry {
  const corners = blocks.reduce((sum, { indices }) => sum + indices.length, 0);
  return new BufferGeometry()
    .setIndex(new BufferAttribute(new Uint32Array(corners), 1).setUsage(DynamicDrawUsage))
    .setAttribute('position', new BufferAttribute(shape.positions, 3))
    .setAttribute('normal', new BufferAttribute(shape.normals, 3))
    .setAttribute('color', new BufferAttribute(shape.colours, 3))
    .setAttribute('surface', new BufferAttribute(shape.surfaces, 4))
    .setAttribute('light', new BufferAttribute(light, 3));
}
