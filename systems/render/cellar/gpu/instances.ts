/** Copies of one geometry, listed afresh each frame and drawn in one call. */
import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  Mesh,
  type ShaderMaterial,
} from 'three';
import { attachColumns, type Columns, strideOf } from '#render/gpu/columns.ts';

export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer;

  constructor(shape: BufferGeometry, material: ShaderMaterial, columns: Columns, capacity: number) {
    const stride = strideOf(columns);
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    attachColumns(geometry, this.buffer, columns);
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.clear();
  }

  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.mesh.visible = false;
  }

  /** The values of all the columns, in order. Copies past the capacity are left out. */
  add(row: readonly number[]): void {
    const { buffer, mesh } = this;
    if (mesh.geometry.instanceCount === buffer.count) return;
    buffer.set(row, mesh.geometry.instanceCount++ * buffer.stride);
    buffer.needsUpdate = true;
    mesh.visible = true;
  }
}
