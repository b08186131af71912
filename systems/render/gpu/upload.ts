import type { BufferAttribute, InterleavedBuffer } from 'three';

/** Sends only the first so many values to the GPU, when the buffer is next drawn. */
export function uploadFirst(count: number, buffer: BufferAttribute | InterleavedBuffer): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, count);
  buffer.needsUpdate = true;
}
