/**
 * Fits the room into a window of any shape. The camera never moves; the window is a crop of, or a margin around, one
 * 16:9 composition. Composition units run from -1 at its bottom to 1 at its top, with 0 in the middle.
 */
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { ScreenPoint } from '#components/data/stage.ts';
import type { Triple } from '#render/kit/model.ts';
import { EYE } from '#render/places.ts';
import type { Size } from './quality.ts';

const COMPOSITION_ASPECT = 16 / 9;
const ROOM = { halfWidth: 1.47, centreX: -0.04, centreY: 0.18 };
/** Portrait gives up the far left of the room, and lifts the room clear of the HUD. */
const PORTRAIT = { halfWidth: 1.3, centreX: 0.1, roomFromTop: 0.3 };

/** The part of the composition that the window shows. */
export interface View {
  readonly centreX: number;
  readonly centreY: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

export function viewFor(aspect: number): View {
  const upright = 1 - MathUtils.smoothstep(aspect, 0.75, 1.1);
  const halfHeight = Math.max(1, MathUtils.lerp(ROOM.halfWidth, PORTRAIT.halfWidth, upright) / aspect);
  const narrow = 1 - MathUtils.smoothstep(aspect, ROOM.halfWidth, COMPOSITION_ASPECT);
  const roomFromTop = MathUtils.lerp((1 - ROOM.centreY) / 2, PORTRAIT.roomFromTop, upright);
  return {
    centreX: MathUtils.lerp(ROOM.centreX * narrow, PORTRAIT.centreX, upright),
    centreY: ROOM.centreY - halfHeight * (1 - 2 * roomFromTop),
    halfWidth: halfHeight * aspect,
    halfHeight,
  };
}

export class Framing {
  readonly camera = new PerspectiveCamera(24.6, COMPOSITION_ASPECT, 4, 40);
  size: Size = { width: 16, height: 9 };
  view = viewFor(COMPOSITION_ASPECT);

  constructor() {
    this.camera.position.set(...EYE);
    this.camera.lookAt(-0.05, 0.95, 0);
    this.camera.updateMatrixWorld();
  }

  /** `size` is in CSS pixels. */
  fit(size: Size): void {
    this.size = size;
    this.view = viewFor(size.width / size.height);
    const { centreX, centreY, halfWidth, halfHeight } = this.view;
    const left = COMPOSITION_ASPECT + centreX - halfWidth;
    const top = 1 - centreY - halfHeight;
    this.camera.setViewOffset(2 * COMPOSITION_ASPECT, 2, left, top, 2 * halfWidth, 2 * halfHeight);
  }

  toScreen(at: Triple): ScreenPoint {
    const { x, y } = new Vector3(...at).project(this.camera);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  /** The direction from the camera through a point in the window. */
  sightThrough({ x, y }: ScreenPoint): Vector3 {
    const point = new Vector3((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height, 0);
    return point.unproject(this.camera).sub(this.camera.position).normalize();
  }

  /** A point in front of the room that shows at these shares of the window's width and height. */
  inFront(across: number, down: number): Triple {
    const sight = this.sightThrough({ x: across * this.size.width, y: down * this.size.height });
    return sight.multiplyScalar(14).add(this.camera.position).toArray();
  }
}
