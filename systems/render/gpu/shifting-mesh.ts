/** A mesh whose shader moves its vertices, so that its geometry does not say where it is. */
import { type BufferGeometry, Mesh, type ShaderMaterial, type Sphere } from 'three';

export class ShiftingMesh<Geometry extends BufferGeometry = BufferGeometry> extends Mesh<Geometry, ShaderMaterial> {
  override frustumCulled = false;

  /** `extent` gives spheres, in the mesh's own space, that hold all that it draws just now. */
  constructor(
    geometry: Geometry,
    material: ShaderMaterial,
    readonly extent: () => readonly Sphere[],
  ) {
    super(geometry, material);
  }
}
