/** Keeps a posed mesh to the triangles that its perspective camera can see in its pose. */
import { Matrix4, type Mesh, Vector3 } from 'three';
import type { Shape } from '#render/kit/model.ts';
import { FrontFaces, type Viewpoint } from './front-faces.ts';
import { partsOf } from './parts.ts';

/** A joint that is shrunk this far is under a pixel. */
const VANISHING_SCALE = 1e-3;

const toRest = new Matrix4();
const eye = new Vector3();

/**
 * The mesh must have its geometry to itself. `frameOf` gives the matrix by which its shader moves a joint,
 * or null if there is more than one.
 */
export function drawNearSideOnly(mesh: Mesh, shape: Shape, frameOf: (joint: number) => Matrix4 | null): void {
  const parts = partsOf(shape);
  const faces = new FrontFaces(
    mesh.geometry,
    parts.map(({ corners }) => corners),
  );
  mesh.onBeforeRender = (_gl, _scene, camera) =>
    faces.update((part): Viewpoint => {
      const frame = frameOf(parts[part].joint);
      if (!frame) return 'anywhere';
      if (frame.getMaxScaleOnAxis() < VANISHING_SCALE) return 'nowhere';
      toRest.multiplyMatrices(mesh.matrixWorld, frame);
      // What is flattened or mirrored has no sure front.
      if (toRest.determinant() <= 0) return 'anywhere';
      return eye.setFromMatrixPosition(camera.matrixWorld).applyMatrix4(toRest.invert());
    });
}
