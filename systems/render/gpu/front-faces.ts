/**
 * Lists only the triangles that face the eye, which are about half. WebGL would drop the others too, but only after it
 * had shaded their vertices.
 */
import { BufferAttribute, type BufferGeometry, DynamicDrawUsage, Plane, Triangle, Vector3 } from 'three';
import { uploadFirst } from './upload.ts';

/** How far the eye may move before the list is made again, as a share of its distance. */
const SLACK = 0.05;

/** Where a group of triangles is seen from, in the space of its vertices. */
export type Viewpoint = Vector3 | 'nowhere' | 'anywhere';

interface Listing {
  readonly from: Viewpoint;
  /** In metres. A triangle is listed if the eye is no further than this behind it. */
  readonly slack: number;
}

const planesByGroup = new WeakMap<Uint32Array, Float32Array>();

/** Four numbers a triangle. */
function planesOf(positions: ArrayLike<number>, corners: Uint32Array): Float32Array {
  const known = planesByGroup.get(corners);
  if (known) return known;
  const planes = new Float32Array((corners.length / 3) * 4);
  const triangle = new Triangle();
  const plane = new Plane();
  for (let corner = 0, at = 0; corner < corners.length; corner += 3, at += 4) {
    triangle.a.fromArray(positions, corners[corner] * 3);
    triangle.b.fromArray(positions, corners[corner + 1] * 3);
    triangle.c.fromArray(positions, corners[corner + 2] * 3);
    triangle.getPlane(plane).normal.toArray(planes, at);
    // One with no area faces nobody.
    planes[at + 3] = plane.normal.lengthSq() > 0 ? plane.constant : -Infinity;
  }
  planesByGroup.set(corners, planes);
  return planes;
}

function stillServes({ from, slack }: Listing, viewpoint: Viewpoint): boolean {
  if (typeof from === 'string' || typeof viewpoint === 'string') return from === viewpoint;
  return from.distanceTo(viewpoint) <= slack;
}

export class FrontFaces {
  private readonly listed;
  private readonly index;
  private readonly positions;
  private listings: Listing[] | null = null;

  /** It takes over the geometry's index. Each group holds the corners of triangles that move together. */
  constructor(
    private readonly geometry: BufferGeometry,
    private readonly groups: readonly Uint32Array[],
  ) {
    this.listed = new Uint32Array(groups.reduce((sum, { length }) => sum + length, 0));
    this.index = new BufferAttribute(this.listed, 1).setUsage(DynamicDrawUsage);
    this.positions = geometry.attributes.position.array;
    geometry.setIndex(this.index).setDrawRange(0, 0);
  }

  /** `viewpointOf` may return the same vector each time. */
  update(viewpointOf: (group: number) => Viewpoint): void {
    const { index, groups } = this;
    if (this.listings?.every((listing, group) => stillServes(listing, viewpointOf(group)))) return;

    this.listings = groups.map((corners, group) => this.listingFor(corners, viewpointOf(group)));
    const count = this.listings.reduce((start, listing, group) => this.list(groups[group], listing, start), 0);
    uploadFirst(count, index);
    this.geometry.setDrawRange(0, count);
  }

  private listingFor(corners: Uint32Array, viewpoint: Viewpoint): Listing {
    if (typeof viewpoint === 'string') return { from: viewpoint, slack: 0 };
    const distance = new Vector3().fromArray(this.positions, corners[0] * 3).distanceTo(viewpoint);
    return { from: viewpoint.clone(), slack: distance * SLACK };
  }

  /** Returns where the list now ends. */
  private list(corners: Uint32Array, { from, slack }: Listing, start: number): number {
    const { listed } = this;
    if (from === 'nowhere') return start;
    if (from === 'anywhere') {
      listed.set(corners, start);
      return start + corners.length;
    }
    const planes = planesOf(this.positions, corners);
    const { x, y, z } = from;
    let end = start;
    for (let corner = 0, at = 0; corner < corners.length; corner += 3, at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -slack) continue;
      listed[end++] = corners[corner];
      listed[end++] = corners[corner + 1];
      listed[end++] = corners[corner + 2];
    }
    return end;
  }
}
