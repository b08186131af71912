/** Lends models for one frame at a time: a puppet, with joints, costs a draw call, and so does a whole herd of props. */
import { Color, Group, Matrix4, Mesh, type ShaderMaterial, Vector4 } from 'three';
import { geometryOf, type Pose } from '#render/gpu/figure.ts';
import { drawNearSideOnly } from '#render/gpu/near-side.ts';
import { Skeleton } from '#render/gpu/skeleton.ts';
import type { JointName, MovingModel } from '#render/kit/model.ts';
import { Instances } from './instances.ts';
import { type Air, cellarMaterial, createTinting } from './material.ts';

const HERD_COLUMNS = { placement: 16, light: 3, tint: 3, wash: 4 };
const HERD_CAPACITY = 96;
const UNTINTED = new Color(1, 1, 1);
export const UNWASHED: Readonly<Vector4> = new Vector4(0, 0, 0, 0);

export interface Tinting {
  readonly light: Color;
  readonly tint?: Color;
  readonly wash?: Vector4;
}

class Puppet {
  readonly mesh;
  private readonly tinting = createTinting();
  private readonly skeleton;

  constructor(model: MovingModel, air: Air) {
    this.skeleton = new Skeleton(model.joints);
    this.mesh = new Mesh(geometryOf(model), cellarMaterial('PUPPET', { ...air, ...this.tinting }));
    drawNearSideOnly(this.mesh, model, (joint) => this.tinting.joints.value[joint]);
    this.mesh.matrixAutoUpdate = this.mesh.frustumCulled = false;
  }

  show(placement: Matrix4, pose: Pose, { light, tint = UNTINTED, wash = UNWASHED }: Tinting): this {
    const { mesh, tinting } = this;
    mesh.visible = mesh.matrixWorldNeedsUpdate = true;
    mesh.matrix.copy(placement);
    this.skeleton.pose(pose, tinting.joints.value);
    tinting.light.value.copy(light);
    tinting.tint.value.copy(tint);
    tinting.wash.value.copy(wash);
    return this;
  }

  /** Where a joint is in the cellar, for whatever it holds. */
  frameOf(joint: JointName): Matrix4 {
    return this.skeleton.frameOf(joint, this.tinting.joints.value).premultiply(this.mesh.matrix);
  }
}

class Herd extends Instances {
  private readonly latest = new Matrix4();

  constructor(model: MovingModel, material: ShaderMaterial) {
    super(geometryOf(model), material, HERD_COLUMNS, HERD_CAPACITY);
    drawNearSideOnly(this.mesh, model, () => (this.mesh.geometry.instanceCount === 1 ? this.latest : null));
  }

  show(placement: Matrix4, { light, tint = UNTINTED, wash = UNWASHED }: Tinting): void {
    this.latest.copy(placement);
    this.add([...placement.elements, ...light, ...tint, ...wash]);
  }
}

export class ModelPool {
  readonly group = new Group();
  private readonly puppets = new Map<MovingModel, Puppet[]>();
  private readonly herds = new Map<MovingModel, Herd>();
  private readonly herdMaterial;

  constructor(private readonly air: Air) {
    this.herdMaterial = cellarMaterial('HERD', air);
  }

  puppet(model: MovingModel, placement: Matrix4, pose: Pose, tinting: Tinting): Puppet {
    const doubles = this.puppets.get(model) ?? [];
    this.puppets.set(model, doubles);
    let puppet = doubles.find(({ mesh }) => !mesh.visible);
    if (!puppet) {
      puppet = new Puppet(model, this.air);
      doubles.push(puppet);
      this.group.add(puppet.mesh);
    }
    return puppet.show(placement, pose, tinting);
  }

  prop(model: MovingModel, placement: Matrix4, tinting: Tinting): void {
    let herd = this.herds.get(model);
    if (!herd) {
      herd = new Herd(model, this.herdMaterial);
      this.herds.set(model, herd);
      this.group.add(herd.mesh);
    }
    herd.show(placement, tinting);
  }

  dismiss(): void {
    for (const mesh of this.group.children) mesh.visible = false;
    for (const herd of this.herds.values()) herd.clear();
  }
}
