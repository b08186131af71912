/**
 * The lens. The eye never moves, because the room is baked and culled for it: the window shows a view (see view.ts) of
 * one composition, and a camera move is a pan and a zoom.
 */
import { PerspectiveCamera, Vector3 } from 'three';
import type { ScreenPoint } from '#components/core/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { EYE } from '#render/places.ts';
import type { Size } from './quality.ts';
import { type CompositionPoint, heightOf, type View, widthOf } from './view.ts';

const COMPOSITION_ASPECT = 16 / 9;
export const COMPOSITION: View = { left: -COMPOSITION_ASPECT, right: COMPOSITION_ASPECT, bottom: -1, top: 1 };
/** Metres from the eye to things that fly between the room and the interface. */
const FOREGROUND = 14;

export class Framing {
  readonly camera = new PerspectiveCamera(24.6, COMPOSITION_ASPECT, 4, 40);
  /** The window, in CSS pixels. */
  size: Size = { width: 16, height: 9 };
  view = COMPOSITION;

  constructor() {
    this.camera.position.set(...EYE);
    this.camera.lookAt(-0.05, 0.95, 0);
    this.camera.updateMatrixWorld();
  }

  show(view: View): void {
    this.view = view;
    const [left, top] = [view.left - COMPOSITION.left, COMPOSITION.top - view.top];
    this.camera.setViewOffset(widthOf(COMPOSITION), heightOf(COMPOSITION), left, top, widthOf(view), heightOf(view));
  }

  toScreen(at: Triple): ScreenPoint {
    const { x, y } = new Vector3(...at).project(this.camera);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  toComposition(at: Triple): CompositionPoint {
    const { x, y } = this.toScreen(at);
    const unitsAPixel = widthOf(this.view) / this.size.width;
    return { x: this.view.left + x * unitsAPixel, y: this.view.top - y * unitsAPixel };
  }

  /** The direction from the camera through a point in the window. */
  sightThrough({ x, y }: ScreenPoint): Vector3 {
    const point = new Vector3((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height, 0);
    return point.unproject(this.camera).sub(this.camera.position).normalize();
  }

  /** A point in front of the room that shows at these shares of the window's width and height. */
  inFront(across: number, down: number): Triple {
    const ray = this.sightThrough({ x: across * this.size.width, y: down * this.size.height });
    return ray.multiplyScalar(FOREGROUND).add(this.camera.position).toArray();
  }
}
