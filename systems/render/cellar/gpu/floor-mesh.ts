/** A built floor on stage. However many of its blocks are in view, they are one draw call. */
import { Box3, BufferAttribute, BufferGeometry, Mesh, Uniform, Vector3 } from 'three';
import type { BuiltFloor } from '#render/cellar/scenery/build-floor.ts';
import { FrontFaces } from '#render/gpu/front-faces.ts';
import type { FollowCamera } from './follow-camera.ts';
import { type Air, cellarMaterial } from './material.ts';

export class FloorMesh {
  readonly mesh;
  /** How far it has faded into the dark. */
  readonly gloom = new Uniform(0);
  private boxes: Box3[] = [];
  private faces: FrontFaces | null = null;
  private shown: BuiltFloor | null = null;

  constructor(air: Air) {
    this.mesh = new Mesh(new BufferGeometry(), cellarMaterial('SCENERY', { ...air, gloom: this.gloom }));
    this.mesh.frustumCulled = this.mesh.visible = false;
    // Drawn last of the solid things, so that what they hide is never shaded.
    this.mesh.renderOrder = 1;
  }

  show(floor: BuiltFloor | null, isLit: boolean, { frustum, camera }: FollowCamera): void {
    if (floor !== this.shown) this.replace(floor);
    this.mesh.visible = floor !== null && isLit;
    this.faces?.update((block) => (frustum.intersectsBox(this.boxes[block]) ? camera.position : 'nowhere'));
  }

  private replace(floor: BuiltFloor | null): void {
    const { mesh } = this;
    const blocks = floor?.blocks ?? [];
    const groups = blocks.map(({ indices }) => indices);
    mesh.geometry.dispose();
    mesh.geometry = floor ? geometryOfFloor(floor) : new BufferGeometry();
    this.faces = floor && new FrontFaces(mesh.geometry, groups);
    this.boxes = blocks.map(({ bounds: [low, high] }) => new Box3(new Vector3(...low), new Vector3(...high)));
    this.shown = floor;
  }
}

function geometryOfFloor({ shape }: BuiltFloor): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(shape.positions, 3))
    .setAttribute('normal', new BufferAttribute(shape.normals, 3))
    .setAttribute('paint', new BufferAttribute(shape.paints, 4))
    .setAttribute('steadyColour', new BufferAttribute(shape.steadyColours, 3));
}
