/** Works out where a pose puts a model's joints. */
import { Matrix4 } from 'three';
import { matrixOf } from '#render/kit/maths.ts';
import type { Joint, JointName, Placement } from '#render/kit/model.ts';

export class Skeleton {
  private readonly joints;

  constructor(joints: readonly Joint[]) {
    this.joints = joints.map(({ name, parent, rest }) => {
      const frame = new Matrix4().fromArray(rest);
      return { name, parent, frame, inverse: frame.clone().invert() };
    });
  }

  /** Writes, for each joint, the matrix that takes its vertices from rest to the pose. */
  pose(pose: Partial<Record<JointName, Placement>>, posed: Matrix4[]): void {
    this.joints.forEach(({ name, parent, frame, inverse }, index) => {
      const move = pose[name];
      posed[index].identity();
      if (move) posed[index].multiplyMatrices(frame, matrixOf(move)).multiply(inverse);
      if (parent >= 0) posed[index].premultiply(posed[parent]);
    });
  }

  /** A joint's frame in the posed model; the root's, if there is no such joint. */
  frameOf(name: JointName, posed: readonly Matrix4[]): Matrix4 {
    const found = this.joints.findIndex((joint) => joint.name === name);
    const index = Math.max(0, found);
    return posed[index].clone().multiply(this.joints[index].frame);
  }
}
