/** The camera that follows the keeper. It never turns, so up on the stick is always up the screen. */
import { Frustum, MathUtils, Matrix4, PerspectiveCamera, Plane, Raycaster, Sphere, Vector2, Vector3 } from 'three';
import type { Point } from '#components/core/layout.ts';
import type { ScreenPoint } from '#components/core/stage.ts';
import type { Size } from '#render/gpu/quality.ts';
import type { Triple } from '#render/kit/model.ts';

const PITCH = MathUtils.degToRad(48);
const DISTANCE = 19;
export const TO_EYE: Readonly<Vector3> = new Vector3(0, Math.sin(PITCH), Math.cos(PITCH)).multiplyScalar(DISTANCE);
/** Metres that must fit the window, at the keeper's distance. */
const LEAST_IN_VIEW = { across: 9.5, upward: 9.2 };
/** Blows and spells are aimed at this height. */
const AIMING_PLANE = new Plane(new Vector3(0, 1, 0), -0.5);

export class FollowCamera {
  readonly camera = new PerspectiveCamera(30, 1, 4, 60);
  /** From the cellar's space to the canvas. */
  readonly projection = new Matrix4();
  readonly frustum = new Frustum();
  size: Size = { width: 1, height: 1 };
  private readonly ball = new Sphere();

  lookAt(focus: Vector3, zoom: number): void {
    const { camera, size } = this;
    camera.aspect = size.width / size.height;
    const upward = Math.max(LEAST_IN_VIEW.upward, LEAST_IN_VIEW.across / camera.aspect) / zoom;
    camera.fov = MathUtils.radToDeg(2 * Math.atan(upward / 2 / DISTANCE));
    camera.position.copy(focus).add(TO_EYE);
    camera.lookAt(focus);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.frustum.setFromProjectionMatrix(
      this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
  }

  sees(at: Triple, radius: number): boolean {
    this.ball.center.fromArray(at);
    this.ball.radius = radius;
    return this.frustum.intersectsSphere(this.ball);
  }

  toScreen(at: Triple): ScreenPoint {
    const { x, y } = new Vector3(...at).project(this.camera);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  placeUnder({ x, y }: ScreenPoint): Point | null {
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((x / this.size.width) * 2 - 1, 1 - (y / this.size.height) * 2), this.camera);
    return ray.ray.intersectPlane(AIMING_PLANE, new Vector3());
  }
}
