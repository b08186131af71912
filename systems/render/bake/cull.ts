/** Drops the faces that a fixed camera can never see, which halves both baking and drawing. */
import { Triangle, Vector3 } from 'three';
import type { Shape } from '#render/kit/model.ts';

export function facing(shape: Shape, eye: Vector3): Shape {
  const triangle = new Triangle();
  const sight = new Vector3();
  const newIndexOf = new Int32Array(shape.positions.length / 3).fill(-1);
  const kept: number[] = [];
  const indices: number[] = [];

  for (let corner = 0; corner < shape.indices.length; corner += 3) {
    const corners = shape.indices.subarray(corner, corner + 3);
    triangle.a.fromArray(shape.positions, corners[0] * 3);
    triangle.b.fromArray(shape.positions, corners[1] * 3);
    triangle.c.fromArray(shape.positions, corners[2] * 3);
    if (!triangle.isFrontFacing(sight.subVectors(triangle.a, eye))) continue;
    for (const vertex of corners) {
      if (newIndexOf[vertex] < 0) newIndexOf[vertex] = kept.push(vertex) - 1;
      indices.push(newIndexOf[vertex]);
    }
  }

  const compact = (values: Float32Array, size: number) =>
    new Float32Array(kept.length * size).map((_, slot) => values[kept[Math.floor(slot / size)] * size + (slot % size)]);
  return {
    positions: compact(shape.positions, 3),
    normals: compact(shape.normals, 3),
    colours: compact(shape.colours, 3),
    surfaces: compact(shape.surfaces, 4),
    indices: new Uint32Array(indices),
    casters: new Uint32Array(),
    joints: shape.joints,
  };
}
