/** The cellar's scene, and what its render systems are given to work on. */
import { Color, Mesh, Scene, Vector3, Vector4 } from 'three';
import type { Point } from '#components/core/layout.ts';
import type { Frame } from '#components/core/stage.ts';
import { Sprites } from '#render/fx/sprites.ts';
import { Lighting } from '#render/gpu/lighting.ts';
import { matrixOf } from '#render/kit/maths.ts';
import type { MovingModel, Placement, Triple } from '#render/kit/model.ts';
import type { Shelf } from '#render/models/catalogue.ts';
import { Curtain } from './gpu/curtain.ts';
import { FloorMesh } from './gpu/floor-mesh.ts';
import { FollowCamera } from './gpu/follow-camera.ts';
import { Marks } from './gpu/marks.ts';
import { createAir } from './gpu/material.ts';
import { ModelPool, type Tinting } from './gpu/model-pool.ts';
import { CellarMemory } from './memory.ts';
import type { ModelName } from './models/catalogue.ts';
import type { BuiltFloor } from './scenery/build-floor.ts';

type Models = Readonly<Record<ModelName, MovingModel>>;
/** One of the shop's models, such as an ingredient. */
export type Borrow = (shelf: Shelf, id: string) => MovingModel;

const SHADOW = new Color('#1c0a18');
const SHAFT_LIGHT: Triple = [0.9, 0.7, 0.6];
/** Half the size of anything but a fighter, for telling whether it is in view. */
const PROP_REACH = 1.6;

export class CellarStage {
  readonly scene = new Scene();
  readonly darkness = new Color();
  readonly air = createAir();
  readonly lens = new FollowCamera();
  readonly modelPool = new ModelPool(this.air);
  readonly curtain = new Curtain();
  readonly marks = new Marks();
  readonly floorMesh = new FloorMesh(this.air);
  /** Fades what stands on the floor along with it. */
  readonly floorWash = new Vector4();
  /** Only its time is used. */
  readonly lighting = new Lighting([]);
  readonly sprites = new Sprites(this.lighting);
  memory = new CellarMemory();
  /** null while it is being built. */
  floor: BuiltFloor | null = null;

  constructor(
    readonly models: Models,
    readonly borrow: Borrow,
  ) {
    this.scene.background = this.darkness;
    this.scene.add(this.floorMesh.mesh, this.modelPool.group, this.marks.group, this.sprites.group, this.curtain.mesh);
  }

  /** True while the floor is too dark for anything on it to be seen. */
  get isFloorHidden(): boolean {
    return this.memory.floorGloom > 0.95;
  }

  shows({ x, z }: Point, reach = PROP_REACH): boolean {
    return !this.isFloorHidden && this.lens.sees([x, 0.5, z], reach);
  }

  /** Blended between the four nearest squares. */
  lightAt({ x, z }: Point): Color {
    const [left, back] = [Math.floor(x - 0.5), Math.floor(z - 0.5)];
    const square = (across: number, down: number) =>
      new Color(...(this.floor?.standingLight[back + down]?.[left + across] ?? SHAFT_LIGHT));
    const row = (down: number) => square(0, down).lerp(square(1, down), x - 0.5 - left);
    const onFloor = row(0).lerp(row(1), z - 0.5 - back);
    return onFloor.lerp(new Color(...SHAFT_LIGHT), this.memory.floorGloom);
  }

  /** Stands a model on the floor, in its light. */
  put(model: ModelName | MovingModel, placement: Placement & { at: Triple }, tinting: Partial<Tinting> = {}): void {
    const [x, , z] = placement.at;
    const shown = typeof model === 'string' ? this.models[model] : model;
    this.modelPool.prop(shown, matrixOf(placement), {
      light: this.lightAt({ x, z }),
      wash: this.floorWash,
      ...tinting,
    });
  }

  castShadow({ x, z }: Point, size: number, height = 0): void {
    this.sprites.add('shadow', { at: [x, height + 0.04, z], size, colour: SHADOW, strength: 0.5 });
  }

  /** Offers the second moving light. The brightest offer of a frame has it. */
  shine(at: Triple, colour: Color, power: number): void {
    const { lightPlaces, lightColours } = this.air;
    const offered = colour.clone().multiplyScalar(power);
    const brightness = (light: Color) => light.r + light.g + light.b;
    if (brightness(offered) <= brightness(lightColours.value[1])) return;
    lightColours.value[1].copy(offered);
    lightPlaces.value[1].copy(new Vector3(...at));
  }

  /** Frees the vertices on the GPU, which three.js uploads again when they are next drawn. The shaders stay compiled. */
  unload(): void {
    this.scene.traverse((object) => object instanceof Mesh && object.geometry.dispose());
  }

  dispose(): void {
    this.unload();
    this.scene.traverse((object) => object instanceof Mesh && object.material.dispose());
  }
}

/** The share of the way to its goal that an eased value moves this frame; `rate` is per second. */
export const approach = (frame: Frame, rate: number): number => 1 - Math.exp(-rate * frame.seconds);
