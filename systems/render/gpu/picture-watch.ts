/**
 * Tells what in a scene would look any different from when it was last drawn. A still picture then costs nothing, and a
 * figure that has come to rest can be cached.
 */
import {
  type Camera,
  InstancedBufferGeometry,
  InterleavedBufferAttribute,
  type IUniform,
  Mesh,
  type Object3D,
  ShaderMaterial,
} from 'three';
import type { Lighting } from './lighting.ts';
import { Polygons } from './polygons.ts';

/** Eased values never quite arrive. This is less than a pixel, in metres, and than a shade of colour. */
const UNSEEN = 5e-4;
/** Long enough that a pause in a gesture is not taken for rest. */
const LOOKS_TO_SETTLE = { usual: 12, swaying: 24 };

type DrawnMesh = Mesh<Mesh['geometry'], ShaderMaterial>;

interface Listable {
  toArray(numbers: number[], offset: number): unknown;
}

/** A uniform holds a number, a flag, a colour, vector or matrix, or a list of those. */
type UniformValue = number | boolean | Listable | readonly UniformValue[];

function note(numbers: number[], value: UniformValue): void {
  if (typeof value !== 'object') numbers.push(Number(value));
  else if ('toArray' in value) value.toArray(numbers, numbers.length);
  else for (const item of value) note(numbers, item);
}

function noteInstances(numbers: number[], geometry: InstancedBufferGeometry): void {
  const interleaved = Object.values(geometry.attributes).find((column) => column instanceof InterleavedBufferAttribute);
  if (!interleaved) return;
  const { array, stride } = interleaved.data;
  for (let at = 0; at < geometry.instanceCount * stride; at++) numbers.push(array[at]);
}

/** Every number that goes into drawing it, but for the vertices that never change, the camera and the room's light. */
function numbersOf({ geometry, material, matrixWorld }: DrawnMesh, light: ReadonlySet<IUniform>): number[] {
  const numbers = [geometry.id];
  note(numbers, matrixWorld);
  if (geometry instanceof InstancedBufferGeometry) noteInstances(numbers, geometry);
  if (geometry instanceof Polygons) note(numbers, geometry.rows);
  for (const uniform of Object.values(material.uniforms)) if (!light.has(uniform)) note(numbers, uniform.value);
  return numbers;
}

function numbersIn(values: readonly UniformValue[]): number[] {
  const numbers: number[] = [];
  note(numbers, values);
  return numbers;
}

function areAlike(numbers: readonly number[], others: readonly number[]): boolean {
  return numbers.length === others.length && numbers.every((number, at) => Math.abs(number - others[at]) < UNSEEN);
}

/** What is see-through has to be drawn after all that moves behind it, unless it says that it can do without. */
const canSettle = ({ material, userData }: DrawnMesh) =>
  userData.canSettle === true || (!material.transparent && material.depthWrite);

interface Sighting {
  /** As they were at the last change, so that a slow drift adds up. */
  readonly numbers: readonly number[];
  readonly looksUnchanged: number;
  readonly looksToSettle: number;
}

/** Settling and waking each redraw the cache. What sways slowly would do both at every turn, so it waits longer. */
function looksToSettleAfter({ looksUnchanged, looksToSettle }: Sighting): number {
  if (looksUnchanged < LOOKS_TO_SETTLE.usual) return looksToSettle;
  return looksUnchanged < LOOKS_TO_SETTLE.swaying ? LOOKS_TO_SETTLE.swaying : LOOKS_TO_SETTLE.usual;
}

function sightingAfter(last: Sighting | undefined, numbers: readonly number[]): Sighting {
  if (last && areAlike(numbers, last.numbers)) return { ...last, looksUnchanged: last.looksUnchanged + 1 };
  return { numbers, looksUnchanged: 0, looksToSettle: last ? looksToSettleAfter(last) : LOOKS_TO_SETTLE.usual };
}

const isAtRest = ({ looksUnchanged, looksToSettle }: Sighting) => looksUnchanged >= looksToSettle;

export class PictureWatch {
  private readonly light;
  private readonly brew;
  private seen = new Map<DrawnMesh, Sighting>();
  /** What all the meshes share is watched apart, so that a change in it does not wake each of them. */
  private shared: Partial<Record<'outlook' | 'light' | 'brew', Sighting>> = {};

  constructor({ uniforms: { time: _time, brewLight, ...light } }: Lighting) {
    this.light = new Set<IUniform>([brewLight, ...Object.values(light)]);
    this.brew = brewLight;
  }

  get isBrewAtRest(): boolean {
    return this.shared.brew !== undefined && isAtRest(this.shared.brew);
  }

  /** `settings` are whatever else the picture depends on. After a yes, the caller must draw. */
  hasChanged(scene: Object3D, camera: Camera, settings: readonly number[]): boolean {
    const { seen: before, shared } = this;
    let isLit = false;
    this.seen = new Map();
    scene.updateMatrixWorld();
    scene.traverseVisible((object) => {
      if (!(object instanceof Mesh && object.material instanceof ShaderMaterial)) return;
      isLit ||= object.material.uniforms.brewLight === this.brew;
      this.seen.set(object, sightingAfter(before.get(object), numbersOf(object, this.light)));
    });
    const lamps = isLit ? [...this.light].filter((uniform) => uniform !== this.brew) : [];
    this.shared = {
      outlook: sightingAfter(shared.outlook, numbersIn([camera.projectionMatrix, camera.matrixWorld, settings])),
      light: sightingAfter(shared.light, numbersIn(lamps.map(({ value }) => value))),
      brew: sightingAfter(shared.brew, isLit ? this.brew.value.toArray() : []),
    };
    const sightings = [...Object.values(this.shared), ...this.seen.values()];
    return before.size !== this.seen.size || sightings.some(({ looksUnchanged }) => looksUnchanged === 0);
  }

  /** The things in sight that have not changed for a while, and can be cached. None can while the light changes. */
  settled(): DrawnMesh[] {
    if (!this.shared.light?.looksUnchanged) return [];
    return [...this.seen].filter(([mesh, sighting]) => isAtRest(sighting) && canSettle(mesh)).map(([mesh]) => mesh);
  }

  forget(): void {
    this.seen = new Map();
  }
}
