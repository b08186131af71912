/** Where the vertices of each of a model's joints lie at rest. */
import { Box3, Sphere, Vector3 } from 'three';
import type { Shape } from '#render/kit/model.ts';

interface Part {
  readonly joint: number;
  readonly bounds: Sphere;
  /** Of its triangles. */
  readonly corners: Uint32Array;
}

const measured = new WeakMap<Shape, readonly Part[]>();

function measure({ positions, surfaces, indices, joints }: Shape): Part[] {
  const point = new Vector3();
  function visitVertices(visit: (joint: number) => void): void {
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      point.fromArray(positions, vertex * 3);
      visit(surfaces[vertex * 4 + 2]);
    }
  }
  const boxes = joints.map(() => new Box3());
  visitVertices((joint) => boxes[joint].expandByPoint(point));
  const parts = boxes.map((box, joint) => ({ joint, bounds: new Sphere(box.getCenter(new Vector3()), 0) }));
  visitVertices((joint) => {
    const { bounds } = parts[joint];
    bounds.radius = Math.max(bounds.radius, bounds.center.distanceTo(point));
  });
  const corners = joints.map((): number[] => []);
  for (const vertex of indices) corners[surfaces[vertex * 4 + 2]].push(vertex);
  return parts
    .map((part) => ({ ...part, corners: new Uint32Array(corners[part.joint]) }))
    .filter((part) => part.corners.length > 0);
}

export function partsOf(shape: Shape): readonly Part[] {
  const parts = measured.get(shape) ?? measure(shape);
  measured.set(shape, parts);
  return parts;
}
