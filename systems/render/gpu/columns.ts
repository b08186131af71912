/** Attributes that share one buffer, which is rewritten in every frame. */
import { type BufferGeometry, DynamicDrawUsage, type InterleavedBuffer, InterleavedBufferAttribute } from 'three';

/** The size of each attribute, by name, in the order of a row. */
export type Columns = Readonly<Record<string, number>>;

export const strideOf = (columns: Columns): number => Object.values(columns).reduce((sum, size) => sum + size);

export function attachColumns(geometry: BufferGeometry, buffer: InterleavedBuffer, columns: Columns): void {
  buffer.setUsage(DynamicDrawUsage);
  let offset = 0;
  for (const [name, size] of Object.entries(columns)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
}
