/** Tells whether a scene would look any different from when it was last drawn, so that a still picture costs nothing. */
import {
  type Camera,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  type Object3D,
  ShaderMaterial,
} from 'three';

/** Eased values never quite arrive. This is less than a pixel, in metres, and than a shade of colour. */
const UNSEEN = 5e-4;

interface Listable {
  toArray(): number[];
}

/** A uniform holds a number, a flag, a colour, vector or matrix, or a list of those. */
type UniformValue = number | boolean | Listable | readonly UniformValue[];

function note(numbers: number[], value: UniformValue): void {
  if (typeof value !== 'object') numbers.push(Number(value));
  else if ('toArray' in value) numbers.push(...value.toArray());
  else for (const item of value) note(numbers, item);
}

function noteInstances(numbers: number[], geometry: InstancedBufferGeometry): void {
  const interleaved = Object.values(geometry.attributes).find((column) => column instanceof InterleavedBufferAttribute);
  if (!interleaved) return;
  const { array, stride } = interleaved.data;
  numbers.push(...array.subarray(0, geometry.instanceCount * stride));
}

/** Every number that goes into drawing the scene, but for the vertices, which a geometry never changes. */
function numbersOf(scene: Object3D, camera: Camera): number[] {
  const numbers = [...camera.projectionMatrix.elements, ...camera.matrixWorld.elements];
  const noted = new Set<IUniform>();
  scene.updateMatrixWorld();
  scene.traverseVisible((object) => {
    if (!(object instanceof Mesh && object.material instanceof ShaderMaterial)) return;
    numbers.push(object.id, object.geometry.id, ...object.matrixWorld.elements);
    if (object.geometry instanceof InstancedBufferGeometry) noteInstances(numbers, object.geometry);
    for (const uniform of Object.values(object.material.uniforms)) {
      if (!noted.has(uniform)) note(numbers, uniform.value);
      noted.add(uniform);
    }
  });
  return numbers;
}

export class PictureWatch {
  private drawn: readonly number[] = [];

  /** `settings` are whatever else the picture depends on. After a yes, the caller must draw. */
  hasChanged(scene: Object3D, camera: Camera, settings: readonly number[]): boolean {
    const { drawn } = this;
    const numbers = numbersOf(scene, camera).concat(settings);
    const isAlike = (number: number, index: number) => Math.abs(number - drawn[index]) < UNSEEN;
    if (numbers.length === drawn.length && numbers.every(isAlike)) return false;
    this.drawn = numbers;
    return true;
  }

  forget(): void {
    this.drawn = [];
  }
}
