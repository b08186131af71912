/** A coarse grid of what is solid, through which shadow rays are marched. */
import { Box3, Vector3 } from 'three';
import { GOLDEN_ANGLE } from '#render/kit/maths.ts';
import type { Shape } from '#render/kit/model.ts';

const RAY_COUNT = 36;
const RAYS = Array.from({ length: RAY_COUNT }, (_, index) => {
  const height = 1 - (2 * index + 1) / RAY_COUNT;
  return new Vector3().setFromCylindricalCoords(Math.sqrt(1 - height * height), index * GOLDEN_ANGLE, height);
});

export class Voxels {
  private readonly corner: Vector3;
  private readonly width: number;
  private readonly height: number;
  private readonly depth: number;
  private readonly solid: Uint8Array;

  constructor(
    shapes: readonly Shape[],
    private readonly perMetre: number,
  ) {
    const bounds = new Box3();
    for (const shape of shapes) bounds.union(new Box3().setFromArray(shape.positions));
    // The margin holds the starts of rays, which stand a little off their surface.
    bounds.expandByScalar(3 / perMetre);
    this.corner = bounds.min;
    [this.width, this.height, this.depth] = bounds.getSize(new Vector3()).multiplyScalar(perMetre).ceil().toArray();
    this.solid = new Uint8Array(this.width * this.height * this.depth);
    for (const shape of shapes) this.fill(shape);
  }

  /** How far off a surface a ray must start, to clear that surface's own voxels. */
  get clearance(): number {
    return 1.76 / this.perMetre;
  }

  /** The distance to the first solid voxel, or Infinity when there is none within `limit`. */
  cast(from: Vector3, direction: Vector3, limit: number): number {
    // The bake spends most of its time here, so the ray marches in voxel units with nothing but additions.
    const { perMetre, corner, width, height, depth, solid } = this;
    let x = (from.x - corner.x) * perMetre + direction.x / 2;
    let y = (from.y - corner.y) * perMetre + direction.y / 2;
    let z = (from.z - corner.z) * perMetre + direction.z / 2;
    for (let steps = 0.5; steps < limit * perMetre; steps++) {
      if (x < 0 || y < 0 || z < 0 || x >= width || y >= height || z >= depth) break;
      if (solid[(x | 0) + width * ((y | 0) + height * (z | 0))]) return steps / perMetre;
      x += direction.x;
      y += direction.y;
      z += direction.z;
    }
    return Infinity;
  }

  /** The share of the surroundings that a surface can see, from 0 in a crevice to 1 in the open. */
  openness(from: Vector3, normal: Vector3, reach: number): number {
    let blocked = 0;
    let total = 0;
    for (const ray of RAYS) {
      const weight = ray.dot(normal);
      if (weight < 0.1) continue;
      total += weight;
      const distance = this.cast(from, ray, reach);
      if (distance < reach) blocked += weight * (1 - (0.72 * distance) / reach);
    }
    return total > 0 ? 1 - blocked / total : 1;
  }

  private cellAt({ x, y, z }: Vector3): number {
    const column = Math.floor((x - this.corner.x) * this.perMetre);
    const layer = Math.floor((y - this.corner.y) * this.perMetre);
    const row = Math.floor((z - this.corner.z) * this.perMetre);
    return column + this.width * (layer + this.height * row);
  }

  private fill({ positions, casters }: Shape): void {
    const origin = new Vector3();
    const across = new Vector3();
    const along = new Vector3();
    const point = new Vector3();
    for (let corner = 0; corner < casters.length; corner += 3) {
      origin.fromArray(positions, casters[corner] * 3);
      across.fromArray(positions, casters[corner + 1] * 3).sub(origin);
      along.fromArray(positions, casters[corner + 2] * 3).sub(origin);
      const samples = Math.ceil(Math.max(across.length(), along.length()) * this.perMetre * 1.4) || 1;
      for (let first = 0; first <= samples; first++) {
        for (let second = 0; first + second <= samples; second++) {
          point
            .copy(origin)
            .addScaledVector(across, first / samples)
            .addScaledVector(along, second / samples);
          this.solid[this.cellAt(point)] = 1;
        }
      }
    }
  }
}
