/** Copies of one geometry, listed afresh each frame and drawn in one call. */
import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from 'three';

export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private readonly buffer;

  /** `columns` names the attributes that each copy has, with the size of each. */
  constructor(
    shape: BufferGeometry,
    material: ShaderMaterial,
    columns: Readonly<Record<string, number>>,
    capacity: number,
  ) {
    const stride = Object.values(columns).reduce((sum, size) => sum + size);
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.buffer.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry().setIndex(shape.index);
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    let offset = 0;
    for (const [name, size] of Object.entries(columns)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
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
