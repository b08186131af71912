/** Gathers painted geometries into the arrays of one shape. */
import { type BufferGeometry, Color, type ColorRepresentation, Matrix3, type Matrix4, Vector3 } from 'three';
import { noise } from './maths.ts';
import { DYES, type Joint, type Shape } from './model.ts';

/** One colour, or a colour for each point in the part's own space. */
export type Paint = ColorRepresentation | ((point: Vector3) => ColorRepresentation);

export interface Finish {
  /** Light of its own. From 1 up, the part casts no shadow. */
  readonly glow?: number;
  readonly gloss?: number;
  /** Strength of blotches in the colour. */
  readonly mottle?: number;
  /** Metres by which noise bends the part. */
  readonly warp?: number;
  readonly dye?: keyof typeof DYES;
  readonly shadowless?: boolean;
}

export class Draft {
  readonly joints: Joint[] = [];
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly surfaces: number[] = [];
  private readonly indices: number[] = [];
  private readonly casters: number[] = [];

  constructor(root: Matrix4) {
    this.joints.push({ name: 'root', parent: -1, rest: root.toArray() });
  }

  add(geometry: BufferGeometry, paint: Paint, finish: Finish, frame: Matrix4, joint: number): void {
    const { glow = 0, gloss = 0, mottle = 0, warp = 0, dye = 'none', shadowless = glow >= 1 } = finish;
    const { position, normal, brightness } = geometry.attributes;
    const firstVertex = this.positions.length / 3;
    const normalFrame = new Matrix3().getNormalMatrix(frame);
    const plain = new Color(typeof paint === 'function' ? 0 : paint);
    const point = new Vector3();
    const colour = new Color();

    for (let vertex = 0; vertex < position.count; vertex++) {
      point.fromBufferAttribute(position, vertex);
      colour.set(typeof paint === 'function' ? paint(point) : plain);
      const { x, y, z } = point.applyMatrix4(frame);
      if (brightness) colour.multiplyScalar(brightness.getX(vertex));
      if (mottle) colour.multiplyScalar(1 + mottle * (noise(x * 2, y * 2, z * 2) + 0.6 * noise(x * 6, y * 6, z * 6)));
      if (warp) {
        point.x += warp * noise(y * 1.3 + 5, z, x);
        point.y += warp * noise(z, x * 1.3 + 9, y);
        point.z += warp * noise(x, y * 1.3, z + 3);
      }
      this.positions.push(point.x, point.y, point.z);
      this.colours.push(colour.r, colour.g, colour.b);
      this.surfaces.push(glow, gloss, joint, DYES[dye]);
      point.fromBufferAttribute(normal, vertex).applyNormalMatrix(normalFrame);
      this.normals.push(point.x, point.y, point.z);
    }

    const corners = geometry.index?.count ?? position.count;
    for (let corner = 0; corner < corners; corner++) {
      const index = firstVertex + (geometry.index?.getX(corner) ?? corner);
      this.indices.push(index);
      if (!shadowless) this.casters.push(index);
    }
  }

  toShape(): Shape {
    return {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      colours: new Float32Array(this.colours),
      surfaces: new Float32Array(this.surfaces),
      indices: new Uint32Array(this.indices),
      casters: new Uint32Array(this.casters),
      joints: this.joints,
    };
  }
}
