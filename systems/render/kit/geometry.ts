/** The geometries and outlines that three.js lacks. */
import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CatmullRomCurve3,
  ExtrudeGeometry,
  Shape,
  SplineCurve,
  TubeGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Pair, Triple } from './model.ts';

const BEVEL_BRIGHTNESS = 1.3;

/** A box with bevelled edges, cut into cells so that its vertices can hold baked light. */
export function bevelledBox(size: Triple, bevel: number, cell: number): BufferGeometry {
  const radius = Math.min(bevel, Math.min(...size) * 0.45);
  const cuts = size.map((length) => Math.max(1, Math.round(length / cell)) + 2);
  const geometry = new BoxGeometry(1, 1, 1, ...cuts);
  const { position, normal } = geometry.attributes;
  const brightness = new Float32Array(position.count);
  const core = new Vector3();
  const outward = new Vector3();

  for (let vertex = 0; vertex < position.count; vertex++) {
    for (let axis = 0; axis < 3; axis++) {
      const last = cuts[axis];
      const cut = Math.round((position.getComponent(vertex, axis) + 0.5) * last);
      const inner = Math.min(Math.max(cut - 1, 0), last - 2) / (last - 2);
      core.setComponent(axis, (size[axis] - 2 * radius) * (inner - 0.5));
      outward.setComponent(axis, Number(cut === last) - Number(cut === 0));
    }
    brightness[vertex] = outward.lengthSq() > 1 ? BEVEL_BRIGHTNESS : 1;
    core.addScaledVector(outward.normalize(), radius);
    position.setXYZ(vertex, core.x, core.y, core.z);
    normal.setXYZ(vertex, outward.x, outward.y, outward.z);
  }
  return geometry.setAttribute('brightness', new BufferAttribute(brightness, 1));
}

export function pathThrough(points: readonly Triple[]): CatmullRomCurve3 {
  return new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
}

/** A tube whose radius depends on how far along it is, from 0 to 1. */
export function taperedTube(
  points: readonly Triple[],
  radiusAt: (along: number) => number,
  steps: number,
  sides: number,
): BufferGeometry {
  const path = pathThrough(points);
  const geometry = new TubeGeometry(path, steps, 1, sides);
  const { position } = geometry.attributes;
  const point = new Vector3();
  for (let step = 0; step <= steps; step++) {
    const centre = path.getPointAt(step / steps);
    const radius = radiusAt(step / steps);
    for (let side = 0; side <= sides; side++) {
      const vertex = step * (sides + 1) + side;
      point.fromBufferAttribute(position, vertex).sub(centre).multiplyScalar(radius).add(centre);
      position.setXYZ(vertex, point.x, point.y, point.z);
    }
  }
  return geometry;
}

/** Reads a flat list of numbers two at a time, which keeps long profiles on one line. */
export function pairs(numbers: readonly number[]): Pair[] {
  return Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[index * 2], numbers[index * 2 + 1]]);
}

/** A lathe profile (radius, height, radius, height, ...) as points. */
export function profilePoints(profile: readonly number[]): Vector2[] {
  return pairs(profile).map((pair) => new Vector2(...pair));
}

export function smoothProfile(profile: readonly number[], steps: number): Vector2[] {
  const points = new SplineCurve(profilePoints(profile)).getPoints(steps);
  return points.map((point) => point.setX(Math.max(point.x, 0)));
}

/** Moves every vertex, and mends the normals. */
export function bent(geometry: BufferGeometry, bend: (point: Vector3) => void): BufferGeometry {
  const { position } = geometry.attributes;
  const point = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    bend(point.fromBufferAttribute(position, vertex));
    position.setXYZ(vertex, point.x, point.y, point.z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** The same geometry with flat faces, as on a cut stone. */
export function faceted(geometry: BufferGeometry): BufferGeometry {
  const flat = geometry.index ? geometry.toNonIndexed() : geometry;
  flat.computeVertexNormals();
  return flat;
}

/** An outline blown up like a cushion, which reaches `halfDepth` to either side. */
export function puffed(outline: Shape, halfDepth: number): BufferGeometry {
  const bevel = { bevelThickness: halfDepth, bevelSize: halfDepth * 0.6, bevelSegments: 3 };
  const loose = new ExtrudeGeometry(outline, { ...bevel, depth: 0.001, curveSegments: 8 });
  const joined = mergeVertices(loose.deleteAttribute('normal').deleteAttribute('uv'));
  joined.computeVertexNormals();
  return joined;
}

/** The outline through corners given as x, y, x, y, ... */
export function polygon(corners: readonly number[]): Shape {
  return new Shape(profilePoints(corners));
}

export function star(radius: number, points = 5, waist = 0.45): Shape {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    return new Vector2(Math.sin(angle), Math.cos(angle)).multiplyScalar(corner % 2 ? radius * waist : radius);
  });
  return new Shape(corners);
}
