/** A model on stage: one draw call, posed joint by joint in the shader. */
import { BufferAttribute, BufferGeometry, type Color, type Sphere } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { matrixOf } from '#render/kit/maths.ts';
import type { BakedModel, JointName, Model, Placement } from '#render/kit/model.ts';
import type { Lighting } from './lighting.ts';
import { drawNearSideOnly } from './near-side.ts';
import { partsOf } from './parts.ts';
import { ShiftingMesh } from './shifting-mesh.ts';
import { Skeleton } from './skeleton.ts';
import { createSkin, type LightSource, OUTLINE_WIDTH, outlineMaterial, surfaceMaterial } from './surface-material.ts';

/** How far each joint is from rest. A model ignores the joints that it lacks. */
export type Pose = Partial<Record<JointName, Placement>>;

/** Too small to see, yet large enough to keep its normals. */
export const HIDDEN: Placement = { scale: 1e-4 };

export function geometryOf(model: Model): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(model.indices, 1));
  const attach = (name: string, values: Float32Array, size: number) =>
    geometry.setAttribute(name, new BufferAttribute(values, size));
  attach('position', model.positions, 3);
  attach('normal', model.normals, 3);
  attach('color', model.colours, 3);
  attach('surface', model.surfaces, 4);
  if ('openness' in model) return attach('openness', model.openness, 1);
  attach('steadyLight', model.steadyLight, 3);
  return attach('channelLight', model.channelLight, 4);
}

export function mergedGeometryOf(models: readonly BakedModel[]): BufferGeometry {
  return mergeGeometries(models.map(geometryOf));
}

export class Figure {
  readonly mesh: ShiftingMesh;
  private readonly skin = createSkin();
  private readonly outline: ShiftingMesh;
  private readonly skeleton;

  constructor(
    readonly model: Model,
    lighting: Lighting,
    readonly source: LightSource,
  ) {
    this.skeleton = new Skeleton(model.joints);
    const surface = surfaceMaterial(lighting, this.skin, source, true);
    this.mesh = new ShiftingMesh(geometryOf(model), surface, () => this.extent(0));
    this.outline = new ShiftingMesh(geometryOf(model), outlineMaterial(this.skin), () => this.extent(OUTLINE_WIDTH));
    this.mesh.add(this.outline);
    this.mesh.matrixAutoUpdate = false;
    this.outline.visible = false;
  }

  get tint(): Color {
    return this.skin.tint.value;
  }

  /** How high the model reaches at rest. */
  get height(): number {
    const { geometry } = this.mesh;
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    return geometry.boundingBox?.max.y ?? 0;
  }

  /** Worth its setting up for a figure that is drawn in many frames, which one in a photograph is not. */
  hideFarSide(): void {
    drawNearSideOnly(this.mesh, this.model, (joint) => this.skin.joints.value[joint]);
  }

  place(placement: Placement): void {
    this.mesh.matrix.copy(matrixOf(placement));
    this.mesh.matrixWorldNeedsUpdate = true;
  }

  pose(pose: Pose): void {
    this.skeleton.pose(pose, this.skin.joints.value);
  }

  highlight(lit: boolean): void {
    this.skin.highlight.value = Number(lit);
    this.outline.visible = lit;
  }

  dispose(): void {
    for (const { geometry, material } of [this.mesh, this.outline]) {
      geometry.dispose();
      material.dispose();
    }
  }

  private extent(margin: number): Sphere[] {
    return partsOf(this.model).map(({ joint, bounds }) => {
      const swollen = bounds.clone();
      swollen.radius += margin;
      return swollen.applyMatrix4(this.skin.joints.value[joint]);
    });
  }
}
