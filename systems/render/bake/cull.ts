/** Drops what would be baked and drawn for nothing. What is left casts no shadow, so make the voxels first. */
import { Triangle, Vector3 } from 'three';
import type { Shape } from '#render/kit/model.ts';

/** Less than a pixel, in metres, and than a shade of colour. */
const TOLERANCE = 5e-4;
/** Weights for x, y and z with no simple ratio, so that different places seldom have the same sum. */
const PLACE_WEIGHTS = new Vector3(1, Math.SQRT2, Math.PI).divideScalar(TOLERANCE);

/** Without the faces that a fixed camera can never see, which are about half. */
export function facing(shape: Shape, eye: Vector3): Shape {
  const triangle = new Triangle();
  const ray = new Vector3();
  const kept: number[] = [];

  for (let corner = 0; corner < shape.indices.length; corner += 3) {
    const corners = shape.indices.subarray(corner, corner + 3);
    triangle.a.fromArray(shape.positions, corners[0] * 3);
    triangle.b.fromArray(shape.positions, corners[1] * 3);
    triangle.c.fromArray(shape.positions, corners[2] * 3);
    if (triangle.isFrontFacing(ray.subVectors(triangle.a, eye))) kept.push(...corners);
  }
  return withCorners(shape, kept);
}

/** With one vertex for each set that are alike. Seams and poles repeat about a quarter of them. */
export function welded(shape: Shape): Shape {
  const place = new Vector3();
  const byPlace = new Map<number, number[]>();
  const standIns = Array.from({ length: shape.positions.length / 3 }, (_, vertex) => {
    const key = Math.round(place.fromArray(shape.positions, vertex * 3).dot(PLACE_WEIGHTS));
    const nearby = byPlace.get(key) ?? [];
    const twin = nearby.find((other) => areAlike(shape, vertex, other));
    if (twin !== undefined) return twin;
    nearby.push(vertex);
    byPlace.set(key, nearby);
    return vertex;
  });
  return withCorners(
    shape,
    shape.indices.map((vertex) => standIns[vertex]),
  );
}

function areAlike({ positions, normals, colours, surfaces }: Shape, vertex: number, other: number): boolean {
  function agreeIn(values: Float32Array, size: number): boolean {
    for (let slot = 0; slot < size; slot++) {
      if (Math.abs(values[vertex * size + slot] - values[other * size + slot]) > TOLERANCE) return false;
    }
    return true;
  }
  return agreeIn(positions, 3) && agreeIn(normals, 3) && agreeIn(colours, 3) && agreeIn(surfaces, 4);
}

/** Only these triangles, with their vertices numbered in order of first use. */
function withCorners(shape: Shape, corners: ArrayLike<number>): Shape {
  const newIndexOf = new Int32Array(shape.positions.length / 3).fill(-1);
  const kept: number[] = [];
  const indices = new Uint32Array(corners).map((vertex) => {
    if (newIndexOf[vertex] < 0) newIndexOf[vertex] = kept.push(vertex) - 1;
    return newIndexOf[vertex];
  });

  const compact = (values: Float32Array, size: number) =>
    new Float32Array(kept.length * size).map((_, slot) => values[kept[Math.floor(slot / size)] * size + (slot % size)]);
  return {
    positions: compact(shape.positions, 3),
    normals: compact(shape.normals, 3),
    colours: compact(shape.colours, 3),
    surfaces: compact(shape.surfaces, 4),
    indices,
    casters: new Uint32Array(),
    joints: shape.joints,
  };
}
