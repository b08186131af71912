/**
 * Regular polygons around the origin, listed afresh each frame. They are not instances of one, because software WebGL
 * makes a draw of each instance.
 */
import { BufferAttribute, BufferGeometry, InterleavedBuffer } from 'three';
import { attachColumns, type Columns, strideOf } from './columns.ts';
import { uploadFirst } from './upload.ts';

/** Each polygon is a fan: its centre, then its corners. */
function fans(corners: number, count: number) {
  const positions = new Float32Array(count * (corners + 1) * 3);
  const indices = new Uint16Array(count * corners * 3);
  for (let corner = 0; corner < corners; corner++) {
    const angle = (corner / corners) * 2 * Math.PI;
    const place = [Math.cos(angle), Math.sin(angle)];
    for (let fan = 0; fan < count; fan++) {
      const centre = fan * (corners + 1);
      positions.set(place, (centre + 1 + corner) * 3);
      indices.set([centre + 1 + corner, centre + 1 + ((corner + 1) % corners), centre], (fan * corners + corner) * 3);
    }
  }
  return { positions, indices };
}

export class Polygons extends BufferGeometry {
  readonly rows: (readonly number[])[] = [];
  private readonly buffer;

  constructor(
    private readonly corners: number,
    columns: Columns,
    private readonly capacity: number,
  ) {
    super();
    const { positions, indices } = fans(corners, capacity);
    this.setIndex(new BufferAttribute(indices, 1)).setAttribute('position', new BufferAttribute(positions, 3));
    const stride = strideOf(columns);
    this.buffer = new InterleavedBuffer(new Float32Array(capacity * (corners + 1) * stride), stride);
    attachColumns(this, this.buffer, columns);
  }

  clear(): void {
    this.rows.length = 0;
    this.setDrawRange(0, 0);
  }

  /** The values of all the columns, in order. Polygons past the capacity are left out. */
  add(row: readonly number[]): void {
    const { buffer, corners, rows } = this;
    if (rows.length === this.capacity) return;
    const floats = (corners + 1) * buffer.stride;
    const start = rows.length * floats;
    for (let at = 0; at < floats; at++) buffer.array[start + at] = row[at % buffer.stride];
    rows.push(row);
    uploadFirst(start + floats, buffer);
    this.setDrawRange(0, rows.length * corners * 3);
  }
}
